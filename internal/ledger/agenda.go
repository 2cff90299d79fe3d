package ledger

import (
	"maps"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// Agenda is a space's open questions, decisions in force and open checks.
type Agenda struct {
	questions map[string]contracts.Question
	decisions map[string]contracts.Decision
	checks    map[string]contracts.OpenCheck
}

// Minutes is what one entry did to the agenda: the new version of each record that changed.
type Minutes struct {
	Questions []contracts.Question
	Decisions []contracts.Decision
	Checks    []contracts.OpenCheck
}

// NewAgenda returns an empty agenda.
func NewAgenda() *Agenda {
	return &Agenda{map[string]contracts.Question{}, map[string]contracts.Decision{}, map[string]contracts.OpenCheck{}}
}

// Put stores versions that an earlier fold returned, and forgets what is no longer open.
func (a *Agenda) Put(m Minutes) {
	for _, q := range m.Questions {
		putIf(a.questions, q.ID, q, q.Status == contracts.StandingOpen)
	}
	for _, d := range m.Decisions {
		putIf(a.decisions, d.ID, d, d.Status == contracts.StandingInForce)
	}
	for _, c := range m.Checks {
		putIf(a.checks, c.ID, c, c.Status == contracts.StandingOpen)
	}
}

func putIf[T any](records map[string]T, id string, record T, keep bool) {
	if records[id] = record; !keep {
		delete(records, id)
	}
}

func inOrder[T any](records map[string]T) []T {
	ordered := make([]T, 0, len(records))
	for _, id := range slices.SortedFunc(maps.Keys(records), CompareIDs) {
		ordered = append(ordered, records[id])
	}
	return ordered
}

// Questions returns the open questions, oldest first.
func (a *Agenda) Questions() []contracts.Question { return inOrder(a.questions) }

// Decisions returns the decisions in force, oldest first.
func (a *Agenda) Decisions() []contracts.Decision { return inOrder(a.decisions) }

// Checks returns the open checks, oldest first.
func (a *Agenda) Checks() []contracts.OpenCheck { return inOrder(a.checks) }

// Fold applies the next entry, given what it did to the items.
func (a *Agenda) Fold(entry contracts.Entry, outcome Outcome) Minutes {
	changed := make(map[string]*item, len(outcome.Items))
	for i := range outcome.Items {
		changed[outcome.Items[i].ID] = &outcome.Items[i]
	}
	m := Minutes{
		Questions: a.foldQuestions(entry, outcome, changed),
		Decisions: a.foldDecisions(entry, outcome, changed),
		Checks:    a.foldChecks(entry),
	}
	a.Put(m)
	return m
}

func (a *Agenda) foldQuestions(entry contracts.Entry, outcome Outcome, changed map[string]*item) (questions []contracts.Question) {
	settles := func(id string) bool {
		it := changed[id]
		return corrects(entry, contracts.ActionConfirm, id) || corrects(entry, contracts.ActionEnd, id) || it != nil && (!it.Status.Live() || slices.ContainsFunc(outcome.Effects, func(e contracts.Effect) bool {
			return e.ID == id && (e.Kind == contracts.EffectConfirmed || e.Kind == contracts.EffectKept)
		}))
	}
	for _, q := range a.Questions() {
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
	for _, d := range a.Decisions() {
		lost := slices.IndexFunc(outcome.Effects, func(e contracts.Effect) bool {
			return (e.Kind == contracts.EffectReplaced || e.Kind == contracts.EffectEnded) && slices.Contains(d.Premises, e.ID)
		})
		if !d.Irreversible || d.Item != "" || lost < 0 {
			continue
		}
		about := func(q contracts.Question) bool { return slices.Contains(q.Items, d.ID) }
		if !slices.ContainsFunc(a.Questions(), about) || slices.ContainsFunc(closed, about) {
			questions = append(questions, askToGiveUp(d, outcome.Effects[lost]))
		}
	}
	return questions
}

func (a *Agenda) foldDecisions(entry contracts.Entry, outcome Outcome, changed map[string]*item) (decisions []contracts.Decision) {
	for _, d := range a.Decisions() {
		if it := changed[d.Item]; it != nil && !it.Status.Live() || corrects(entry, contracts.ActionEnd, d.ID) {
			d.Status = contracts.StandingWithdrawn
			decisions = append(decisions, d)
		}
	}
	position := 0
	record := func(choice contracts.Choice, itemID string) {
		position++
		decisions = append(decisions, contracts.Decision{
			ID: ID(PrefixDecision, entry.Seq, position), Entry: entry.Seq, Choice: choice, Item: itemID, Status: contracts.StandingInForce,
		})
	}
	if entry.Decision != nil {
		record(*entry.Decision, "")
	}
	for _, id := range outcome.Choices {
		if it := changed[id]; it.Status.Live() {
			record(contracts.Choice{
				Question: it.About, Choice: it.Quote, By: it.Source.Speaker, Premises: it.Relations.Refines,
				Switch: it.Condition, Irreversible: it.Paid,
			}, id)
		}
	}
	return decisions
}

func (a *Agenda) foldChecks(entry contracts.Entry) []contracts.OpenCheck {
	if entry.OpenCheck != nil {
		return []contracts.OpenCheck{{ID: ID(PrefixCheck, entry.Seq, 1), Entry: entry.Seq, Unverified: *entry.OpenCheck, Status: contracts.StandingOpen}}
	}
	for id, check := range a.checks {
		if corrects(entry, contracts.ActionMet, id) {
			check.Status = contracts.StandingDone
			return []contracts.OpenCheck{check}
		}
	}
	return nil
}

func corrects(entry contracts.Entry, action contracts.Action, id string) bool {
	return slices.ContainsFunc(entry.Corrections(), func(c contracts.Correction) bool { return c.Action == action && c.Target == id })
}
