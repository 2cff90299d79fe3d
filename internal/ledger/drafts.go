package ledger

import (
	"maps"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// Drafts returns an item for each span of a reading, as it would stand if it touched nothing older.
// A span that makes no item gets one with no id, which says who spoke, where and when.
func (l *Ledger) Drafts(entry contracts.Entry, reading contracts.Reading) []contracts.Item {
	said := entry.Utterance
	drafts := make([]item, len(reading.Spans))
	named := l.mattersNamed(said.Text)
	position := 0
	for i, span := range reading.Spans {
		it := item{
			Utterance: said.ID, Quote: span.Quote, Tags: span.Tags, Status: contracts.StatusActive,
			Source: contracts.Source{
				Entry: sourceEntry(entry), Start: span.Start, End: span.End,
				Speaker: said.Speaker, Channel: said.Channel, Conversation: said.Conversation, File: said.File,
				SaidAt: said.SaidAt, Inferred: span.Inferred, Reader: reading.Reader, Confidence: span.Confidence,
			},
		}
		it.Values = slices.Clone(it.Values) // a decoded list has room to spare, which the item would keep
		if span.Act == contracts.ActState || span.Act == contracts.ActAccept {
			position++
			it.ID = ID("", entry.Seq, position)
		}
		if it.InReplyTo != "" {
			it.Source.RepliesTo = reading.RepliesTo
		}
		if span.Inferred || span.Confidence < sureEnough || len(span.Doubts) > 0 {
			it.Status = contracts.StatusToCheck
		}
		l.place(&it, said, named)
		drafts[i] = it
	}
	return drafts
}

// sureEnough is the confidence below which a reading is only to check.
const sureEnough = 0.5

func sourceEntry(entry contracts.Entry) uint64 {
	if entry.Rereads != 0 {
		return entry.Rereads
	}
	return entry.Seq
}

// place settles an item's scope and life from its words and from where they were said.
func (l *Ledger) place(it *item, said *contracts.Utterance, mattersNamed []string) {
	scope := maps.Clone(said.Scope)
	if scope == nil {
		scope = contracts.Scope{}
	}
	switch {
	case it.Life == contracts.LifeLasting:
		delete(scope, contracts.ScopeMatter)
	case scope[contracts.ScopeMatter] == "" && len(mattersNamed) == 1:
		scope[contracts.ScopeMatter] = mattersNamed[0]
	}
	for name, value := range it.Scope {
		switch {
		case name != contracts.ScopeMatter:
			scope[name] = value
		case said.Scope[name] != "":
			scope[name] = said.Scope[name] // the caller's name for the matter is the one it will ask by
		default:
			scope[name] = l.knownMatter(value)
		}
	}
	switch {
	case scope[contracts.ScopeMatter] != "":
		it.Life = contracts.LifeMatter
	case said.Conversation == "" || it.Life == contracts.LifeLasting:
		it.Life = contracts.LifeLasting
	default:
		it.Life = contracts.LifeConversation
	}
	if it.Scope = scope; len(scope) == 0 {
		it.Scope = nil
	}
}

// Described returns an item's words with what they leave out: what it is about, and the proposal that it accepts.
func Described(it *contracts.Item) string {
	text := it.Quote
	if it.About != "" && !words.Contains(text, it.About) {
		text = it.About + ": " + text
	}
	if it.InReplyTo != "" && it.Degree == it.Quote {
		text += ": " + it.InReplyTo
	}
	return text
}
