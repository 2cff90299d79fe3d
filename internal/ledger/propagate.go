package ledger

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
)

// Review says why a decision needs another look. With no reasons, it needs none.
type Review struct {
	Decision string   `json:"decision"`
	Reasons  []string `json:"reasons,omitempty"`
	// Switched is what met its switch condition. It stays when the reasons are cleared, so a switch fires once.
	Switched string `json:"switched,omitempty"`
}

// Dependents follows a change to the decisions and results that rest on it.
type Dependents struct {
	*Agenda
	reviews map[string]Review
	results map[string]contracts.StoredResult
}

// NewDependents returns the state for an empty space.
func NewDependents() *Dependents {
	return &Dependents{NewAgenda(), map[string]Review{}, map[string]contracts.StoredResult{}}
}

// Settled is what propagating one entry did.
type Settled struct {
	Reviews []Review
	Results []contracts.StoredResult
	Alarms  []Alarm
	Change  contracts.Change
	effects []contracts.Effect
}

// PutSettled stores reviews and results that an earlier fold returned.
func (d *Dependents) PutSettled(settled Settled) {
	for _, review := range settled.Reviews {
		d.reviews[review.Decision] = review
	}
	for _, result := range settled.Results {
		putIf(d.results, result.ID, result, result.Status == contracts.StandingInForce)
	}
}

// Results returns the results that stand, oldest first.
func (d *Dependents) Results() []contracts.StoredResult { return inOrder(d.results) }

// Holds reports whether a decision, a result or an observation with an id is in force.
func (d *Dependents) Holds(id string) bool {
	if d.decisions.records[id].ID != "" || d.results[id].ID != "" {
		return true
	}
	return slices.ContainsFunc(d.Observations(time.Time{}), func(o contracts.Observation) bool { return o.ID == id })
}

// Reviewed returns the decisions with their reviews filled in.
func (d *Dependents) Reviewed(decisions []contracts.Decision) []contracts.Decision {
	for i := range decisions {
		review := d.reviews[decisions[i].ID]
		decisions[i].Review, decisions[i].Switched = review.Reasons, review.Switched
	}
	return decisions
}

// Judge is what propagation cannot work out by itself. All of it must give the same answers in a replay.
type Judge interface {
	// Ledger returns the items as the entry left them. It is called only where they are needed.
	Ledger() *Ledger
	// Breaks reports whether a decision's choice breaks a hard item.
	Breaks(contracts.Item, contracts.Decision) bool
	// Switches reports whether the entry's news, a statement or an observation, meets a decision's switch condition.
	Switches(contracts.Decision, News) bool
}

// News is a statement of how things are, or an observation among all that are in force.
type News struct {
	ID           string
	Statement    string
	Observation  contracts.Observation
	Observations []contracts.Observation
	At           time.Time
}

// wave is one entry's change, on its way through all that rests on it.
type wave struct {
	*Dependents
	Judge
	entry   contracts.Entry
	outcome Outcome
	minutes Minutes
	news    []News
	shaken  map[string]string // what befell each id
	Settled
}

// Propagate flags each decision and voids each result that the entry unsettles, directly or through
// others, and writes the entry's change line. A decision is flagged, never undone.
func (d *Dependents) Propagate(step Step, outcome Outcome, minutes Minutes, judge Judge) Settled {
	d.Put(minutes)
	w := &wave{Dependents: d, Judge: judge, entry: step.Entry, outcome: outcome, minutes: minutes, shaken: map[string]string{}}
	if len(d.decisions.records)+len(d.results) > 0 {
		w.shake()
		w.news = w.newsIn(step)
		w.spread()
	}
	if work := step.Entry.Result; work != nil {
		result := contracts.StoredResult{ID: ID(PrefixResult, step.Entry.Seq, 1), Entry: step.Entry.Seq, Work: *work, Status: contracts.StandingInForce}
		w.Settled.Results = append(w.Settled.Results, result)
		w.note(contracts.EffectStored, result.ID, work.Name)
	}
	d.PutSettled(w.Settled)
	w.Alarms, w.Change = alarms(step.Entry, outcome, minutes), change(step, outcome, minutes, w.Settled)
	return w.Settled
}

