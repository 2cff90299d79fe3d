package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/packs"
)

// topic is one thing that a ban is against, such as "wool rugs".
type topic struct {
	said  string
	units []unit
	// lenient is true of a person's taste, where the telling part is enough: "neon" for "neon signs".
	lenient bool
}

// unit is one word or known name of a topic.
type unit struct {
	at        span // in the quote
	said      string
	stem, han string
	concepts  []*packs.Concept
	broad     bool
	// setting is true of what follows a preposition: "carpet in the bathroom".
	setting bool
}

func (t topic) known() bool {
	return slices.ContainsFunc(t.units, func(u unit) bool { return len(u.concepts) > 0 && !u.broad })
}

func (t topic) broad() bool {
	return !slices.ContainsFunc(t.units, func(u unit) bool { return !u.broad })
}

// mentions returns the tokens at which a text names the unit, or a sort of it.
func (u unit) mentions(p *prose) []span {
	var found []span
	for _, concept := range u.concepts {
		for _, m := range p.sorts()[concept] {
			found = append(found, span{m.From, m.To})
		}
	}
	if u.stem != "" {
		for _, i := range p.stems()[u.stem] {
			found = append(found, span{i, i + 1})
		}
	}
	whole, _ := p.occurrences(u.han)
	for _, s := range whole {
		if at := tokensIn(p.tokens(), s); at.start < at.end {
			found = append(found, at)
		}
	}
	return found
}

// proposed returns the first mention of the unit that the text affirms, and whether it denies any.
func (u unit) proposed(p *prose) (at span, affirmed, denied bool) {
	for _, s := range u.mentions(p) {
		if p.affirmed(s) && !p.exempt(s, u.concepts) {
			return s, true, false
		}
		denied = denied || p.denied(s)
	}
	return span{}, false, denied
}

// telling leaves out what the task names and the broad words: they are the subject in hand, and
// not what is objected to.
func (t topic) telling(d *draft) []unit {
	given := func(u unit) bool { return u.broad || len(u.mentions(d.task)) > 0 }
	telling := slices.DeleteFunc(slices.Clone(t.units), given)
	if t.lenient && len(telling) > 0 || slices.ContainsFunc(telling, func(u unit) bool { return !u.setting }) {
		return telling
	}
	return slices.DeleteFunc(slices.Clone(t.units), func(u unit) bool { return u.broad && !t.broad() || u.setting && given(u) })
}

func (t topic) judge(d *draft) finding {
	telling := t.telling(d)
	var places []span
	missing, denied, leading := 0, false, false
	for n, u := range telling {
		at, affirmed, isDenied := u.proposed(d.body)
		denied = denied || isDenied
		if affirmed && u.setting && len(places) > 0 && !t.lenient {
			affirmed = u.near(d.body, places[0])
		}
		if !affirmed {
			missing++
			continue
		}
		places = append(places, d.body.bytes(at))
		// A modifier carries the sense, and so does a known name, unless it is only the head.
		leading = leading || n == 0 || len(u.concepts) > 0 && n+1 < len(telling)
	}
	enoughForTaste := t.lenient && !denied && (leading || len(places) > missing)
	switch {
	case len(places) > 0 && slices.ContainsFunc(telling[0].concepts, worldly) && d.aboutCode():
		return unknown("the draft is about software")
	case len(places) > 0 && (missing == 0 || enoughForTaste):
		return broken("%q goes against %q", d.text[places[0].start:places[0].end], t.said).at(places...)
	case denied && len(telling) == 1:
		return met("the draft rules out %s", t.said)
	}
	return unknown("nothing known to be %q was found", t.said)
}

// near reports whether the unit is named in the clause of these bytes, or before it as a heading is.
func (u unit) near(p *prose, bytes span) bool {
	return slices.ContainsFunc(u.mentions(p), func(at span) bool {
		other := p.bytes(at)
		gap := p.text[min(bytes.end, other.start):other.start]
		return other.start < bytes.start || !strings.ContainsAny(gap, ".;。；\n") && !strings.Contains(gap, ", and")
	})
}
