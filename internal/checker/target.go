package checker

import (
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

var (
	namesCommit = words.Pattern(`\bcommits?\b|提交(?:信息|说明|消息|记录|都|时|里|必须)|每[个次条]提交`)
	namesEdit   = words.Pattern(`(?:^|\b(?:in|into|to|from|all|every|each)\s+(?:\w+\s+){0,2})(?:code|codebase|comments|docstrings?|docs|documentation|readme|files?|logs|log messages|strings|source files)\b|代码|注释|文档`)
	namesReply  = words.Pattern(`\b(?:repl(?:y|ies)|responses?|respond|answers?|chat|to me)\b|回复|回答`)
	namesAll    = words.Pattern(`\b(?:anywhere|everywhere|anything you write)\b`)
)

// surfacesNamed returns the surfaces that the words speak of, or else the given ones.
func (q *quote) surfacesNamed(otherwise ...contracts.Surface) surfaces {
	var text strings.Builder
	for _, c := range q.clausesThat(stated, wanted, banned) {
		if c.stance != stated || c.start == 0 || !oneOf(q.word(c.start), "it", "they", "its", "theyre") {
			text.WriteString(q.maskedIn(c.span) + "\n")
		}
	}
	said := text.String() + lowerASCII(q.item.About)
	var on surfaces
	if namesReply().MatchString(said) || strings.Contains(said, "summar") && !namesCommit().MatchString(said) {
		on = append(on, reply)
	}
	if namesEdit().MatchString(said) || q.item.Scope[contracts.ScopePath] != "" {
		on = append(on, edit)
	}
	if namesCommit().MatchString(said) {
		on = append(on, commit)
	}
	switch {
	case len(on) > 0:
		return on
	case namesAll().MatchString(said) && len(otherwise) > 1:
		return surfaces{reply, edit, commit}
	}
	return otherwise
}

// onProse adds a check of the words on each surface. One that is a demand on the whole text, such
// as its length, cannot be made of an edit, which shows only a part.
func (q *quote) onProse(method, says string, on surfaces, whole bool, judge func(*prose) finding) {
	genre, files, said := q.genre(), q.fileFilter(q.all()), q.text
	forReplies := namesReply().MatchString(q.masked)
	// A demand among words about software is most likely on code or commands.
	elsewhere := whole && !forReplies && q.technical() && len(genre.names) == 0
	if slices.Equal(on, surfaces{edit}) && whole {
		on = surfaces{reply, edit}
	}
	q.add(method, says, on, func(d *draft, surface contracts.Surface) finding {
		p := d.prose(surface)
		ownRequest := strings.Contains(d.task.text, said)
		switch {
		case surface == edit && whole:
			return unknown("an edit shows only a part of the text")
		case surface == reply && whole && d.call != nil:
			return unknown("a tool's arguments are not the text that this is about")
		case surface == edit:
			return d.inFiles(files, judge(p))
		case surface == reply && !ownRequest && whole && slices.Contains(on, edit) && !forReplies:
			return finding{}
		case surface == reply && !ownRequest && elsewhere:
			return unknown("this may not be about replies")
		case surface == reply && !ownRequest && !genre.mayBe(d):
			return unknown("the draft may not be the sort of writing that this is about")
		}
		return p.place(judge(p))
	})
}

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
