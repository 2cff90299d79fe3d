package checker

import (
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/internal/words"
)

// genre is the sort of writing that an item is about, such as a summary.
type genre struct {
	// names are stems.
	names []string
	// part is true of a title or a docstring, which a draft is only when the task says so.
	part bool
}

var genres = sync.OnceValue(func() []genre {
	var all []genre
	for _, list := range []string{"part", "genre"} {
		for _, names := range lists()[list] {
			g := genre{part: list == "part"}
			for name := range strings.SplitSeq(names, "/") {
				g.names = append(g.names, words.Stem(name))
			}
			all = append(all, g)
		}
	}
	return all
})

func (g genre) namedIn(p *prose) bool {
	return slices.ContainsFunc(g.names, func(name string) bool {
		return len(p.stems()[name]) > 0 || words.HasHan(name) && strings.Contains(p.text, name)
	})
}

func (q *quote) genre() genre {
	var text strings.Builder
	for _, c := range q.clausesThat(stated, wanted, banned) {
		for _, i := range q.telling(c.span) {
			text.WriteString(q.word(i))
			if q.tokens[i].Class != words.Han {
				text.WriteString(" ")
			}
		}
	}
	p := newProse(text.String()+" "+q.item.About, 0, nil)
	for _, g := range genres() {
		if g.namedIn(p) && (!g.part || !containsAny(q.masked, "subject of", "description of")) {
			return g
		}
	}
	return genre{}
}

// mayBe is false when the task asks for another sort of writing.
func (g genre) mayBe(d *draft) bool {
	if len(g.names) == 0 || g.namedIn(d.task) {
		return true
	}
	return !g.part && !slices.ContainsFunc(genres(), func(other genre) bool { return !other.part && other.namedIn(d.task) })
}
