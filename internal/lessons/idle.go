package lessons

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/words"
)

// The bounds on the words that are remembered although they made no item.
const (
	// IdleEntries is how many entries back they are remembered.
	IdleEntries   = 1000
	idleKept      = 400
	idleInMessage = 12
)

// idleWords are a person's own words that made no item.
type idleWords struct {
	quote   string
	profile *profile
	act     contracts.Act // empty where no span covered them
	source  contracts.Source
	scope   contracts.Scope
}

// ownWords reports whether an entry is a person's turn. Keeping a rule in a file is none.
func ownWords(entry contracts.Entry) bool {
	said := entry.Utterance
	return entry.Kind == contracts.EntryUtterance && said != nil && said.Role == contracts.RoleUser && said.Channel != contracts.ChannelFile
}

func (m *Memory) noteIdle(step ledger.Step) {
	if !ownWords(step.Entry) {
		return
	}
	said, found := step.Entry.Utterance, 0
	note := func(start, end int, act contracts.Act) {
		if end-start > longestWords || found >= idleInMessage || len(m.profileOf(said.Text[start:end]).terms) == 0 {
			return
		}
		found++
		m.idle = append(m.idle, idleWords{
			quote: strings.Clone(said.Text[start:end]), profile: m.profileOf(said.Text[start:end]), act: act, scope: said.Scope,
			source: contracts.Source{Entry: step.Entry.Seq, Speaker: said.Speaker, Conversation: said.Conversation, SaidAt: said.SaidAt},
		})
	}
	for _, span := range step.Reading.Spans {
		if (span.Act == contracts.ActChat || span.Act == contracts.ActQuestion) && span.End <= len(said.Text) {
			note(span.Start, span.End, span.Act)
		}
	}
	for _, sentence := range unspanned(said.Text, step.Reading.Spans) {
		note(sentence.Start, sentence.End, "")
	}
	m.idle = m.idle[max(len(m.idle)-idleKept, 0):]
}

// unspanned returns the sentences that no span touches, as when an outside reader passes over them.
func unspanned(text string, spans []contracts.Span) (sentences []contracts.Cut) {
	const shortest, searched = 8, 16 << 10
	left := len(text)
	for _, span := range spans {
		left -= span.End - span.Start
	}
	if left < shortest || len(text) > searched {
		return nil
	}
	for _, tokens := range words.Sentences(words.Tokens(text)) {
		cut := contracts.Cut{Start: tokens[0].Start, End: tokens[len(tokens)-1].End}
		if !slices.ContainsFunc(spans, func(s contracts.Span) bool { return s.Start < cut.End && cut.Start < s.End }) {
			sentences = append(sentences, cut)
		}
	}
	return sentences
}

// asItem returns the item that the words would have made, had they been read as the new ones are.
func (w *idleWords) asItem(said *contracts.Item) *contracts.Item {
	return &contracts.Item{
		ID: ledger.ID("", w.source.Entry, 0), Quote: w.quote, Status: contracts.StatusActive, Source: w.source,
		Tags: contracts.Tags{
			Kind: said.Kind, Strength: said.Strength, Life: said.Life, Scope: w.scope,
			Negative: cues.AgainstIn(w.quote), Values: value.Find(w.quote, w.source.SaidAt),
		},
	}
}
