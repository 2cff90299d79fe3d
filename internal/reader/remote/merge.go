package remote

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// merge lays the LLM's reading over the built-in one. Silence drops nothing: words that the LLM
// leaves out keep their built-in reading, and so stay unread if they were.
func merge(theirs, own contracts.Reading) contracts.Reading {
	notes := slices.Concat(own.Notes, theirs.Notes)
	claimed, overlapping := disjoint(theirs.Spans)
	if overlapping > 0 {
		notes = append(notes, fmt.Sprintf("%d of the LLM's claims overlapped another, and were refused", overlapping))
	}
	// Setting a claim aside can uncover another span, so this runs until nothing changes.
	for before := -1; before != len(claimed); {
		before = len(claimed)
		for _, span := range own.Spans {
			if !yields(span, claimed) {
				claimed = slices.DeleteFunc(claimed, overlaps(span))
			}
		}
	}

	merged := contracts.Reading{Reader: theirs.Reader, Spans: slices.Clone(claimed)}
	for _, span := range own.Spans {
		if slices.ContainsFunc(claimed, overlaps(span)) {
			continue
		}
		merged.Spans = append(merged.Spans, span)
		switch {
		case span.Act == contracts.ActUnread:
			notes = append(notes, fmt.Sprintf("the span at byte %d stays unread, since the LLM left out most or all of it", span.Start))
		case acts(span):
			merged.Reader = theirs.Reader + "+" + own.Reader
			notes = append(notes, fmt.Sprintf("the span at byte %d keeps its built-in reading, which the LLM left out or could not overrule", span.Start))
		}
	}
	if merged.Notes = notes; len(claimed) == 0 {
		merged.Reader = own.Reader
	}
	slices.SortFunc(merged.Spans, byStart)
	return merged
}

// yields reports whether claims may take the place of a built-in span. They must quote half of one
// that is unread or sure. One that is sure they may cut and label afresh, but not end or turn into a guess.
func yields(span contracts.Span, claimed []contracts.Span) bool {
	covered, upheld := 0, false
	for _, claim := range claimed {
		if shared := min(claim.End, span.End) - max(claim.Start, span.Start); shared > 0 {
			covered, upheld = covered+shared, upheld || claim.Act == span.Act && !claim.Inferred
		}
	}
	most := 2*covered >= span.End-span.Start
	switch {
	case span.Act == contracts.ActUnread:
		return most
	case acts(span) && !unsure(span.Cut):
		return most && upheld
	}
	return true
}

// acts reports whether a span does anything to the ledger.
func acts(span contracts.Span) bool {
	return !slices.Contains([]contracts.Act{contracts.ActChat, contracts.ActQuestion, contracts.ActOther, contracts.ActUnread}, span.Act)
}

// disjoint chooses among claims that overlap: the first, unless it is chat. Chat loses the tags that the schema forced on it.
func disjoint(claimed []contracts.Span) (kept []contracts.Span, refused int) {
	for _, acting := range []bool{true, false} {
		for _, span := range claimed {
			switch {
			case acts(span) != acting:
			case slices.ContainsFunc(kept, overlaps(span)):
				refused++
			case acting:
				kept = append(kept, span)
			default:
				kept = append(kept, contracts.Span{Cut: span.Cut, Quote: span.Quote})
			}
		}
	}
	return kept, refused
}

func overlaps(a contracts.Span) func(contracts.Span) bool {
	return func(b contracts.Span) bool { return a.Start < b.End && b.Start < a.End }
}

func byStart(a, b contracts.Span) int { return cmp.Compare(a.Start, b.Start) }
