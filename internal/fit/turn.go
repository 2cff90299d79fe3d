package fit

import (
	"cmp"
	"slices"

	"github.com/heed-project/heed/contracts"
)

const (
	// clearLead is the weight from which a direction may be proposed.
	clearLead = 0.85
	// A direction below negligible is shown as dropped, though later answers can bring it back.
	negligible = 0.01
	// noticeable is the least change of weight that counts as a move.
	noticeable = 0.005
)

// turn works out one round on a copy of a fitting.
type turn struct {
	Fitting
	belief
	used  map[string]bool
	round contracts.FittingRound
	event contracts.FittingEvent
}

func (f *Fitting) turn() *turn {
	t := &turn{Fitting: *f, belief: belief{into: map[string]string{}}, used: map[string]bool{}}
	t.trace.Directions, t.pool, t.event.Start = slices.Clone(f.trace.Directions), slices.Clone(f.pool), f.start
	for _, w := range Weights(f.trace) {
		t.ids, t.weights = append(t.ids, w.Direction), append(t.weights, w.Weight)
		if w.Into != "" {
			t.into[w.Direction] = w.Into
		}
	}
	t.normalise()
	for _, round := range f.trace.Rounds {
		t.round.Number = round.Number + 1
		for _, q := range round.Questions {
			t.used[q.ID] = true
		}
		for _, known := range round.Known {
			t.used[known.Question] = true
		}
	}
	return t
}

func (t *turn) open() []contracts.FittingQuestion {
	return slices.DeleteFunc(slices.Clone(t.pool), func(q contracts.FittingQuestion) bool { return t.used[q.ID] })
}

func (t *turn) inPlay() (ids []string) {
	for i, id := range t.ids {
		if t.weights[i] > 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// finish shows the weights, and then proposes, asks on, or gives up asking.
func (t *turn) finish() contracts.FittingEvent {
	for i, id := range t.ids {
		t.round.Weights = append(t.round.Weights, contracts.FittingWeight{Direction: id, Weight: t.weights[i], Move: t.move(id, t.weights[i]), Into: t.into[id]})
	}
	slices.SortStableFunc(t.round.Weights, func(a, b contracts.FittingWeight) int { return cmp.Compare(b.Weight, a.Weight) })
	t.event.Round = &t.round
	if t.leadsSteadily(t.round.Weights[0]) {
		t.event.Status = contracts.FittingProposed
		return t.event
	}
	t.event.Status, t.event.Ask = contracts.FittingAsking, t.choose(t.open())
	if len(t.event.Ask) == 0 {
		t.event.Status = contracts.FittingUndecided
	}
	return t.event
}

func (t *turn) before(id string) (weight float64, known bool) {
	for _, w := range Weights(t.trace) {
		if w.Direction == id {
			return w.Weight, true
		}
	}
	return 0, false
}

func (t *turn) move(id string, weight float64) contracts.FittingMove {
	before, known := t.before(id)
	switch {
	case t.into[id] != "":
		return contracts.FittingMerged
	case !known:
		return contracts.FittingAdded
	case weight < negligible:
		return contracts.FittingDropped
	case weight > before+noticeable:
		return contracts.FittingRaised
	case weight < before-noticeable:
		return contracts.FittingLowered
	}
	return contracts.FittingSteady
}

// leadsSteadily wants a clear lead now, and none ahead of it after the round of answers before.
func (t *turn) leadsSteadily(leader contracts.FittingWeight) bool {
	before, known := t.before(leader.Direction)
	if t.round.Number < 2 || !known || leader.Weight < clearLead {
		return false
	}
	return before >= Weights(t.trace)[0].Weight-noticeable
}
