package services_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func (h heed) allSignals() []contracts.Signal {
	h.t.Helper()
	return call[contracts.Signals](h, "signals", nil).Signals
}

func (h heed) onlySignal() contracts.Signal {
	h.t.Helper()
	signals := h.allSignals()
	if len(signals) != 1 {
		h.t.Fatalf("want one signal, got %+v\n%s", signals, h.meanings())
	}
	return signals[0]
}

func (h heed) repairSignal(id string, act contracts.RepairAct) {
	h.t.Helper()
	call[contracts.Receipt](h, "signals/"+id+"/repair", contracts.RepairRequest{Act: act})
}

// meanings is what every item says and where it stands, without its history.
func (h heed) meanings() string {
	var lines []string
	for _, it := range call[contracts.Items](h, "items?all=true", nil).Items {
		it.Source, it.Degree, it.Relations = contracts.Source{}, "", contracts.Relations{ReplacedBy: it.Relations.ReplacedBy}
		lines = append(lines, string(must(json.Marshal(it))))
	}
	return strings.Join(lines, "\n")
}

func saidIn(conversation string, said contracts.Utterance) contracts.Utterance {
	said.Conversation = conversation
	return said
}

func saidOn(day string, said contracts.Utterance) contracts.Utterance {
	said.SaidAt = must(time.Parse(time.DateOnly, day)).Add(9 * time.Hour)
	return said
}

func wished(text string) contracts.Utterance {
	return claimed(text, contracts.Claim{Kind: contracts.KindPreference, Strength: contracts.StrengthPrefer, Life: contracts.LifeLasting})
}

// passedOver is a message whose reader saw only its first sentence.
func passedOver(read, missed string) contracts.Utterance {
	said := wished(read)
	said.Text += " " + missed
	return said
}

func (h heed) delivers(id string, request object) bool {
	return slices.ContainsFunc(h.apply(request).Items, func(it contracts.Applied) bool { return it.ID == id })
}

const glossaryRule = "Always link the glossary from each chapter."

var tightBudget = object{"task": "Choose a train to the coast", "budget_tokens": 36}

// cutByBudget has item 1.1 lose its place to one that is more relevant, and then be said again.
func cutByBudget(h heed) {
	h.say(required(glossaryRule, ""))
	h.say(wished("I like a window seat on the train to the coast."))
	expectItems(h.t, h.apply(tightBudget), "2.1")
	h.say(required(glossaryRule, ""))
}

func pinsFirstItem(h heed) bool { return call[contracts.Why](h, "items/1.1", nil).Item.Pinned }

func requiresFirstItemAlone(h heed) bool {
	items := h.apply(nil).Items
	return len(items) == 1 && items[0].ID == "1.1" && items[0].Strength.Hard() && items[0].Kind != contracts.KindFact
}

type learnedFault struct {
	name, step, evidence string
	status               contracts.RepairStatus
	build                func(heed)
	// mended tells whether the fault is gone, as an agent would see it.
	mended func(heed) bool
}

