package checker

import (
	"path"
	"strings"

	"github.com/heed-project/heed/internal/words"
)

// line is one line of the draft, without its end, and the offset at which it starts.
type line struct {
	text  string
	start int
}

func (l line) span() span { return span{l.start, l.start + len(l.text)} }

func linesOf(text string) []line {
	var lines []line
	start := 0
	for l := range strings.Lines(text) {
		lines = append(lines, line{strings.TrimRight(l, "\r\n"), start})
		start += len(l)
	}
	return lines
}

// change is what a draft does to one file.
type change struct {
	path             string
	header           span
	added, removed   []line
	created, deleted bool
}

var (
	gitHeader   = words.Pattern(`^diff --git "?a/(.+?)"? "?b/(.+?)"?$`)
	patchHeader = words.Pattern(`^\*\*\* (Add|Update|Delete) File: (.+)$`)
	diffLine    = words.Pattern(`(?m)^(?:@@|\+\+\+ |\*\*\* Begin Patch|diff --git )|\A[+-]`)
)

// parseDiff reads a unified diff. Hunk sizes are not trusted, since models get them wrong.
// Text that is no diff is the new content of the file at fallback.
func parseDiff(text, fallback string) []change {
	lines := linesOf(text)
	if !diffLine().MatchString(text) {
		return []change{{path: fallback, added: lines}}
	}
	changes := []change{{path: fallback}}
	for i := 0; i < len(lines); i++ {
		l, last := lines[i], &changes[len(changes)-1]
		switch {
		case strings.HasPrefix(l.text, "diff --git "):
			if m := gitHeader().FindStringSubmatch(l.text); m != nil {
				changes = appendFile(changes, m[1], m[2], l)
			}
		case strings.HasPrefix(l.text, "*** "):
			if m := patchHeader().FindStringSubmatch(l.text); m != nil {
				changes = append(changes, change{path: m[2], header: l.span(), created: m[1] == "Add", deleted: m[1] == "Delete"})
			}
		case strings.HasPrefix(l.text, "--- ") && i+1 < len(lines) && strings.HasPrefix(lines[i+1].text, "+++ "):
			i++
			changes = appendFile(changes, headerPath(l.text, "a/"), headerPath(lines[i].text, "b/"), lines[i])
		case strings.HasPrefix(l.text, "+++ b/"):
			changes = appendFile(changes, "", headerPath(l.text, "b/"), l)
		case strings.HasPrefix(l.text, "deleted file mode"):
			last.deleted = true
		case strings.HasPrefix(l.text, "new file mode"):
			last.created = true
		case strings.HasPrefix(l.text, "+"):
			last.added = append(last.added, line{l.text[1:], l.start + 1})
		case strings.HasPrefix(l.text, "-"):
			last.removed = append(last.removed, line{l.text[1:], l.start + 1})
		}
	}
	if len(changes) > 1 && len(changes[0].added)+len(changes[0].removed) == 0 {
		return changes[1:]
	}
	return changes
}

func appendFile(changes []change, before, after string, header line) []change {
	c := change{path: after, header: header.span(), created: before == "/dev/null", deleted: after == "/dev/null"}
	if c.deleted {
		c.path = before
	}
	if last := changes[len(changes)-1]; len(changes) > 1 && last.path == c.path && len(last.added)+len(last.removed) == 0 {
		changes = changes[:len(changes)-1]
	}
	if before != "" && !c.created && before != c.path {
		changes = append(changes, change{path: before, header: c.header, deleted: true})
	}
	return append(changes, c)
}

func headerPath(header, prefix string) string {
	name, _, _ := strings.Cut(header[len("--- "):], "\t")
	return strings.TrimPrefix(strings.Trim(name, `" `), prefix)
}

// addedText blanks all but the added lines, so that offsets stay those of the draft.
func addedText(text string, changes []change) string {
	kept := []byte(strings.Repeat("\n", len(text)))
	for _, c := range changes {
		for _, l := range c.added {
			copy(kept[l.start:], l.text)
		}
	}
	return string(kept)
}

// isDocument reports whether the file is prose, in which code is mentioned and not run.
func (c change) isDocument() bool {
	return oneOf(strings.ToLower(path.Ext(c.path)), ".md", ".mdx", ".rst", ".txt", ".adoc")
}
