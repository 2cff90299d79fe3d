package upkeep

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/words"
)

const (
	// shortestQuote, in bytes, keeps an erased "yes" from being blanked everywhere.
	shortestQuote = 6
	// longQuote is the length from which the same words are no coincidence.
	longQuote = 16
)

// quotes is what counts as quoting an erased entry. The zero value is quoted by nothing.
type quotes struct {
	entry contracts.Entry
	text  string // where it is an utterance
	// The person's own later words are searched only for the long phrases, since blanking them changes a requirement.
	all, long phrases
}

// quotesOf takes an utterance's text, sentences and items, or the prose in an entry of another kind.
func quotesOf(entry contracts.Entry, spans []contracts.Span) quotes {
	q := quotes{entry: entry}
	add := func(text string, least int) {
		q.all, q.long = q.all.with(text, least), q.long.with(text, longQuote)
	}
	if entry.Utterance == nil {
		entry.Key, entry.By = "", contracts.Author{}
		rewriteStrings(&entry, func(text string) string {
			// Ids, hashes and paths are shared by entries that quote nothing.
			if strings.Contains(text, " ") || utf8.RuneCountInString(text) < len(text) {
				add(text, longQuote)
			}
			return text
		})
	} else {
		q.text = entry.Utterance.Text
		add(q.text, shortestQuote)
		for _, sentence := range words.Sentences(words.Tokens(q.text)) {
			add(q.text[sentence[0].Start:sentence[len(sentence)-1].End], longQuote)
		}
	}
	for _, span := range spans {
		if makesItem(span) {
			add(span.Quote, shortestQuote)
		}
	}
	q.all, q.long = q.all.distinct(), q.long.distinct()
	return q
}

func makesItem(span contracts.Span) bool {
	return span.Act == contracts.ActState || span.Act == contracts.ActAccept
}

// blankEntry blanks the quotes in a later entry of any kind, and drops the tags that it gave to an erased item.
func (q quotes) blankEntry(entry *contracts.Entry, gone map[uint64]bool) (changed bool) {
	if entry.Erasure != nil {
		return false
	}
	if said := entry.Utterance; said != nil {
		return q.blankUtterance(said)
	}
	for _, c := range entry.Corrections() {
		if seq, _ := ledger.SplitID(c.Target); gone[seq] && c.Tags != nil {
			changed = empty(c.Tags) || changed
		}
	}
	by := entry.By
	entry.By = contracts.Author{}
	changed = rewriteStrings(entry, q.all.blank) || changed
	entry.By = by
	return changed
}

func (q quotes) blankUtterance(said *contracts.Utterance) (changed bool) {
	sought := q.all
	if said.Role == contracts.RoleUser {
		sought = q.long
	}
	if !rewriteStrings([]any{&said.Text, &said.Heading, &said.Scope, &said.Uncertain, &said.Reading}, sought.blank) {
		return false
	}
	said.Reading, said.Uncertain = nil, nil // they may hold scraps of what was blanked
	return true
}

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
	hollow := span.Quote != before.Quote && !strings.ContainsFunc(span.Quote, wordy) ||
		span.Act == contracts.ActAccept && tags.InReplyTo != before.Tags.InReplyTo && !strings.ContainsFunc(tags.InReplyTo, wordy)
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
