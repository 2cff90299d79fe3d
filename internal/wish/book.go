// Package wish keeps what cannot be done yet, and decides when the person may be interrupted. It is pure.
package wish

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/evidence"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/zone"
)

// Book is a space's wishes, policy and interruptions.
type Book struct {
	wishes        map[string]*kept
	policy        contracts.InterruptionPolicy
	interruptions []contracts.Interruption
	// told holds, for each topic that awaits an answer, the index of its interruption.
	told map[string]int
}

type kept struct {
	contracts.Wish
	// putOffOn is the hash of the figures that the person said "later" to.
	putOffOn string
}

// New returns an empty book. Until a policy is set, it allows three interruptions a day.
func New() *Book {
	return &Book{wishes: map[string]*kept{}, told: map[string]int{}, policy: contracts.InterruptionPolicy{Budget: 3, PeriodHours: 24}}
}

// Fold applies the next entry.
func (b *Book) Fold(entry contracts.Entry) {
	switch event := entry.Wish; {
	case event == nil:
	case event.Wish != nil:
		id := ledger.ID(ledger.PrefixWish, entry.Seq, 1)
		b.wishes[id] = &kept{Wish: contracts.Wish{ID: id, Entry: entry.Seq, WishRequest: *event.Wish, Status: contracts.WishWaiting}}
	case event.Policy != nil:
		b.policy = *event.Policy
	case event.Interruption != nil:
		for _, topic := range event.Interruption.Topics {
			b.told[topic.ID] = len(b.interruptions)
		}
		b.interruptions = append(b.interruptions, contracts.Interruption{Entry: entry.Seq, At: event.Interruption.At, Topics: slices.Clone(event.Interruption.Topics)})
	case event.Answer != nil && b.wishes[event.Target] != nil: // the wish may have been erased
		b.answer(b.wishes[event.Target], *event.Answer, event.Seen)
	}
}

func (b *Book) answer(w *kept, answer contracts.WishAnswer, seen string) {
	outcome := contracts.AnswerLater
	switch {
	case answer.Answer == contracts.AnswerDone:
		w.Status, outcome = contracts.WishDone, string(contracts.WishDone)
	case answer.Answer == contracts.AnswerDrop:
		w.Status, outcome = contracts.WishDropped, string(contracts.WishDropped)
	case answer.When != "":
		w.When, w.putOffOn = answer.When, ""
	default:
		w.putOffOn = seen
	}
	if index, told := b.told[w.ID]; told {
		topics := b.interruptions[index].Topics
		topics[slices.IndexFunc(topics, func(t contracts.Topic) bool { return t.ID == w.ID })].Outcome = outcome
		delete(b.told, w.ID)
	}
}

// Policy returns the limits on interrupting.
func (b *Book) Policy() contracts.InterruptionPolicy { return b.policy }

// Wishes returns every wish, oldest first. One whose conditions are met is possible until Feasibility says otherwise.
func (b *Book) Wishes(observations []contracts.Observation, now time.Time) []contracts.Wish {
	all := make([]contracts.Wish, 0, len(b.wishes))
	for _, id := range slices.SortedFunc(maps.Keys(b.wishes), ledger.CompareIDs) {
		w := b.wishes[id].Wish
		if w.Status == contracts.WishWaiting {
			_, w.Told = b.told[id]
			for _, o := range observations {
				if evidence.Mentions(w.When, o.Name) {
					w.Observed = append(w.Observed, o)
				}
			}
			if Seen(w) != b.wishes[id].putOffOn && met(w, now) {
				w.Status = contracts.WishPossible
			}
		}
		all = append(all, w)
	}
	return all
}

func met(w contracts.Wish, now time.Time) bool {
	condition, err := evidence.Compile(w.When)
	if err != nil {
		return false
	}
	holds, _ := condition.Holds(w.Observed, zone.In(now, w.Zone)) // what is not yet observed does not hold
	return holds
}

// Seen hashes the figures that a wish's conditions name.
func Seen(w contracts.Wish) string {
	var figures []string
	for _, o := range w.Observed {
		if o.Result == contracts.LookupFound {
			figures = append(figures, o.Name+"="+o.Value)
		}
	}
	slices.Sort(figures)
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", figures)))
}

// Interruptions returns them all, oldest first. Known gives the words and the outcome of a question or a check.
func (b *Book) Interruptions(known map[string]contracts.Topic) (all []contracts.Interruption, outcomes map[string]int) {
	outcomes = map[string]int{}
	for _, interruption := range b.interruptions {
		interruption.Topics = slices.Clone(interruption.Topics)
		for i := range interruption.Topics {
			topic := &interruption.Topics[i]
			topic.Text, topic.Outcome = known[topic.ID].Text, cmp.Or(topic.Outcome, known[topic.ID].Outcome, string(contracts.StandingOpen))
			if w := b.wishes[topic.ID]; w != nil {
				topic.Text = w.Text
			}
			outcomes[topic.Outcome]++
		}
		all = append(all, interruption)
	}
	return all, outcomes
}
