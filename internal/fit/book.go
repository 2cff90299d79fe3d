// Package fit narrows a vague wish: it weighs directions by a person's answers, and chooses what to ask next.
// It is pure. A step returns an event, and a Book is the fold of such events.
package fit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// Book is the fittings of one space, oldest first.
type Book struct {
	Fittings []*Fitting
	Settings contracts.FittingSettings
	byID     map[string]*Fitting
}

// Fitting is one fitting, with what its next step needs.
type Fitting struct {
	trace contracts.Fitting
	start uint64
	pool  []contracts.FittingQuestion
	ask   []string
}

// NewBook returns an empty book.
func NewBook() *Book { return &Book{byID: map[string]*Fitting{}} }

// ID names the fitting that an entry starts.
func ID(start uint64) string { return fmt.Sprint(ledger.PrefixFitting, start) }

// Fold takes in an entry. A step whose opening was erased is passed over.
func (b *Book) Fold(entry contracts.Entry) {
	event := entry.Fitting
	switch {
	case event == nil:
	case event.Settings != nil:
		b.Settings = *event.Settings
	case event.Opening != nil:
		opening := event.Opening
		f := &Fitting{start: entry.Seq, trace: contracts.Fitting{
			ID: ID(entry.Seq), Request: opening.Request, Language: opening.Language,
			Conversation: opening.Conversation, Scope: opening.Scope, StartedAt: entry.ReceivedAt,
		}}
		b.Fittings, b.byID[f.trace.ID] = append(b.Fittings, f), f
		b.step(f, entry)
	case b.byID[ID(event.Start)] != nil:
		b.step(b.byID[ID(event.Start)], entry)
	}
}

func (b *Book) step(f *Fitting, entry contracts.Entry) {
	event := entry.Fitting
	// Two can be asking only where the step that stopped the earlier one was erased.
	if other := b.asking(); other != nil && event.Status == contracts.FittingAsking {
		other.trace.Status = contracts.FittingPaused
	}
	var packed contracts.FittingGuesses
	_ = json.Unmarshal(event.Packed, &packed) // most steps have none
	f.trace.Directions = slices.Concat(f.trace.Directions, event.Added.Directions, packed.Directions)
	f.pool = slices.Concat(f.pool, event.Added.Questions, packed.Questions)
	f.trace.Status = event.Status
	if event.Outcome != nil {
		outcome := *event.Outcome
		outcome.Text = cmp.Or(outcome.Text, Direction(f.trace, outcome.Direction).Text)
		f.trace.Outcome = &outcome
	}
	f.trace.Notes = slices.Concat(f.trace.Notes, event.Notes)
	if event.Round == nil {
		return
	}
	round := *event.Round
	round.Entry, round.Questions, round.Known = entry.Seq, f.questions(f.ask), f.spelled(round.Known)
	round.Weights = slices.DeleteFunc(slices.Clone(round.Weights), func(w contracts.FittingWeight) bool {
		return Direction(f.trace, w.Direction).ID == ""
	})
	f.trace.Rounds, f.trace.Round, f.ask = append(f.trace.Rounds, round), round.Number, event.Ask
}

// spelled puts in the texts, where an event has only a question's id and an option's key.
func (f *Fitting) spelled(stored []contracts.FittingKnown) (known []contracts.FittingKnown) {
	for _, k := range stored {
		for _, q := range f.questions([]string{k.Question}) {
			if at := optionAt(q, k.Answer); at >= 0 && at < len(q.Options) {
				k.Text, k.Answer = q.Text, q.Options[at].Text
				known = append(known, k)
			}
		}
	}
	return known
}

func (f *Fitting) questions(ids []string) (found []contracts.FittingQuestion) {
	for _, id := range ids {
		if at := slices.IndexFunc(f.pool, func(q contracts.FittingQuestion) bool { return q.ID == id }); at >= 0 {
			found = append(found, f.pool[at])
		}
	}
	return found
}

// Find returns a fitting by its id.
func (b *Book) Find(id string) (*Fitting, error) {
	if f := b.byID[id]; f != nil {
		return f, nil
	}
	return nil, contracts.Problemf(contracts.CodeNotFound, "there is no fitting %.40q", id)
}

// asking returns the fitting that has questions out, or nil.
func (b *Book) asking() *Fitting {
	for _, f := range slices.Backward(b.Fittings) {
		if f.trace.Status == contracts.FittingAsking {
			return f
		}
	}
	return nil
}

// Admit refuses an event that would have a second fitting ask.
func (b *Book) Admit(event contracts.FittingEvent) error {
	if other := b.asking(); other != nil && other.start != event.Start && event.Status == contracts.FittingAsking {
		return conflict("fitting %s is still asking, and only one may; answer, pause or abandon it first", other.trace.ID)
	}
	return nil
}

// Open reports whether a fitting can still go on.
func (f *Fitting) Open() bool {
	return f.trace.Status != contracts.FittingConfirmed && f.trace.Status != contracts.FittingAbandoned
}

// Start returns the number of the entry that began the fitting.
func (f *Fitting) Start() uint64 { return f.start }

// View returns the fitting as a caller sees it. Later folds leave it as it is.
func (f *Fitting) View() contracts.Fitting {
	view := f.trace
	if view.Status == contracts.FittingAsking {
		view.Questions = f.questions(f.ask)
	}
	if ranked := rivals(view); view.Status == contracts.FittingProposed && len(ranked) > 0 {
		view.Proposal = &contracts.FittingProposal{Direction: ranked[0], Losers: ranked[1:]}
	}
	return view
}

// Weights returns the weights after the last round, heaviest first.
func Weights(f contracts.Fitting) []contracts.FittingWeight {
	if len(f.Rounds) == 0 {
		return nil
	}
	return f.Rounds[len(f.Rounds)-1].Weights
}

// rivals returns the directions that were not merged away, heaviest first.
func rivals(f contracts.Fitting) (ids []string) {
	for _, w := range Weights(f) {
		if w.Into == "" {
			ids = append(ids, w.Direction)
		}
	}
	return ids
}

// Direction returns a direction by its id, or the zero value.
func Direction(f contracts.Fitting, id string) contracts.FittingDirection {
	for _, d := range f.Directions {
		if d.ID == id {
			return d
		}
	}
	return contracts.FittingDirection{}
}

func invalid(format string, args ...any) error {
	return contracts.Problemf(contracts.CodeInvalid, format, args...)
}

func conflict(format string, args ...any) error {
	return contracts.Problemf(contracts.CodeConflict, format, args...)
}
