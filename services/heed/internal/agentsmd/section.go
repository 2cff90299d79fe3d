package agentsmd

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
)

var errMarks = errors.New("it must have one " + beginMark + " line and then one " + endMark + " line, or neither")

// find returns the bytes from the start of the begin mark to the end of the end mark's line. Both are
// zero if there is no section. Marks in a code block are an example, and no marks.
func find(text string) (from, to int, err error) {
	var begins, ends []int
	at, fenced := 0, false
	for line := range strings.Lines(text) {
		switch bare := strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")); {
		case strings.HasPrefix(bare, "```") && strings.Count(bare, "```") == 1:
			fenced = !fenced && strings.Contains(text[at+len(line):], "```")
		case bare == beginMark && !fenced:
			begins = append(begins, at+strings.Index(line, beginMark))
		case bare == endMark && !fenced:
			ends = append(ends, at+len(line))
		}
		at += len(line)
	}
	switch {
	case len(begins)+len(ends) == 0:
		return 0, 0, nil
	case len(begins) != 1 || len(ends) != 1 || ends[0] <= begins[0]:
		return 0, 0, errMarks
	}
	return begins[0], ends[0], nil
}

// Insert puts a section in the place of a file's own, or else at its end. Every other byte stays.
func Insert(file, section string) (string, error) {
	if !utf8.ValidString(file) || strings.ContainsRune(file, 0) {
		return "", errors.New("it is not UTF-8; save it as that first")
	}
	newline := "\n"
	if strings.Contains(file, "\r\n") {
		newline = "\r\n"
	}
	section = strings.ReplaceAll(section, "\n", newline)
	from, to, err := find(file)
	switch {
	case err != nil:
		return "", err
	case to > 0:
		return file[:from] + section + file[to:], nil
	}
	for file != "" && !strings.HasSuffix(file, newline+newline) {
		file += newline
	}
	return file + section, nil
}

// Split takes the section out of a file's text. With marks that do not pair, the whole is ordinary text.
func Split(text string) (rest string, groups []Group) {
	from, to, err := find(text)
	if err != nil || to == 0 {
		return text, nil
	}
	groups = []Group{{}}
	for line := range strings.Lines(text[from:to]) {
		group := &groups[len(groups)-1]
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "#"):
			groups = append(groups, Group{})
		case strings.HasPrefix(line, groupMark):
			// A mark that was spoiled by hand leaves its lines with no limit.
			_ = json.Unmarshal([]byte(strings.TrimSuffix(line[len(groupMark):], "-->")), group)
		case line != "" && !strings.HasPrefix(line, "<!--"):
			group.Lines = append(group.Lines, strings.TrimPrefix(strings.TrimPrefix(line, "- "), "* "))
		}
	}
	return text[:from] + text[to:], groups
}

// Origins returns a function that finds the utterances of the items that a line was written from.
func Origins(items []contracts.Item) func(group Group, line string) []string {
	origins := map[string][]string{}
	for i := range items {
		it := &items[i]
		// The bare words find an item that has been retagged since.
		for _, key := range []string{groupOf(it).key() + line(it), harmless(it.Quote)} {
			if it.Life == contracts.LifeLasting {
				origins[key] = append(origins[key], it.Utterance)
			}
			if !it.Source.Corrected {
				break
			}
		}
	}
	return func(group Group, line string) []string {
		if found := origins[group.key()+line]; found != nil {
			return found
		}
		return origins[line]
	}
}