var learnedFaults = []learnedFault{
	{
		"passed over", "never_split_out", "entry 1", contracts.RepairProposed,
		func(h heed) {
			h.say(saidIn("a", passedOver("I like teal.", "Invoices must carry the order number.")))
			h.say(saidIn("a", required("Every invoice must carry its order number.", "")))
		},
		func(h heed) bool { return h.delivers("2.1", object{"conversation": "b"}) },
	},
	{
		"read as soft", "tagged_wrongly", "prefer", contracts.RepairProposed,
		func(h heed) {
			h.say(claimed(`Avoid the word "leverage".`, contracts.Claim{Strength: contracts.StrengthPrefer, Negative: true}))
			h.say(banned(`Never use the word "leverage".`))
		},
		requiresFirstItemAlone,
	},
	{
		"read as a fact", "tagged_wrongly", "fact", contracts.RepairProposed,
		func(h heed) {
			h.say(claimed("Meetings are in the blue room.", contracts.Claim{Kind: contracts.KindFact}))
			h.say(required("Meetings must be in the blue room.", ""))
		},
		requiresFirstItemAlone,
	},
	{
		"read as another's", "tagged_wrongly", "subject", contracts.RepairProposed,
		func(h heed) {
			h.say(claimed("Unlike Ines, Rui must have an aisle seat.", contracts.Claim{Strength: contracts.StrengthMust, Subject: "Ines"}))
			h.say(claimed("I told you, Rui must have an aisle seat.", contracts.Claim{Strength: contracts.StrengthMust, Subject: "Rui"}))
		},
		func(h heed) bool {
			return h.delivers("1.1", object{"subjects": []string{"Rui"}}) && len(h.apply(nil).Items) == 1
		},
	},
	{
		"lapsed", "replaced_or_expired", "lapsed", contracts.RepairProposed,
		func(h heed) {
			rule := contracts.Claim{Strength: contracts.StrengthMust, When: "until Friday"}
			h.say(saidOn("2025-03-03", claimed("Until Friday, parcels must go to the side door.", rule)))
			h.say(saidOn("2025-03-20", required("All parcels must go to the side door.", "")))
		},
		func(h heed) bool { return h.delivers("1.1", nil) && len(h.apply(nil).Items) == 1 },
	},
	{
		"another folder", "outside_scope", "scope", contracts.RepairProposed,
		func(h heed) {
			rule := banned("Never log a password.")
			rule.Scope = contracts.Scope{"path": "api/"}
			h.say(rule)
			h.apply(object{"scope": object{"path": "web/login.ts"}})
			h.say(rule)
		},
		func(h heed) bool { return h.delivers("1.1", object{"scope": object{"path": "web/login.ts"}}) },
	},
	{
		"another conversation", "outside_scope", "conversation", contracts.RepairProposed,
		func(h heed) {
			rule := claimed("You must show the diff first.", contracts.Claim{Kind: contracts.KindRule, Strength: contracts.StrengthMust})
			h.say(saidIn("a", rule))
			h.say(saidIn("b", rule))
		},
		func(h heed) bool {
			return h.delivers("1.1", object{"conversation": "c"}) && len(h.apply(object{"conversation": "b"}).Items) == 1
		},
	},
	{
		"cut", "cut_by_budget", "budget", contracts.RepairMade, cutByBudget,
		func(h heed) bool { return h.delivers("1.1", tightBudget) },
	},
	{
		"not asked for", "never_fetched", "no apply", contracts.RepairProposed,
		func(h heed) {
			h.say(required(glossaryRule, ""))
			h.say(required("Each chapter must have a link to the glossary.", ""))
		},
		pinsFirstItem,
	},
	{
		"not checked", "delivered_and_ignored", "no check", contracts.RepairProposed,
		func(h heed) {
			h.say(required(glossaryRule, ""))
			h.apply(nil)
			h.say(required(glossaryRule, ""))
		},
		pinsFirstItem,
	},
	{
		"only warned of", "delivered_and_ignored", "broken", contracts.RepairProposed,
		func(h heed) {
			wish := claimed(`Avoid the word "leverage".`, contracts.Claim{Strength: contracts.StrengthPrefer, Negative: true})
			h.say(wish)
			h.check("We leverage it.")
			h.say(wish)
		},
		func(h heed) bool { return h.check("We leverage it.").Verdict == contracts.VerdictFail },
	},
	{
		"let through", "passed_by_checker", "check", contracts.RepairProposed,
		func(h heed) {
			h.say(banned(`Never write "wip".`))
			h.check("See the wipBranch.")
			h.say(banned(`Never write "wip".`))
		},
		func(h heed) bool { return h.check("See the wipBranch.").Verdict == contracts.VerdictFail },
	},
}

func TestEachFaultIsNamedRepairedAndUndone(t *testing.T) {
	t.Parallel()
	server := start(t, services.Config{})
	for i, fault := range learnedFaults {
		t.Run(fault.name, func(t *testing.T) { fault.play(heed{server.Server, t, fmt.Sprint("fault", i)}) })
	}
}

// The first links stored for an entry win, so a test can have the linker make a mistake.
func TestAnItemLostToAWrongLinkIsRevived(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	server, links := c.start(), must(journal.Open(t.Context(), c.connect(), 1))
	lose := func(h heed, relation contracts.Relation, second contracts.Utterance, again string) {
		must(links.Links(t.Context(), h.space, 2, func() []contracts.Link { return []contracts.Link{{Item: "1.1", Relation: relation}} }))
		h.say(required("The soup must be served hot.", ""))
		h.say(second)
		h.say(required(again, ""))
	}
	revived := func(h heed) bool { return h.delivers("1.1", nil) && !h.delivers("3.1", nil) }
	for _, fault := range []learnedFault{
		{"replaced", "replaced_or_expired", "2.1 replaced it", contracts.RepairProposed, func(h heed) {
			lose(h, contracts.RelationReplaces, required("The napkins must be linen.", ""), "Soup has to be hot when it is served.")
		}, func(h heed) bool { return revived(h) && h.delivers("2.1", nil) }},
		{"ended", "replaced_or_expired", "entry 2 ended it", contracts.RepairProposed, func(h heed) {
			lose(h, contracts.RelationRetracts, claimed("Forget the linen napkins.", contracts.Claim{Act: contracts.ActRetract}), "I told you, the soup must be served hot.")
		}, revived},
	} {
		t.Run(fault.name, func(t *testing.T) { fault.play(heed{server.Server, t, fault.name}) })
	}
}

