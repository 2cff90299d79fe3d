package upkeep

import (
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/words"
)

// blankReading takes from a later reading what it has from the erased words. Spoken is the entry that it reads, already blanked.
func (q quotes) blankReading(reading *contracts.Reading, spoken contracts.Entry) (changed bool) {
	said, erased := spoken.Utterance, q.entry.Utterance
	saw := erased != nil && said.Conversation == erased.Conversation && spoken.Seq-q.entry.Seq <= journal.TurnsSearched
	for i := range reading.Spans {
		span := &reading.Spans[i]
		changed = q.blankSpan(span, said, saw, saw && reading.RepliesTo == q.entry.Seq) || changed
	}
	return rewriteStrings(&reading.Notes, q.all.blank) || changed
}

// blankSpan is told whether the reader saw the erased turn, and whether the span replies to it.
func (q quotes) blankSpan(span *contracts.Span, said *contracts.Utterance, saw, replies bool) (changed bool) {
	before, source := *span, ""
	if saw {
		source = q.text
	}
	if stored := said.Text[span.Start:span.End]; stored != span.Quote && journal.Blanks(stored, span.Quote) {
		span.Quote, source = stored, source+"\n"+before.Quote
	}
	borrowed := func(text string) bool {
		own := words.Contains(said.Text, text) || words.Contains(said.Heading, text) || strings.EqualFold(text, said.Speaker)
		return !own && (words.Contains(source, text) || q.all.blank(text) != text)
	}
	tags := &span.Tags
	if tags.InReplyTo = q.all.blank(tags.InReplyTo); replies {
		tags.InReplyTo = ""
	}
	if borrowed(tags.About) {
		tags.About = ""
	}
	changed = span.Quote != before.Quote || tags.InReplyTo != before.Tags.InReplyTo
	if changed || replies {
		changed = dropBorrowed(span, borrowed) || changed
	}
	acceptsNothing := span.Act == contracts.ActAccept && emptied(before.Tags.InReplyTo, tags.InReplyTo)
	hollow := emptied(before.Quote, span.Quote) || acceptsNothing
	switch {
	case hollow && makesItem(*span):
		*span = contracts.Span{Cut: contracts.Cut{Start: span.Start, End: span.End, Act: contracts.ActErased}, Quote: span.Quote}
	case hollow:
		*span = contracts.Span{Cut: contracts.Cut{Start: span.Start, End: span.End, Act: contracts.ActChat}, Quote: span.Quote}
	case span.Quote != before.Quote:
		span.Confidence = 0 // what is left is to check
	}
	return changed || span.Tags.About != before.Tags.About
}

// emptied reports whether blanking has left a text with no words.
func emptied(before, after string) bool {
	return after != before && !words.Legible(after)
}

// dropBorrowed clears the tags whose words are not the span's own.
func dropBorrowed(span *contracts.Span, borrowed func(string) bool) (changed bool) {
	drops := func(text string) bool {
		dropped := borrowed(text)
		changed = changed || dropped
		return dropped
	}
	tags := &span.Tags
	for _, text := range []*string{&tags.Subject, &tags.Condition, &tags.Degree} {
		if drops(*text) {
			*text = ""
		}
	}
	if drops(tags.Validity.Words) {
		tags.Validity = contracts.Validity{}
	}
	maps.DeleteFunc(tags.Scope, func(_, value string) bool { return drops(value) })
	tags.Values = slices.DeleteFunc(tags.Values, func(v contracts.Value) bool { return drops(v.Text) })
	span.Doubts = slices.DeleteFunc(span.Doubts, func(d contracts.Qualm) bool { return drops(d.Words) })
	return changed
}
