package ledger_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// TestScripts plays the files in testdata. The README there explains their words.
func TestScripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	if len(files) == 0 {
		t.Fatal("there are no scripts")
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			lines := parseScript(t, file)
			for len(lines) > 0 {
				if lines[0].verb != "case" {
					t.Fatalf("%s:%d: a case must come first", file, lines[0].number)
				}
				end := 1
				for end < len(lines) && lines[end].verb != "case" {
					end++
				}
				t.Run(lines[0].text, func(t *testing.T) { (&player{T: t, world: newWorld(), file: file}).play(lines[1:end]) })
				lines = lines[end:]
			}
		})
	}
}

// line is `verb "target", option, option: text`, with the indented lines below it.
type line struct {
	number             int
	verb, target, text string
	options            []string
	below              []line
}

func parseScript(t *testing.T, file string) (lines []line) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for i, raw := range strings.Split(string(data), "\n") {
		text := strings.TrimSpace(raw)
		if text == "" || text[0] == '#' {
			continue
		}
		l := line{number: i + 1, text: strings.TrimPrefix(text, "| ")}
		if text[0] != '|' {
			head, rest, _ := strings.Cut(text+" ", ": ")
			parts := list(head)
			l.verb, l.target = quoteIn(parts[0])
			l.options, l.text = parts[1:], strings.ReplaceAll(strings.TrimSpace(rest), `\n`, "\n")
		}
		if raw[0] == ' ' {
			lines[len(lines)-1].below = append(lines[len(lines)-1].below, l)
		} else {
			lines = append(lines, l)
		}
	}
	return lines
}

// list cuts a text at the commas outside quotes.
func list(text string) (parts []string) {
	if text == "none" {
		return nil
	}
	quoted := false
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { quoted = quoted != (r == '"'); return r == ',' && !quoted }) {
		parts = append(parts, strings.TrimSpace(part))
	}
	return parts
}

// quoteIn parts a phrase into its own words and those in quotes.
func quoteIn(phrase string) (own, quoted string) {
	before, rest, _ := strings.Cut(phrase, `"`)
	quoted, after, _ := strings.Cut(rest, `"`)
	return strings.Join(strings.Fields(before+after), " "), quoted
}

func coded(phrase string) string { return strings.ReplaceAll(phrase, " ", "_") }

func plain[T ~string](code T) string { return strings.ReplaceAll(string(code), "_", " ") }

type player struct {
	*testing.T
	*world
	file    string
	at      line
	set     ledger.Set
	answers []contracts.ApplyResponse
}

func (p *player) play(lines []line) {
	verbs := map[string]func(line){
		"say": p.say, "read again": p.reread, "correct": p.correction, "refused": p.refused, "answer": p.choose,
		"decide": p.decide, "to verify": p.toVerify, "apply": p.apply, "checked": p.checked,
		"in force": p.inForce, "item": p.item, "questions": p.questions, "signals": p.expectSignals, "change": p.change,
		"decisions": p.decisions, "unread": p.unread, "gives": p.gives, "left out": p.leftOut, "omitted": p.omitted,
		"prompt": p.prompt, "basis": p.basis, "carries": p.carries,
	}
	for _, p.at = range lines {
		if verbs[p.at.verb] == nil {
			p.fail("there is no verb %q", p.at.verb)
		}
		verbs[p.at.verb](p.at)
	}
}

func (p *player) fail(format string, args ...any) {
	p.Helper()
	p.Fatalf("%s:%d: "+format, append([]any{p.file, p.at.number}, args...)...)
}

func (p *player) same(got, want []string) {
	p.Helper()
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		p.fail("got %q, want %q", got, want)
	}
}

// id finds the one item, decision or open check that holds some words.
func (p *player) id(words string) string {
	var ids []string
	for _, it := range p.Items() {
		if strings.Contains(it.Quote, words) {
			ids = append(ids, it.ID)
		}
	}
	for _, f := range p.history {
		switch entry := f.Step.Entry; {
		case entry.Decision != nil && strings.Contains(entry.Decision.Choice, words):
			ids = append(ids, ledger.ID(ledger.PrefixDecision, entry.Seq, 1))
		case entry.OpenCheck != nil && strings.Contains(entry.OpenCheck.Text, words):
			ids = append(ids, ledger.ID(ledger.PrefixCheck, entry.Seq, 1))
		}
	}
	if len(ids) != 1 {
		p.fail("%q names %d records %q, and not one", words, len(ids), ids)
	}
	return ids[0]
}

// named turns each `"words" more` of a list into `ID more`.
func (p *player) named(text string) (phrases []string) {
	for _, phrase := range list(text) {
		own, words := quoteIn(phrase)
		phrases = append(phrases, strings.TrimSpace(p.id(words)+" "+own))
	}
	return phrases
}

func (p *player) time(text string) time.Time {
	for _, layout := range []string{time.DateOnly, "2006-01-02 15:04", "2006-01-02 15:04 -07:00"} {
		if t, err := time.Parse(layout, text); err == nil {
			return t
		}
	}
	p.fail("%q is no time", text)
	return time.Time{}
}

// scoped takes in a phrase such as "place Lisbon", and reports whether it was one.
func scoped(scope *contracts.Scope, name, value string) bool {
	if !slices.Contains([]string{"matter", "place", "path", "channel", "thing"}, name) {
		return false
	}
	if *scope == nil {
		*scope = contracts.Scope{}
	}
	(*scope)[name] = value
	return true
}
