package ledger

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// MaxLayers is how many spaces one may draw on, directly or through others.
const MaxLayers = 8

// Layers returns the spaces that this one draws on.
func (a *Agenda) Layers() []string { return a.layers }

// Rivalry is how an item stands to one of a more widely shared layer.
type Rivalry uint8

// The rivalries.
const (
	NoRivalry Rivalry = iota
	Duplicates
	GivesWay
)

// Rival is an item of a layer that says the same as another, or goes against it.
type Rival struct {
	ID string
	Rivalry
}

// Restated returns a step that says an item anew, so that it can be linked to the items of another space.
func Restated(it contracts.Item) Step {
	span := contracts.Span{Cut: contracts.Cut{End: len(it.Quote), Act: contracts.ActState, Confidence: 1}, Quote: it.Quote, Tags: it.Tags}
	span.Tags.Life = contracts.LifeLasting
	said := &contracts.Utterance{Text: it.Quote, Speaker: it.Source.Speaker, Role: contracts.RoleUser, SaidAt: it.Source.SaidAt}
	// No log is long enough for its id to be taken.
	return Step{Entry: contracts.Entry{Seq: 1 << 60, Utterance: said}, Reading: contracts.Reading{Spans: []contracts.Span{span}}}
}

// Rivals judges the links of a restated item. Which was said later plays no part.
func (l *Ledger) Rivals(step Step) (rivals []Rival) {
	it := &l.Drafts(step.Entry, step.Reading)[0]
	for _, link := range step.Links {
		shared := l.Item(link.Item)
		if shared == nil || shared.Status != contracts.StatusActive {
			continue
		}
		it.Source.Speaker = shared.Source.Speaker // the same rule is the same, whoever said it
		switch rule(it, step.Reading.Spans[0], shared, link.Relation) {
		case repeats:
			rivals = append(rivals, Rival{shared.ID, Duplicates})
		case replaces, superseded, overrides, yields, clashes, contradicts, disturbsPaid:
			if !bothCanHold(it, shared) {
				rivals = append(rivals, Rival{shared.ID, GivesWay})
			}
		default:
		}
	}
	return rivals
}

// bothCanHold keeps a hard item from being hidden with no need, or on a guess: a permission asks for
// nothing, a tighter bound meets a looser, and words that share nothing may be about two things.
func bothCanHold(it, shared *item) bool {
	unrelated := words.Shared(words.Terms(Described(it)), words.Terms(Described(shared))) == 0
	return it.Strength.Hard() && (shared.Kind == contracts.KindPermission || tightens(it, shared) || unrelated)
}

// LoseLayerPremises flags the decisions that rest on an item of a layer that is no longer in force there.
func (l *Ledger) LoseLayerPremises(layer string, decisions []contracts.Decision) {
	for i, decision := range decisions {
		for _, premise := range decision.Premises {
			of, id := contracts.SplitLayer(premise)
			if it := l.Item(id); of == layer && (it == nil || !it.Status.Live()) {
				decisions[i].Review = with(decisions[i].Review, "its premise "+premise+" is no longer in force")
			}
		}
	}
}

// AddLayer joins to a set what applies from a layer. An item that one of the layer's says again, or
// goes against for the whole task, is left out; the second sort comes back as clashes.
func (s *Set) AddLayer(layer string, shared Set, rivalsOf func(contracts.Item) []Rival) (clashes []contracts.Clash) {
	applies := make(map[string]contracts.Applied, len(shared.Items))
	for i, it := range shared.Items {
		shared.Items[i].ID, shared.Items[i].Layer = layer+":"+it.ID, layer
		shared.Items[i].Relations = contracts.Relations{} // its ids would be taken for this space's
		applies[it.ID] = shared.Items[i]
	}
	s.Items = slices.DeleteFunc(s.Items, func(it contracts.Applied) bool {
		// A stop is never hidden, and a fact is no rule to be overruled.
		if len(applies) == 0 || it.Kind == contracts.KindStop || it.Kind == contracts.KindFact {
			return false
		}
		for _, rival := range rivalsOf(it.Item) {
			kept, found := applies[rival.ID]
			narrowerThere := slices.ContainsFunc(kept.DependsOn, func(name string) bool { return !slices.Contains(it.DependsOn, name) })
			if !found || narrowerThere || rival.Rivalry == Duplicates && it.Strength.Hard() && !kept.Strength.Hard() {
				continue
			}
			if rival.Rivalry == GivesWay {
				clashes = append(clashes, contracts.Clash{Kept: kept, Hidden: it})
			}
			s.LeftOut = append(s.LeftOut, omission(&it.Item, contracts.ReasonOverridden))
			return true
		}
		return false
	})
	s.Items = append(s.Items, shared.Items...)
	for _, out := range shared.LeftOut {
		out.ID = layer + ":" + out.ID
		s.LeftOut = append(s.LeftOut, out)
	}
	return clashes
}
