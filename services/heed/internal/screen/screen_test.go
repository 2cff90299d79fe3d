package screen

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
)

func TestRowsInAPipeArePlainAndWhole(t *testing.T) {
	var out strings.Builder
	s := New(&out)
	s.Rows(Row(Name("1.1"), Bad("必须"), Plain("two\nlines")), Row(Name("12.1"), Good("a"), Plain("\x1b[2J")))
	s.Bar().Show("hidden", 1, 2)
	if want := "1.1   必须  two lines\n12.1  a     \\x1b[2J\n"; out.String() != want {
		t.Errorf("got %q", out.String())
	}
}

func TestTerminalLinesFitItsWidth(t *testing.T) {
	var out strings.Builder
	s := &Screen{out: &out, width: 40}
	s.Rows(Row(Name("1.1"), Plain(strings.Repeat("word 词语", 20))))
	bar := s.Bar()
	bar.Show(strings.Repeat("long ", 20), 1, 2)
	bar.Clear()
	for _, line := range strings.FieldsFunc(out.String(), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if lipgloss.Width(line) > 40 {
			t.Errorf("too wide: %q", line)
		}
	}
	if got := out.String(); !strings.Contains(got, "\x1b[36m1.1") || strings.Count(got, "word") != 20 || !strings.Contains(got, " 50%") {
		t.Errorf("got %q", got)
	}
}

func FuzzNothingSteersATerminal(f *testing.F) {
	f.Add("a\x1b]0;title\a\r\b\u009b\u202e\u2066\x7f\x9b")
	f.Add("a\x1b\u0085\u202e\u2028\x7f")
	f.Fuzz(func(t *testing.T, text string) {
		var out strings.Builder
		if err := New(&out).JSON(text); err != nil {
			t.Fatal(err)
		}
		var back string
		if err := json.Unmarshal([]byte(out.String()), &back); err != nil || utf8.ValidString(text) && back != text {
			t.Errorf("%q came back as %q: %v", text, back, err)
		}
		if shown := Harmless(text) + out.String(); !utf8.ValidString(shown) || strings.ContainsAny(shown, "\x1b\a\r\b\x7f\u009b\u202e\u2066") {
			t.Errorf("shown as %q", shown)
		}
	})
}
