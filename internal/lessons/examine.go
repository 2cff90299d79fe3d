package lessons

import (
	"context"
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/words"
)

// Finding says that a span is a repeat, and why it had to be said. It holds no one's words.
type Finding struct {
	Span int    `json:"span"`
	Old  string `json:"old"`
	ledger.Diagnosis
}

// Examiner judges suspects, from what a replay does not have.
type Examiner struct {
	Linker *linker.Linker
	// Uses are the space's latest, newest first.
	Uses []ledger.Use
	// StepAt returns an earlier entry, as it was read and linked.
	StepAt func(seq uint64) (ledger.Step, error)
}

// Examine returns a finding for each suspect that is a repeat.
func (e Examiner) Examine(ctx context.Context, m *Memory, step ledger.Step, suspects []Suspect) ([]Finding, error) {
	findings := []Finding{}
	for _, s := range suspects {
		if s.lead != resolved && s.lead != reclaimed && !e.saysAgain(ctx, step, s) {
			continue
		}
		diagnosis, err := e.diagnose(m, step.Entry, s)
		if err != nil {
			return nil, err
		}
		if diagnosis.Step != "" {
			findings = append(findings, Finding{s.span, s.old.ID, diagnosis})
		}
	}
	return findings, nil
}

// saysAgain asks the linker what it would make of the new words, were the old ones in force here and read alike.
func (e Examiner) saysAgain(ctx context.Context, step ledger.Step, s Suspect) bool {
	if linksAsRepeat(step.Links, s.span, s.old.ID) || s.old.Negative == s.said.Negative && sameGist(s.old.Quote, s.said.Quote) {
		return true
	}
	old := *s.old
	old.Status, old.Relations, old.Source.Conversation = contracts.StatusActive, contracts.Relations{}, s.said.Source.Conversation
	old.Life, old.Scope, old.Validity = s.said.Life, s.said.Scope, s.said.Validity
	old.Kind, old.Strength = s.said.Kind, s.said.Strength
	state, index := ledger.New(), linker.NewIndex()
	state.Put([]contracts.Item{old}, nil)
	index.Put(&old)

	const around = 2 // the spans that the linker reads beside one
	from, spans := max(s.span-around, 0), step.Reading.Spans
	step.Reading.Spans = spans[from:min(s.span+around+1, len(spans))]
	return linksAsRepeat(e.Linker.Link(ctx, state, index, step), s.span-from, old.ID)
}

// diagnose names the earliest step that failed, or none if the person knew what they were doing.
func (e Examiner) diagnose(m *Memory, entry contracts.Entry, s Suspect) (ledger.Diagnosis, error) {
	switch s.lead {
	case unsplit:
		evidence := fmt.Sprintf("entry %d had the words, and they were passed over", s.old.Source.Entry)
		if s.act != "" {
			evidence = fmt.Sprintf("entry %d had the words, and they were read as %s", s.old.Source.Entry, s.act)
		}
		return ledger.Diagnosis{Step: ledger.StepSplit, Evidence: evidence}, nil
	case gone, reclaimed:
		return e.diagnoseLoss(m, s)
	default:
	}
	if _, fault := ledger.Mistagged(s.old, s.said); fault != "" {
		return ledger.Diagnosis{Step: ledger.StepTag, Evidence: fault}, nil
	}
	if s.lead == doubled && !s.repeat().Elsewhere {
		return ledger.Diagnosis{Step: ledger.StepScope, Evidence: "it had a narrower scope than is now said"}, nil
	}
	return ledger.Diagnose(entry, s.repeat(), e.Uses), nil
}

func (e Examiner) diagnoseLoss(m *Memory, s Suspect) (ledger.Diagnosis, error) {
	old := s.old
	if ranOut(old, s.said) {
		return ledger.Diagnosis{Step: ledger.StepResolve, Evidence: "it had lapsed, and is now said with no end"}, nil
	}
	ending, err := e.StepAt(old.Relations.EndedIn)
	if err != nil || knowingly(ending, old, m.Item(old.Relations.ReplacedBy)) {
		return ledger.Diagnosis{}, err
	}
	evidence := fmt.Sprintf("entry %d ended it, in words that did not name it", ending.Entry.Seq)
	if old.Status == contracts.StatusReplaced {
		evidence = fmt.Sprintf("%s replaced it, in words that announced no change to it", old.Relations.ReplacedBy)
	}
	return ledger.Diagnosis{Step: ledger.StepResolve, Evidence: evidence}, nil
}

// knowingly reports whether the person meant to take an item out of force.
func knowingly(ending ledger.Step, old, successor *contracts.Item) bool {
	if ending.Entry.Utterance == nil {
		return true // a correction or an answer names its target
	}
	at := slices.IndexFunc(ending.Links, func(l contracts.Link) bool { return l.Item == old.ID })
	if at < 0 || ending.Links[at].Span >= len(ending.Reading.Spans) {
		return true // "scratch that", or a matter that was closed
	}
	span := ending.Reading.Spans[ending.Links[at].Span]
	terms := words.Terms(span.Quote)
	names := words.Shared(terms, words.Terms(old.Quote)) > 0
	if successor == nil {
		return names || len(terms) <= 1 // "forget that" points, and needs no name
	}
	reverses := names && successor.Negative != old.Negative
	return span.Revises || reverses || ledger.Agree(successor.Values, old.Values) > ledger.Equal
}
