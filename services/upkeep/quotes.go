package upkeep

import (
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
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
	for _, c := range ledger.Corrections(*entry) {
		target, _ := ledger.SplitID(c.Target)
		switch {
		case c.Tags == nil:
		case gone[target]:
			changed = empty(c.Tags) || changed
		case gone[answered(entry)]:
			changed = keepLabels(c.Tags) || changed
		}
	}
	by := entry.By
	entry.By = contracts.Author{}
	changed = rewriteStrings(entry, q.all.blank) || changed
	entry.By = by
	return changed
}

// answered returns the entry that raised the signal or question which another one answers, or 0.
func answered(entry *contracts.Entry) (seq uint64) {
	switch {
	case entry.Repair != nil:
		seq, _ = ledger.SplitID(entry.Repair.Signal)
	case entry.Answer != nil:
		seq, _ = ledger.SplitID(entry.Answer.Question)
	}
	return seq
}

// keepLabels drops the tags that can hold words.
func keepLabels(tags *contracts.TagEdit) (changed bool) {
	labels := contracts.TagEdit{Kind: tags.Kind, Strength: tags.Strength, Life: tags.Life, Pinned: tags.Pinned}
	changed = !reflect.DeepEqual(*tags, labels)
	*tags = labels
	return changed
}

// areIn reports whether a later item quotes the erased words, or the turn that it replies to does.
func (q quotes) areIn(it *contracts.Item) bool {
	return it.Source.Entry > q.entry.Seq && (q.long.blank(it.Quote) != it.Quote || q.all.blank(it.InReplyTo) != it.InReplyTo)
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
