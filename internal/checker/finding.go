package checker

import (
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
)

const maxPlaces = 10

// span is a stretch of a text: of bytes, unless said otherwise.
type span struct{ start, end int }

func (s span) overlaps(other span) bool { return s.start < other.end && other.start < s.end }

func spansOf(pairs [][]int) []span {
	spans := make([]span, len(pairs))
	for i, pair := range pairs {
		spans[i] = span{pair[0], pair[1]}
	}
	return spans
}

// finding is what one check saw. The zero value says that the check does not bear on the draft.
type finding struct {
	outcome        contracts.Outcome
	method, reason string
	places         []span
}

func met(format string, args ...any) finding {
	return finding{outcome: contracts.OutcomeMet, reason: fmt.Sprintf(format, args...)}
}

func broken(format string, args ...any) finding {
	return finding{outcome: contracts.OutcomeBroken, reason: fmt.Sprintf(format, args...)}
}

func unknown(format string, args ...any) finding {
	return finding{outcome: contracts.OutcomeUnknown, reason: fmt.Sprintf(format, args...)}
}

func (f finding) at(places ...span) finding {
	f.places = places[:min(len(places), maxPlaces)]
	return f
}

// doubted turns a breach into an unknown, keeping what was seen.
func (f finding) doubted(why string) finding {
	if f.outcome == contracts.OutcomeBroken {
		f.outcome, f.reason = contracts.OutcomeUnknown, f.reason+", but "+why
	}
	return f
}

var gravity = map[contracts.Outcome]int{contracts.OutcomeMet: 1, contracts.OutcomeUnknown: 2, contracts.OutcomeBroken: 3}

// worse returns the graver finding, or the first of two that are as grave.
func worse(a, b finding) finding {
	if gravity[b.outcome] > gravity[a.outcome] {
		return b
	}
	return a
}

func (d *draft) result(item contracts.Item, f finding) contracts.Result {
	r := contracts.Result{Item: item, Outcome: f.outcome, Method: f.method, Reason: f.reason}
	if r.Outcome == "" {
		r.Outcome = contracts.OutcomeNotApplicable
	}
	for _, s := range f.places {
		r.Places = append(r.Places, contracts.Place{
			Start: s.start, End: s.end, Line: 1 + strings.Count(d.text[:s.start], "\n"), Text: d.text[s.start:s.end],
		})
	}
	return r
}
