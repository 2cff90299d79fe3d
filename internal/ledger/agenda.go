package ledger

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
)

// Agenda is a space's open questions, decisions in force, open checks, observations and grants.
type Agenda struct {
	questions    register[contracts.Question]
	decisions    register[contracts.Decision]
	checks       map[string]contracts.OpenCheck
	grants       map[string]contracts.Grant
	observations map[observed]contracts.Observation
	layers       []string
}

// Minutes is what one entry did to the agenda: the new version of each record that changed.
type Minutes struct {
	Questions    []contracts.Question
	Decisions    []contracts.Decision
	Checks       []contracts.OpenCheck
	Grants       []contracts.Grant
	Observations []contracts.Observation
	Layers       []contracts.Layering
}

// NewAgenda returns an empty agenda.
func NewAgenda() *Agenda {
	return &Agenda{
		questions: newRegister(func(q contracts.Question) []string { return q.Items }), decisions: newRegister(topicsOf),
		checks: map[string]contracts.OpenCheck{},
		grants: map[string]contracts.Grant{}, observations: map[observed]contracts.Observation{},
	}
}

// The topics of a decision that are no ids.
const (
	topicRecorded = "recorded" // it was recorded as a decision, and did not come of an item's words
	topicSwitch   = "switch"
	topicWeighty  = "weighty" // it was not made in passing
	topicTerm     = "term "   // and a term of a choice made in passing
)

func topicsOf(d contracts.Decision) []string {
	topics := append([]string{cmp.Or(d.Item, topicRecorded)}, d.Premises...)
	if d.Switch != "" || d.SwitchWhen != "" {
		topics = append(topics, topicSwitch)
	}
	if !inPassing(d) {
		return append(topics, topicWeighty)
	}
	for _, term := range tellingTerms(d.Choice.Choice) {
		topics = append(topics, topicTerm+term)
	}
	return topics
}

// Put stores versions that an earlier fold returned, and forgets what is no longer open.
func (a *Agenda) Put(m Minutes) {
	for _, q := range m.Questions {
		a.questions.put(q.ID, q, q.Status == contracts.StandingOpen)
	}
	for _, d := range m.Decisions {
		a.decisions.put(d.ID, d, d.Status == contracts.StandingInForce)
	}
	for _, c := range m.Checks {
		putIf(a.checks, c.ID, c, c.Status == contracts.StandingOpen)
	}
	for _, g := range m.Grants {
		putIf(a.grants, g.ID, g, g.Status != contracts.StandingRedeemed && g.Status != contracts.StandingMoot)
	}
	for _, o := range m.Observations {
		a.putObservation(o)
	}
	for _, layering := range m.Layers {
		a.layers = layering.Spaces
	}
}

// Questions returns the open questions, oldest first.
func (a *Agenda) Questions() []contracts.Question { return inOrder(a.questions.records) }

// Decisions returns the decisions in force, oldest first.
func (a *Agenda) Decisions() []contracts.Decision { return inOrder(a.decisions.records) }

// QuestionsAbout returns the open questions that have one of some ids, or name one.
func (a *Agenda) QuestionsAbout(ids ...string) []contracts.Question { return a.questions.about(ids...) }

// DecisionsAbout returns the decisions in force that came of one of some items or rest on one, and all that were recorded.
func (a *Agenda) DecisionsAbout(ids ...string) []contracts.Decision {
	return a.decisions.about(append(slices.Clip(ids), topicRecorded)...)
}

// Checks returns the open checks, oldest first.
func (a *Agenda) Checks() []contracts.OpenCheck { return inOrder(a.checks) }

// Fold applies the next entry, given what it did to the items.
func (a *Agenda) Fold(entry contracts.Entry, outcome Outcome) Minutes {
	changed := make(map[string]*item, len(outcome.Items))
	for i := range outcome.Items {
		changed[outcome.Items[i].ID] = &outcome.Items[i]
	}
	m := Minutes{
		Questions:    a.foldQuestions(entry, outcome, changed),
		Decisions:    a.foldDecisions(entry, outcome, changed),
		Checks:       a.foldChecks(entry),
		Grants:       a.foldGrants(entry),
		Observations: a.foldObservations(entry),
	}
	if entry.Layers != nil {
		m.Layers = []contracts.Layering{*entry.Layers}
	}
	a.Put(m)
	return m
}

// touchedBy returns the ids of all that an entry changed or names.
func touchedBy(entry contracts.Entry, outcome Outcome) (ids []string) {
	for i := range outcome.Items {
		ids = append(ids, outcome.Items[i].ID)
	}
	for _, c := range Corrections(entry) {
		ids = append(ids, c.Target)
	}
	if entry.Answer != nil {
		ids = append(ids, entry.Answer.Question)
	}
	return ids
}

