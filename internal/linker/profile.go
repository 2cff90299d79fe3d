package linker

import (
	"cmp"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/words"
)

// profiledWords bounds the work on a very long item.
const profiledWords = 40

// profile is an item's words in the forms that pairs are compared by.
type profile struct {
	text       string
	terms      []string // without the values
	quoteTerms []string
	tokens     []model.Feature
	words      []word // the telling ones
	meaning    lexicon.Vector
	about      []string
	aboutSense lexicon.Vector
	categories []string
	cues       cues.Set
	against    bool // its first clause is against what it names
	ceases     bool // it says that something no longer holds
	skeleton   []string
	members    [][]string
	han        bool
	sort       model.Feature // the type of the main value
	sorts      sorts         // the types of all its values
	literal    bool
	names      string           // the kind of thing whose names the literal governs
	frame      [2]model.Feature // the words before the main value: "from", "until", "starts with"
	value      lexicon.Vector
	question   []model.Feature
	// side is cues.Start or cues.End where the words or the question say which end of something the value is.
	side cues.Set
}

// sorts is a set of types of value that cannot stand for each other.
type sorts uint8

const (
	sortQuantity sorts = 1 << iota
	sortDate
	sortClock
	sortName
)

var sortOf = map[contracts.ValueKind]sorts{
	contracts.ValueDate: sortDate, contracts.ValueClock: sortClock, contracts.ValueLiteral: sortName, contracts.ValuePath: sortName,
}

// profileKey is all of an item that its profile depends on.
type profileKey struct {
	text, about, question, values string
	negative                      bool
}

func (l *Linker) profileOf(it *contracts.Item) *profile {
	key := profileKey{ledger.Described(it), it.About, it.InReplyTo, "", it.Negative}
	for _, v := range it.Values {
		key.values += string(v.Kind) + v.Text
	}
	if p, ok := l.cache().Get(key); ok {
		return p
	}
	p := &profile{
		text: key.text, about: words.Terms(it.About), aboutSense: lexicon.Embed(it.About), meaning: lexicon.Embed(key.text),
		categories: l.Packs.Categories(key.text), cues: cues.In(it.Quote), han: words.HasHan(it.Quote),
	}
	clause := it.Quote[:strings.IndexAny(it.Quote+",", ",，;")]
	p.against = cues.AgainstIn(clause) || it.Negative && cues.AgainstIn(it.Quote)
	p.ceases = slices.ContainsFunc([]string{"no longer", "any more", "anymore", "不再"}, func(phrase string) bool { return words.Contains(it.Quote, phrase) })
	p.skeleton, p.members = skeleton(it.Quote), listMembers(it.Quote)
	lexicon.EachRef(key.text, func(text string, ref lexicon.Ref) {
		if len(p.words) < profiledWords && len(words.Terms(text)) > 0 {
			p.words = append(p.words, word{text, ref, ref.Weight()})
		}
	})
	for _, token := range words.Tokens(it.InReplyTo) {
		if token.IsWord() && len(p.question) < 12 {
			p.question = append(p.question, model.Hash(token.Text))
		}
	}
	p.readValue(it)
	const sides = cues.Start | cues.End
	own := p.cues
	if p.literal {
		own = sideOfLiteral(it)
	}
	switch own, asked := own&sides, cues.In(it.InReplyTo)&sides; {
	case p.frame[0] == model.Hash("to") && p.sort != 0 && !p.literal && !p.cues.Has(cues.Revise):
		p.side = cues.End
	case p.frame[0] == model.Hash("from") && !p.literal:
		p.side = cues.Start
	case own != 0 && own != sides:
		p.side = own
	case own == 0 && asked != sides:
		p.side = asked
	}
	if p.literal {
		p.names = whoseNames(key.text)
	}
	p.terms, p.quoteTerms = words.Terms(key.text), words.Terms(it.Quote)
	for _, v := range it.Values {
		if v.Kind == contracts.ValueLiteral || v.Kind == contracts.ValueDate || v.Kind == contracts.ValueClock {
			own := words.Terms(v.Text)
			p.terms = slices.DeleteFunc(p.terms, func(term string) bool { return slices.Contains(own, term) })
		}
	}
	p.terms = slices.DeleteFunc(p.terms, func(term string) bool { return term[0] >= '0' && term[0] <= '9' })
	l.cache().Add(key, p)
	return p
}

// readValue finds the main value: a typed one, else a name, else the last words.
func (p *profile) readValue(it *contracts.Item) {
	tokens := slices.DeleteFunc(words.Tokens(it.Quote), func(t words.Token) bool { return !t.IsWord() })
	for _, token := range tokens[:min(len(tokens), profiledWords)] {
		if token.Class == words.Number {
			token.Text = "0"
		}
		p.tokens = append(p.tokens, model.Hash(token.Text))
	}
	named := slices.IndexFunc(tokens, func(t words.Token) bool {
		valued := slices.ContainsFunc(it.Values, func(v contracts.Value) bool { return v.Start <= t.Start && t.Start < v.Start+len(v.Text) })
		return t.Class == words.Word && it.Quote[t.Start] <= 'Z' && !words.Common(t) && !valued &&
			(t.Start > 0 || len(tokens) <= 3 && cues.PartOfSpeech(t.Text) == "")
	})
	for _, v := range it.Values {
		p.sorts |= cmp.Or(sortOf[v.Kind], sortQuantity)
		p.literal = p.literal || v.Kind == contracts.ValueLiteral
	}
	if named >= 0 {
		p.sorts |= sortName
	}
	at := len(tokens) - 1
	switch {
	case len(it.Values) > 0:
		v := it.Values[0]
		p.sort = model.Hash(string(v.Kind))
		at = slices.IndexFunc(tokens, func(t words.Token) bool {
			return t.Start >= v.Start && !slices.Contains(leadWords, t.Text) || t.End >= v.Start+len(v.Text)
		})
	case named >= 0:
		p.sort, at = model.Hash("name"), named
	}
	if at < 0 {
		return
	}
	p.value = lexicon.Embed(it.Quote[tokens[max(at-int(model.Bit(p.han)), 0)].Start:tokens[min(at+1, len(tokens)-1)].End])
	for i, n := at-1, 0; i >= 0 && n < len(p.frame); i-- {
		if !slices.Contains([]string{"the", "a", "an"}, tokens[i].Text) {
			p.frame[n], n = model.Hash(tokens[i].Text), n+1
		}
	}
}

// leadWords may stand at the head of a value's text, and say which of two like values it is.
var leadWords = strings.Fields("from to until till til by on at through for starting the")
