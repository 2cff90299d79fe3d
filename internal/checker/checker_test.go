package checker

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

var wednesday = time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)

var shippedPacks = sync.OnceValue(func() *packs.Set {
	set, err := packs.Load("")
	if err != nil {
		panic(err)
	}
	return set
})

func newChecker() *Checker { return &Checker{Packs: shippedPacks()} }

func must(quote string) contracts.Item {
	return contracts.Item{
		ID: "1.1", Quote: quote, Source: contracts.Source{SaidAt: wednesday},
		Tags: contracts.Tags{Kind: contracts.KindConstraint, Strength: contracts.StrengthMust},
	}
}

// script is one item and the drafts held against it. In a file of testdata:
//
//	> the item's words, or "~" for a soft item
//	task: what the drafts that follow are for
//	broken: a reply
//	kept command: a draft on another surface, where kept is anything but broken
//	met edit a/b.go: +an added line\n-a removed one
type script struct {
	item  contracts.Item
	cases []scripted
}

type scripted struct {
	line int
	want string
	in   Input
}

func readScripts(t testing.TB, file string) []script {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var scripts []script
	var task string
	for n, l := range strings.Split(strings.ReplaceAll(string(data), `\t`, "\t"), "\n") {
		l = strings.ReplaceAll(l, `\n`, "\n")
		head, text, _ := strings.Cut(l, ": ")
		switch fields := strings.Fields(head); {
		case l == "" || l[0] == '#':
		case l[0] == '>' || l[0] == '~':
			item := must(l[2:])
			if l[0] == '~' {
				item.Kind, item.Strength = contracts.KindPreference, contracts.StrengthPrefer
			}
			scripts, task = append(scripts, script{item: item}), ""
		case head == "task":
			task = text
		default:
			last := &scripts[len(scripts)-1]
			in := Input{Draft: contracts.Draft{Text: text}, Task: task, Items: []contracts.Item{last.item}}
			if len(fields) > 1 {
				in.Draft.Surface = contracts.Surface(fields[1])
			}
			if len(fields) > 2 {
				in.Draft.Text = "--- a/" + fields[2] + "\n+++ b/" + fields[2] + "\n@@ -1 +1 @@\n" + text + "\n"
			}
			last.cases = append(last.cases, scripted{n + 1, fields[0], in})
		}
	}
	return scripts
}

func scriptFiles(t testing.TB) []string {
	t.Helper()
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no scripts: %v", err)
	}
	return files
}

func TestScripts(t *testing.T) {
	c := newChecker()
	for _, file := range scriptFiles(t) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			for _, s := range readScripts(t, file) {
				for _, one := range s.cases {
					results, _ := c.Check(t.Context(), one.in)
					got := results[0]
					if string(got.Outcome) != one.want && (one.want != "kept" || got.Outcome == contracts.OutcomeBroken) {
						t.Errorf("%s:%d: %q on %q: want %s, got %s (%s) from %q", file, one.line, s.item.Quote, one.in.Draft.Text, one.want, got.Outcome, got.Reason, c.Explain(s.item))
					}
				}
			}
		})
	}
}