func (a *Agenda) foldQuestions(entry contracts.Entry, outcome Outcome, changed map[string]*item) (questions []contracts.Question) {
	settles := func(id string) bool {
		it := changed[id]
		return corrects(entry, contracts.ActionConfirm, id) || corrects(entry, contracts.ActionEnd, id) || it != nil && (!it.Status.Live() || slices.ContainsFunc(outcome.Effects, func(e contracts.Effect) bool {
			return e.ID == id && (e.Kind == contracts.EffectConfirmed || e.Kind == contracts.EffectKept)
		}))
	}
	for _, q := range a.questions.about(touchedBy(entry, outcome)...) {
		switch {
		case entry.Answer != nil && entry.Answer.Question == q.ID:
			q.Status, q.Answer = contracts.StandingAnswered, entry.Answer.Option
		case slices.ContainsFunc(q.Items, settles):
			q.Status = contracts.StandingMoot
		default:
			continue
		}
		questions = append(questions, q)
	}
	var asked []contracts.Question
	for _, doubt := range outcome.Doubts {
		asked = append(asked, ask(doubt))
	}
	for i, q := range append(asked, a.askAboutPaid(outcome, questions)...) {
		q.ID, q.Entry, q.Status = ID(PrefixQuestion, entry.Seq, i+1), entry.Seq, contracts.StandingOpen
		if !slices.ContainsFunc(q.Items, settles) {
			questions = append(questions, q)
		}
	}
	return questions
}

// askAboutPaid is rule 8 for the irreversible decisions that lose a premise. Closed are the questions that this entry settles.
func (a *Agenda) askAboutPaid(outcome Outcome, closed []contracts.Question) (questions []contracts.Question) {
	for _, d := range a.decisions.about(touchedBy(contracts.Entry{}, outcome)...) {
		lost := slices.IndexFunc(outcome.Effects, func(e contracts.Effect) bool {
			return (e.Kind == contracts.EffectReplaced || e.Kind == contracts.EffectEnded) && slices.Contains(d.Premises, e.ID)
		})
		if !d.Irreversible || d.Item != "" || lost < 0 {
			continue
		}
		about := func(q contracts.Question) bool { return slices.Contains(q.Items, d.ID) }
		if len(a.questions.about(d.ID)) == 0 || slices.ContainsFunc(closed, about) {
			questions = append(questions, askToGiveUp(d, outcome.Effects[lost]))
		}
	}
	return questions
}

func (a *Agenda) foldDecisions(entry contracts.Entry, outcome Outcome, changed map[string]*item) (decisions []contracts.Decision) {
	for _, d := range a.decisions.about(touchedBy(entry, outcome)...) {
		if it := changed[d.Item]; it != nil && !it.Status.Live() || corrects(entry, contracts.ActionEnd, d.ID) {
			d.Status = contracts.StandingWithdrawn
			decisions = append(decisions, d)
		}
	}
	position := 0
	record := func(choice contracts.Choice, at time.Time, itemID string) {
		position++
		decisions = append(decisions, contracts.Decision{
			ID: ID(PrefixDecision, entry.Seq, position), Entry: entry.Seq, Choice: choice, At: at, Item: itemID, Status: contracts.StandingInForce,
		})
	}
	if entry.Decision != nil {
		record(*entry.Decision, entry.ReceivedAt, "")
	}
	for _, id := range outcome.Choices {
		if it := changed[id]; it.Status.Live() {
			record(contracts.Choice{
				Question: it.About, Choice: it.Quote, By: it.Source.Speaker, Premises: it.Relations.Refines,
				Switch: switchOf(it, changed), Irreversible: it.Paid,
			}, it.Source.SaidAt, id)
		}
	}
	return decisions
}

// switchOf returns the condition said with a choice, or in the sentence after it.
func switchOf(it *item, changed map[string]*item) string {
	entry, position := SplitID(it.ID)
	if next := changed[ID("", entry, position+1)]; it.Condition == "" && next != nil && next.Condition != "" && strings.HasPrefix(next.Quote, next.Condition) {
		return next.Quote
	}
	return it.Condition
}

func (a *Agenda) foldChecks(entry contracts.Entry) (changed []contracts.OpenCheck) {
	if entry.OpenCheck != nil {
		return []contracts.OpenCheck{{
			ID: ID(PrefixCheck, entry.Seq, 1), Entry: entry.Seq, Unverified: *entry.OpenCheck,
			Status: contracts.StandingOpen, Overdue: !entry.OpenCheck.Due.After(entry.ReceivedAt),
		}}
	}
	for _, check := range a.Checks() {
		switch {
		case corrects(entry, contracts.ActionMet, check.ID), verifies(entry.Observation, check):
			check.Status = contracts.StandingDone
		case entry.Timer != nil && entry.Timer.Target == check.ID:
			check.Overdue = true
		default:
			continue
		}
		changed = append(changed, check)
	}
	return changed
}

func verifies(figure *contracts.Figure, check contracts.OpenCheck) bool {
	return figure != nil && figure.Result == contracts.LookupFound && figure.Grade == contracts.GradeLive && strings.EqualFold(figure.Name, check.Observation)
}

func corrects(entry contracts.Entry, action contracts.Action, id string) bool {
	return slices.ContainsFunc(Corrections(entry), func(c contracts.Correction) bool { return c.Action == action && c.Target == id })
}
