package checker

import (
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

var (
	indentation  = words.Pattern(`\b(tabs?)\b|\bspaces\b|\d-space\b|(制表符)|空格`)
	aboutIndent  = words.Pattern(`indent|缩进|\btabs\b.*\bspaces\b|\bspaces\b.*\btabs\b|^(?:\w+ ){1,2}tabs\W*$`)
	conventional = words.Pattern(`conventional commits?`)
	commitType   = words.Pattern(`^[a-z]+(?:\([^)]+\))?!?: \S|^(?:Merge|Revert) `)
)

// compileLayout reads rules of indentation, and of the form of a commit's subject.
func compileLayout(q *quote) {
	if m := conventional().FindStringIndex(q.masked); m != nil && q.stanceAt(q.tokensAt(m).start) != banned {
		q.take(q.clauseAt(q.tokensAt(m).start).span)
		q.onProse("format", "the subject has the form type(scope): summary", surfaces{commit}, true, func(p *prose) finding {
			if !commitType().MatchString(strings.TrimSpace(p.text)) {
				return broken("the subject is not of the form type(scope): summary")
			}
			return met("the subject names its type")
		})
	}
	m := indentation().FindStringSubmatchIndex(q.masked)
	if m == nil || !aboutIndent().MatchString(q.masked) {
		return
	}
	at, files := q.tokensAt(m), q.fileFilter(q.all())
	wrong, name := "\t", "a line indented with a tab"
	if (m[2] >= 0 || m[4] >= 0) != (q.stanceAt(at.start) == banned) {
		wrong, name = "  ", "a line indented with spaces"
	}
	// Some formats leave no choice.
	files.excepted = append(files.excepted, fileSet{name: "YAML, JSON, Go and make files", globs: []string{"*.yaml", "*.yml", "*.json", "Makefile", "*.mk", "*.go", "go.mod"}})
	q.take(q.all())
	q.add("format", "never adds "+name+files.String(), surfaces{edit}, func(d *draft, _ contracts.Surface) finding {
		return d.addedLines(files, name, func(text string) bool { return strings.HasPrefix(text, wrong) && strings.TrimSpace(text) != "" })
	})
}
