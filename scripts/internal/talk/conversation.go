package talk

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// field is one walk of life. A thing in it is a qualifier, a topic and a part, as in "the mobile checkout form".
type field struct {
	qualifiers, topics, parts, means, chores []string
}

func list(words string) []string { return strings.Split(words, ",") }

var fields = []field{{
	list("mobile,internal,public,legacy,nightly,regional,embedded,shared,staging,desktop,partner,offline,hosted,experimental,archived,realtime,European,Japanese,wholesale,premium,trial,secure,lightweight,central,weekend,academic,retail,medical,municipal,nonprofit"),
	list("checkout,billing,search,login,shipping,payroll,inventory,analytics,messaging,booking,invoicing,catalogue,onboarding,referral,telemetry,calendar,forecast,refund,loyalty,support,auction,survey,coupon,ranking,backup,translation,signup,routing,ticketing,streaming,pricing,audit,upload,voting,mapping,printing,hiring,lending,rental,parking"),
	list("service,form,schema,dashboard,worker,cache,endpoint,migration,library,pipeline,scheduler,widget,parser,index,queue,report,plugin,gateway,script,page,template,exporter,client,database,sandbox,proxy,module,crawler,adapter,console"),
	list("global variables,jQuery,raw SQL,reflection,inline styles,cookies,polling,macros,floating point,recursion,XML,threads,regular expressions,feature flags,singletons,YAML,websockets,stored procedures,generics,mocks"),
	list("Refactor,Write tests for,Fix the crash in,Add logging to,Speed up,Document,Review the pull request for,Deploy"),
}, {
	list("upstairs,northern,guest,summer,winter,rented,coastal,rear,front,new,old,wooden,narrow,sunny,detached,rooftop,basement,corner,eastern,western,southern,hillside,lakeside,village,downtown,spare,main,lower,upper,brick"),
	list("kitchen,bathroom,garden,garage,balcony,nursery,pantry,hallway,studio,attic,cellar,porch,laundry,workshop,bedroom,terrace,greenhouse,library,lounge,office,shed,courtyard,staircase,conservatory,playroom,sauna,gym,cabin,barn,loft,patio,driveway,boathouse,stable,veranda,gallery,cloakroom,foyer,annex,orchard"),
	list("floor,ceiling,window,door,shelf,lamp,curtain,cabinet,bench,carpet,heater,mirror,sink,fence,roof,table,sofa,railing,gutter,fan,socket,wardrobe,blind,rug,tap,lock,skylight,chimney,awning,gate"),
	list("plastic,chrome,marble,pine,velvet,bleach,concrete,copper,bamboo,glass,leather,vinyl,nylon,brass,granite,wool,plywood,steel,cork,linen"),
	list("Get quotes for,Plan the repair of,Choose a colour for,Order parts for,Schedule the fitting of,Measure,Find a supplier for,Compare offers for"),
}, {
	list("annual,quarterly,spring,autumn,French,Spanish,student,family,charity,evening,virtual,national,local,junior,senior,anniversary,holiday,weekly,monthly,German,Italian,Korean,outdoor,private,bilingual,volunteer,alumni,board,community,youth"),
	list("conference,wedding,workshop,festival,concert,fundraiser,retreat,exhibition,tournament,seminar,banquet,marathon,picnic,auction,lecture,reunion,parade,launch,hackathon,recital,fair,cruise,tasting,screening,summit,ceremony,safari,regatta,carnival,audition,debate,excursion,gala,clinic,bazaar,rally,symposium,premiere,barbecue,pilgrimage"),
	list("invitation,brochure,budget,poster,speech,menu,newsletter,agenda,website,video,contract,badge,banner,playlist,timetable,announcement,questionnaire,handbook,map,slideshow,advert,certificate,checklist,programme,letter,summary,podcast,leaflet,proposal,invoice"),
	list("jargon,emoji,stock photos,footnotes,acronyms,slang,puns,italics,pie charts,clip art,exclamation marks,bullet points,quotations,pastel colours,cartoons,statistics,hashtags,capitals,testimonials,diagrams"),
	list("Draft,Proofread,Shorten,Translate,Update,Design,Send out,Summarise"),
}}

// In a frame, T is the thing, M a means, O another part and N a number.
var (
	requirements = []string{
		"Never use {M} in the {T}.", "The {T} must cost under {N} euros.", "I prefer {M} for the {T}.", "Don't change the {T} without asking me.",
		"Always check the {T} before the {O} is finished.", "Avoid {M} in the {T}, if possible.", "Make sure the {T} matches the {O}.",
		"I would like more {M} in the {T}.", "The {T} has to be approved by our accountant.", "Please keep the {T} simple.",
		"No {M} anywhere in the {T}, please.", "The {T} should be easy to maintain.", "Work on the {T} may take at most {N} hours.",
		"I don't like {M} in the {T}.", "Always keep a record of the {T}.", "You may replace the {T} when needed.",
	}
	revisions = []string{"Actually, the {T} must cost under {N} euros.", "On second thought, I prefer {M} for the {T}."}
	choices   = []string{"Let's go with {M} for the {T}."}
	chat      = []string{"Thanks, that looks right.", "How is the {T} coming along?", "What would {M} mean for the {T}?", "Good morning!"}
)

// Conversation makes up an endless talk on some 100,000 things. Of a hundred lines, about ninety
// state a requirement, three revise one, one decides something, and the others are chat.
type Conversation struct {
	random *rand.Rand
	field  field
	thing  string
}

// NewConversation returns the one that a seed decides.
func NewConversation(seed uint64) *Conversation {
	c := &Conversation{random: rand.New(rand.NewPCG(seed, 0))}
	c.changeThing()
	return c
}

func (c *Conversation) pick(from []string) string { return from[c.random.IntN(len(from))] }

func (c *Conversation) changeThing() {
	c.field = fields[c.random.IntN(len(fields))]
	c.thing = c.pick(c.field.qualifiers) + " " + c.pick(c.field.topics) + " " + c.pick(c.field.parts)
}

// Lines returns what the person says next.
func (c *Conversation) Lines(count int) []string {
	lines := make([]string, count)
	for i := range lines {
		frames := requirements
		switch roll := c.random.IntN(100); {
		case roll < 3:
			frames = revisions
		case roll < 9:
			frames = chat
		case roll < 10:
			frames = choices
			fallthrough
		default:
			c.changeThing()
		}
		lines[i] = strings.NewReplacer(
			"{T}", c.thing, "{M}", c.pick(c.field.means), "{O}", c.pick(c.field.parts), "{N}", fmt.Sprint(10*(1+c.random.IntN(90))),
		).Replace(c.pick(frames))
	}
	return lines
}

// Tasks returns things for an agent to do. Hardly any two are the same.
func (c *Conversation) Tasks(count int) []string {
	tasks := make([]string, count)
	for i := range tasks {
		c.changeThing()
		tasks[i] = c.pick(c.field.chores) + " the " + c.thing
	}
	return tasks
}