// spread visits the results, and the decisions that the entry could bear on. A premise is always older
// than what rests on it, so one pass in order reaches everything.
func (w *wave) spread() {
	suspects, results := w.suspects(), w.Dependents.Results()
	topics := slices.AppendSeq(w.mentioned(), maps.Keys(suspects))
	for waiting := w.decisions.about(topics...); len(waiting)+len(results) > 0; {
		var id string
		if len(results) > 0 && (len(waiting) == 0 || results[0].Entry < waiting[0].Entry) {
			w.reachResult(results[0])
			id, results = results[0].ID, results[1:]
		} else {
			w.reachDecision(waiting[0], suspects[waiting[0].ID])
			id, waiting = waiting[0].ID, waiting[1:]
		}
		if w.shaken[id] == "" {
			continue
		}
		for _, next := range w.decisions.about(id) {
			at, known := slices.BinarySearchFunc(waiting, next, func(a, b contracts.Decision) int { return CompareIDs(a.ID, b.ID) })
			if !known && next.ID != id {
				waiting = slices.Insert(waiting, at, next)
			}
		}
	}
}

// mentioned returns the topics of the decisions that could be flagged, switched or cleared.
func (w *wave) mentioned() []string {
	topics := slices.Collect(maps.Keys(w.shaken))
	if len(w.news) > 0 {
		topics = append(topics, topicSwitch)
	}
	for _, c := range Corrections(w.entry) {
		topics = append(topics, c.Target)
	}
	for _, q := range w.minutes.Questions {
		topics = append(topics, q.Items...)
	}
	for _, doubt := range w.outcome.Doubts {
		for _, old := range doubt.Old {
			topics = append(topics, old.ID)
		}
	}
	return topics
}

func (w *wave) note(kind contracts.EffectKind, id string, words ...string) {
	w.effects = append(w.effects, contracts.Effect{Kind: kind, ID: id, Words: strings.Join(words, "; ")})
}

var unsettling = []contracts.EffectKind{contracts.EffectReplaced, contracts.EffectEnded, contracts.EffectExpired, contracts.EffectRetagged}

// shake notes what the entry itself took away.
func (w *wave) shake() {
	for _, effect := range w.outcome.Effects {
		if slices.Contains(unsettling, effect.Kind) && !w.onlyPins(effect.ID) {
			w.shaken[effect.ID] = string(effect.Kind)
		}
	}
	for _, decision := range w.minutes.Decisions {
		if decision.Status == contracts.StandingWithdrawn {
			w.shaken[decision.ID] = string(decision.Status)
		}
	}
	for _, o := range w.minutes.Observations {
		switch {
		case o.Entry != w.entry.Seq:
			if o.Result == contracts.LookupFound && !strings.EqualFold(o.Value, w.entry.Observation.Value) {
				w.shaken[o.ID] = "observed anew"
			}
		case o.Authoritative && !o.Superseded:
			for _, it := range w.Ledger().items {
				if it.Status.Live() && outranks(o, it) {
					w.shaken[it.ID] = "outranked by " + o.ID
				}
			}
		}
	}
}

// onlyPins reports whether the entry changed no more of an item than its place in the ranking.
func (w *wave) onlyPins(id string) bool {
	pins := false
	for _, c := range Corrections(w.entry) {
		if c.Target != id {
			continue
		}
		if c.Tags == nil || c.Tags.Pinned == nil {
			return false
		}
		pins = true
	}
	return pins
}

// newsIn returns what an entry reports of the world: an observation, facts, or remarks that ask for nothing.
func (w *wave) newsIn(step Step) (news []News) {
	at := step.Entry.ReceivedAt
	if last := len(w.minutes.Observations) - 1; last >= 0 {
		if o := w.minutes.Observations[last]; !o.Superseded && o.Result == contracts.LookupFound {
			news = append(news, News{ID: o.ID, Observation: o, Observations: w.Observations(at), At: at})
		}
	}
	for _, span := range step.Reading.Spans {
		tags := span.Tags
		asksNothing := tags.Degree == "" && tags.Condition == "" && tags.Kind != contracts.KindPreference && !span.Decides
		if span.Act == contracts.ActState && tags.Kind == contracts.KindFact || (span.Act == contracts.ActState || span.Act == contracts.ActChat) && asksNothing {
			news = append(news, News{ID: step.Entry.Utterance.ID, Statement: span.Quote, At: at})
		}
	}
	return news
}

func (w *wave) lostPremises(premises []string) (reasons []string) {
	for _, premise := range premises {
		if how := w.shaken[premise]; how != "" {
			reasons = append(reasons, fmt.Sprintf("its premise %s was %s", premise, how))
		}
	}
	return reasons
}