func (fault learnedFault) play(h heed) {
	t := h.t
	fault.build(h)
	signal := h.onlySignal()
	if signal.Kind != contracts.SignalRepeat || signal.Step != fault.step || !strings.Contains(signal.Evidence, fault.evidence) || signal.Repair.Status != fault.status {
		t.Fatalf("the signal is %+v\n%s", signal, h.meanings())
	}
	if fault.status == contracts.RepairMade {
		expect(t, "mended at once", fault.mended(h), true)
		h.repairSignal(signal.ID, contracts.RepairUndo)
	}
	expect(t, "mended without a repair", fault.mended(h), false)
	before, items := h.meanings(), call[contracts.Items](h, "items?all=true", nil).Total

	h.repairSignal(signal.ID, contracts.RepairMake)
	expect(t, "the status after a yes", h.onlySignal().Repair.Status, contracts.RepairMade)
	expect(t, "mended by the repair", fault.mended(h), true)
	expect(t, "the count of items", call[contracts.Items](h, "items?all=true", nil).Total, items)

	h.repairSignal(signal.ID, contracts.RepairUndo)
	expect(t, "the status after an undo", h.onlySignal().Repair.Status, contracts.RepairUndone)
	expect(t, "mended after an undo", fault.mended(h), false)
	expectSameBytes(t, h.meanings(), before)
}

func TestWhatThePersonMeantIsNoRepeat(t *testing.T) {
	t.Parallel()
	server := start(t, services.Config{})
	typed := func(texts ...string) (all []contracts.Utterance) {
		for _, text := range texts {
			all = append(all, contracts.Utterance{Text: text})
		}
		return all
	}
	today := claimed("I must work from home today.", contracts.Claim{Strength: contracts.StrengthMust, When: "today"})
	byRui := required("Invoices must carry the order number.", "")
	byRui.Speaker = "Rui"
	for name, said := range map[string][]contracts.Utterance{
		"taken-back":    typed("The soup must be served hot.", "Forget about the hot soup.", "As I said, the soup must be served hot."),
		"scratched":     typed("The soup must be served hot.", "Scratch that.", "The soup must be served hot."),
		"gone-back-to":  typed("Keep the talk under 20 minutes.", "Keep the talk under 30 minutes.", "Like I said, keep the talk under 20 minutes."),
		"asked-first":   typed("Does the flat have a balcony?", "The flat must have a balcony."),
		"pasted-first":  typed("> Invoices must carry the order number.", "Invoices must carry the order number."),
		"another-day":   {saidOn("2025-03-03", today), saidOn("2025-03-10", today)},
		"another-voice": {passedOver("I like teal.", "Invoices must carry the order number."), byRui},
		"another-value": {passedOver("I like teal.", "Invoices must be paid in 30 days."), required("Invoices must be paid in 14 days.", "")},
		"another-chat":  {saidIn("a", passedOver("I like teal.", "The logo must be larger.")), saidIn("b", required("The logo must be larger.", ""))},
		"the-opposite":  {passedOver("I like teal.", "Always sign the invoices."), banned("Never sign the invoices.")},
	} {
		h := server.in(name)
		for _, utterance := range said {
			h.say(utterance)
		}
		if signals := h.allSignals(); len(signals) > 0 {
			t.Errorf("%s raised %+v", name, signals)
		}
	}
}

func TestARepairIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.say(required(glossaryRule, ""))
	h.check("Chapter one.")
	h.say(required(glossaryRule, ""))
	const path = "signals/s2.1/repair"
	expect(t, "the status with no check to propose", h.onlySignal().Repair.Status, contracts.RepairManual)
	h.refuses("signals/s9.1/repair", object{}, http.StatusNotFound, contracts.CodeNotFound, "s9.1")
	h.refuses(path, object{}, http.StatusConflict, contracts.CodeConflict, "no change to make")
	h.refuses(path, object{"act": "undo"}, http.StatusConflict, contracts.CodeConflict, "nothing to undo")
	h.refuses(path, object{"rule": "1 +"}, http.StatusUnprocessableEntity, contracts.CodeInvalid, "CEL")
	_, err := client.New(h.URL(), token).As(contracts.AccessAgent).Space(h.space).Repair(t.Context(), "s2.1", contracts.RepairRequest{Rule: "true"})
	if problem, _ := errors.AsType[*contracts.Problem](err); problem == nil || problem.Code != contracts.CodeForbidden {
		t.Errorf("an agent's yes gave %v", err)
	}
	h.repairSignal("s2.1", contracts.RepairDecline)
	expect(t, "the status after a no", h.onlySignal().Repair.Status, contracts.RepairDeclined)

	call[contracts.Receipt](h, path, object{"rule": `draft.contains("glossary")`})
	expect(t, "the verdict of the person's own check", h.check("Chapter one.").Verdict, contracts.VerdictFail)
	h.refuses(path, object{}, http.StatusConflict, contracts.CodeConflict, "only be undone")
	h.correct(contracts.ActionEnd, "1.1")
	h.refuses(path, object{"act": "undo"}, http.StatusConflict, contracts.CodeConflict, "moved on")
}
