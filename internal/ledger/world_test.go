package ledger_test

import (
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// morning is when a test's first words are said. It is a Monday.
var morning = time.Date(2026, 5, 4, 9, 0, 0, 0, time.UTC)

// world runs the pure part of every stage, one entry at a time.
type world struct {
	*ledger.Ledger
	agenda     *ledger.Agenda
	dependents *ledger.Dependents
	history    []folded
	uses       []ledger.Use // newest first
	signals    []contracts.Signal
}

// folded is all that the stages store for one entry.
type folded struct {
	Step    ledger.Step
	Outcome ledger.Outcome
	Minutes ledger.Minutes
	ledger.Settled
}

func newWorld() *world {
	return &world{Ledger: ledger.New(), agenda: ledger.NewAgenda(), dependents: ledger.NewDependents()}
}

func (w *world) revision() uint64 { return uint64(len(w.history)) }

func (w *world) now() time.Time { return morning.Add(time.Duration(len(w.history)) * time.Minute) }

func (w *world) fold(step ledger.Step) folded {
	step.Entry.Seq = w.revision() + 1
	f := folded{Step: step, Outcome: w.Fold(step)}
	f.Minutes = w.agenda.Fold(step.Entry, f.Outcome)
	f.Settled = w.dependents.Propagate(step, f.Outcome, f.Minutes, plainJudge{w.Ledger})
	w.history = append(w.history, f)
	w.signals = append(w.signals, ledger.Signals(step.Entry, f.Outcome.Repeats, w.uses)...)
	return f
}

// plainJudge goes by the very words.
type plainJudge struct{ items *ledger.Ledger }

func (j plainJudge) Ledger() *ledger.Ledger { return j.items }

func (plainJudge) Switches(d contracts.Decision, news ledger.News) bool {
	return news.Statement != "" && strings.Contains(d.Switch, news.Statement)
}

func (plainJudge) Breaks(it contracts.Item, d contracts.Decision) bool {
	return it.Negative && it.About != "" && strings.Contains(d.Choice.Choice, it.About)
}

// previous returns the entry of a speaker's last message in a conversation.
func (w *world) previous(said *contracts.Utterance) (seq uint64) {
	for _, f := range w.history {
		entry := f.Step.Entry
		if entry.Kind == contracts.EntryUtterance && entry.Utterance.Speaker == said.Speaker && entry.Utterance.Conversation == said.Conversation {
			seq = entry.Seq
		}
	}
	return seq
}

func (w *world) answer(q contracts.Question, option contracts.Option) folded {
	answer := &contracts.Answer{Question: q.ID, Option: option.Key, Corrections: option.Corrections}
	return w.fold(ledger.Step{Entry: contracts.Entry{Kind: contracts.EntryAnswer, Answer: answer}})
}

func (w *world) correct(c contracts.Correction) folded {
	return w.fold(ledger.Step{Entry: contracts.Entry{Kind: contracts.EntryCorrection, Correction: &c}})
}

// brief answers a task. An item is relevant if the task names what it is about.
func (w *world) brief(task ledger.Task, depth contracts.Depth, budget int) (contracts.ApplyResponse, ledger.Set) {
	set := w.Applicable(task)
	answer := ledger.Brief(ledger.Briefing{
		Set: set, Request: ledger.Request{Depth: depth, Budget: budget}, Questions: w.dependents.Questions(), Checks: w.dependents.Checks(),
		Decisions: w.dependents.Reviewed(w.dependents.Decisions()),
		Freshness: contracts.Freshness{Revision: w.revision(), Unread: w.Unread(task.Conversation)},
		Relevance: func(items []contracts.Applied) []float64 {
			scores := make([]float64, len(items))
			for i := range items {
				if items[i].About != "" && strings.Contains(task.Task, items[i].About) {
					scores[i] = 1
				}
			}
			return scores
		},
	})
	answer.Basis = set.Basis("test")
	return answer, set
}
