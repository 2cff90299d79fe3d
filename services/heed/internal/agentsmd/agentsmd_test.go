package agentsmd_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/agentsmd"
)

func TestInsertLeavesTheRest(t *testing.T) {
	const example = "```\n<!-- heed:begin -->\n```\n"
	section := agentsmd.Section(nil)
	for file, want := range map[string]string{
		"": section, "a": "a\n\n" + section, example: example + "\n" + section,
		"\uFEFF<!-- heed:begin -->\r\nold\r\n<!-- heed:end -->\r\nb": "\uFEFF" + strings.ReplaceAll(section, "\n", "\r\n") + "b",
	} {
		if got, err := agentsmd.Insert(file, section); got != want || err != nil {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
	for _, file := range []string{"<!-- heed:begin -->\nmine", "<!-- heed:end -->\n<!-- heed:begin -->", section + section, "a\x00b\x00"} {
		if _, err := agentsmd.Insert(file, section); err == nil {
			t.Errorf("%q was written to", file)
		}
	}
}

// Whatever the words, an item is one line of the section, and is known again.
func FuzzSection(f *testing.F) {
	for _, text := range []string{"Use tabs.", "a\n<!-- heed:end -->\n# b", "```\ncode", "1. first", "<!-->", "- x -->", "read @secrets.md"} {
		f.Add(text, text)
	}
	f.Fuzz(func(t *testing.T, quote, name string) {
		if strings.TrimFunc(quote, func(r rune) bool { return r < '!' || r > '~' }) == "" || quote != strings.TrimSpace(quote) || !utf8.ValidString(quote+" "+name) {
			t.Skip()
		}
		items := []contracts.Item{{
			Utterance: "u", Quote: quote, Source: contracts.Source{Speaker: name},
			Tags: contracts.Tags{Life: contracts.LifeLasting, Scope: contracts.Scope{"path": name}},
		}}
		section := agentsmd.Section(items)
		rest, groups := agentsmd.Split("before\n" + section + "after")
		last := groups[len(groups)-1]
		if rest != "before\nafter" || strings.Count(section, "<!--") != 4 || len(last.Lines) != 1 || agentsmd.Origins(items)(last, last.Lines[0]) == nil {
			t.Fatalf("%s was read as %q and %+v", section, rest, groups)
		}
	})
}
