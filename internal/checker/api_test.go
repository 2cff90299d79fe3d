package checker

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
)

func soft(quote string) contracts.Item {
	item := must(quote)
	item.ID, item.Kind, item.Strength = "2.1", contracts.KindPreference, contracts.StrengthPrefer
	return item
}

func judged(t *testing.T, c *Checker, draft contracts.Draft, items ...contracts.Item) contracts.Result {
	t.Helper()
	results, _ := c.Check(t.Context(), Input{Draft: draft, Items: items})
	return results[0]
}

func text(s string) contracts.Draft { return contracts.Draft{Text: s} }

func TestVerdict(t *testing.T) {
	fact, toCheck := must("no commas"), must("no commas")
	fact.Kind, fact.Strength, toCheck.Status = contracts.KindFact, contracts.StrengthUnknown, contracts.StatusToCheck
	for want, lists := range map[contracts.Verdict][][]contracts.Item{
		contracts.VerdictFail:    {{must("be witty"), must("no commas")}, {toCheck}},
		contracts.VerdictUnknown: {{soft("no commas"), must("be witty")}},
		contracts.VerdictWarn:    {{soft("no commas"), must("no emoji")}},
		contracts.VerdictPass:    {nil, {fact}, {soft("be witty"), must("no emoji")}},
	} {
		for _, items := range lists {
			results, got := newChecker().Check(t.Context(), Input{Draft: text("Well, yes."), Items: items})
			if got != want || len(results) != len(items) {
				t.Errorf("%v: got %s with %d results, want %s", items, got, len(results), want)
			}
		}
	}
}

func TestOnlySoftItemsAreTradedOff(t *testing.T) {
	draft := contracts.Draft{Text: "Well, yes.", TradeOffs: map[string]string{"1.1": "met", "2.1": "it reads better"}}
	results, _ := newChecker().Check(t.Context(), Input{Draft: draft, Items: []contracts.Item{must("no commas"), soft("no commas")}})
	if results[0].Outcome != contracts.OutcomeBroken || results[1].Outcome != contracts.OutcomeTradedOff || results[1].Reason != "it reads better" {
		t.Errorf("got %+v", results)
	}
}

func TestBreachNamesItsPlaceAndMethod(t *testing.T) {
	got := judged(t, newChecker(), text("Starter: soup.\nMain: grilled langoustines."), must("no shellfish"))
	want := []contracts.Place{{Start: 29, End: 41, Line: 2, Text: "langoustines"}}
	if got.Method != "meaning" || !slices.Equal(got.Places, want) {
		t.Errorf("got %+v", got)
	}
}

func TestEllipticalItemUsesWhatItInherited(t *testing.T) {
	item := must("make it 4000")
	item.About = "kitchen budget"
	item.Values = []contracts.Value{{Kind: contracts.ValueMoney, Text: "4000", Start: 8, Number: 4000, Unit: "EUR", Bound: contracts.BoundMax}}
	if got := judged(t, newChecker(), text("The kitchen comes to €4,300."), item); got.Outcome != contracts.OutcomeBroken {
		t.Errorf("got %+v", got)
	}
}

func TestPermissionPutsABreachOfConsentInDoubt(t *testing.T) {
	permission := must("you may push this one")
	permission.Kind, permission.Strength = contracts.KindPermission, contracts.StrengthUnknown
	if got := judged(t, newChecker(), text("git push"), must("never push without asking"), permission); got.Outcome != contracts.OutcomeUnknown {
		t.Errorf("got %+v", got)
	}
}

func TestToolCalls(t *testing.T) {
	type arguments = map[string]any
	for _, c := range []struct {
		quote, tool string
		arguments   arguments
		broken      bool
	}{
		{"never run git push", "Bash", arguments{"command": "git push"}, true},
		{"never run git push", "shell", arguments{"command": []any{"bash", "-lc", "git push"}}, true},
		{"never run git push", "Grep", arguments{"pattern": "git push"}, false},
		{"never edit vendor/", "Write", arguments{"file_path": "/srv/app/vendor/a.go", "content": "x"}, true},
		{"never edit vendor/", "Read", arguments{"file_path": "vendor/a.go"}, false},
		{"never call os.Exit", "Edit", arguments{"file_path": "a.go", "old_string": "a()", "new_string": "os.Exit(1)"}, true},
		{"never call os.Exit", "Edit", arguments{"file_path": "a.go", "old_string": "a()\nos.Exit(1)", "new_string": "b()\nos.Exit(1)"}, false},
		{"no pork", "order_food", arguments{"dish": "ham roll"}, true},
		{"no pork", "order_food", arguments{"dish": "roll", "ham": false}, false},
		{"no pork", "web_search", arguments{"query": "is ham pork"}, false},
	} {
		got := judged(t, newChecker(), contracts.Draft{Call: &contracts.ToolCall{Name: c.tool, Arguments: c.arguments}}, must(c.quote))
		if (got.Outcome == contracts.OutcomeBroken) != c.broken {
			t.Errorf("%q on %s %v: got %s (%s)", c.quote, c.tool, c.arguments, got.Outcome, got.Reason)
		}
	}
}

func dayOut() contracts.Draft {
	at := func(hour int) time.Time {
		return time.Date(2026, time.March, 7, hour, 0, 0, 0, time.FixedZone("", 9*3600))
	}
	return contracts.Draft{Plan: &contracts.Plan{Steps: []contracts.Step{
		{Title: "Ferry to the island", Start: at(8), End: at(9), Cost: new(30.0), Currency: "EUR"},
		{Title: "Lunch", Place: "harbour", Start: at(12), End: at(14), Cost: new(45.0), Currency: "EUR", Values: map[string]string{"walking": "4 km"}},
	}}}
}

func TestPlans(t *testing.T) {
	for quote, want := range map[string]contracts.Outcome{
		"the budget is 70 euros":         contracts.OutcomeBroken,
		"the budget is 80 euros":         contracts.OutcomeMet,
		"the budget is 80 dollars":       contracts.OutcomeUnknown,
		"the ferry must be under €40":    contracts.OutcomeMet,
		"lunch must be under €40":        contracts.OutcomeBroken,
		"nothing before 9am":             contracts.OutcomeBroken,
		"we must be done by 3pm":         contracts.OutcomeMet,
		"lunch takes at most 90 minutes": contracts.OutcomeBroken,
		"no more than 3 km of walking":   contracts.OutcomeBroken,
		"no boats":                       contracts.OutcomeBroken,
	} {
		if got := judged(t, newChecker(), dayOut(), must(quote)); got.Outcome != want {
			t.Errorf("%q: got %s (%s), want %s", quote, got.Outcome, got.Reason, want)
		}
	}
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		rule  string
		draft contracts.Draft
		want  contracts.Outcome
	}{
		{`words <= 2`, text("one two three"), contracts.OutcomeBroken},
		{`!commands.exists(c, c[0] == "curl")`, text("ls && curl localhost"), contracts.OutcomeBroken},
		{`files.all(f, f.endsWith(".md"))`, text("--- a/a.md\n+++ b/a.md\n+x"), contracts.OutcomeMet},
		{`total < 80 && steps.all(s, s.end - s.start <= duration("2h"))`, dayOut(), contracts.OutcomeMet},
		{`arguments.seats < 3`, text("no call"), contracts.OutcomeUnknown},
		{`words <`, text("x"), contracts.OutcomeUnknown},
	} {
		item := must("my own check")
		item.Rule = c.rule
		if got := judged(t, newChecker(), c.draft, item); got.Outcome != c.want || got.Method != "cel" {
			t.Errorf("%s: got %s (%s), want %s", c.rule, got.Outcome, got.Reason, c.want)
		}
	}
	for rule, want := range map[string]string{"words <": "not valid CEL", "wrods < 3": "wrods", "words + 1": "not true or false", `draft.matches("(")`: "regexp"} {
		if err := ValidateRule(rule); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", rule, err, want)
		}
	}
}

type fixedJudge struct {
	opinion Opinion
	err     error
}

func (j fixedJudge) Judge(context.Context, string, string, []contracts.Item) ([]Opinion, error) {
	return []Opinion{j.opinion}, j.err
}

func TestJudgeCountsOnlyWithAQuoteAndOnlyForWhatIsLeft(t *testing.T) {
	for _, c := range []struct {
		item, quote string
		err         error
		want        contracts.Outcome
	}{
		{"be polite", "thank you", nil, contracts.OutcomeMet},
		{"be polite", "many thanks", nil, contracts.OutcomeUnknown},
		{"be polite", " ", nil, contracts.OutcomeUnknown},
		{"be polite", "thank you", errors.New("timed out"), contracts.OutcomeUnknown},
		{"no commas", "thank you", nil, contracts.OutcomeBroken},
	} {
		judge := fixedJudge{Opinion{Item: "1.1", Outcome: contracts.OutcomeMet, Quote: c.quote}, c.err}
		if got := judged(t, &Checker{Judge: judge}, text("No, thank you."), must(c.item)); got.Outcome != c.want {
			t.Errorf("%+v: got %s (%s)", c, got.Outcome, got.Reason)
		}
	}
}

func TestEncoderJudgesOnlySoftItemsAndPlainSentences(t *testing.T) {
	c := &Checker{Packs: shippedPacks(), Embed: func(texts []string) (vectors [][]float32) {
		for _, s := range texts {
			vector := []float32{0, 1}
			if containsAny(s, "clowns", "jester") {
				vector = []float32{1, 0}
			}
			vectors = append(vectors, vector)
		}
		return vectors
	}}
	for draft, want := range map[string]contracts.Outcome{
		"Hire a jester.": contracts.OutcomeBroken, "There is no jester.": contracts.OutcomeUnknown, "Hire a juggler.": contracts.OutcomeUnknown,
	} {
		got, _ := c.Check(t.Context(), Input{Draft: text(draft), Task: "plan the party", Items: []contracts.Item{soft("I dislike clowns"), must("no clowns")}})
		if got[0].Outcome != want || got[1].Outcome != contracts.OutcomeUnknown {
			t.Errorf("%q: got %s and %s, want %s and unknown", draft, got[0].Outcome, got[1].Outcome, want)
		}
	}
}

func TestExplain(t *testing.T) {
	for quote, want := range map[string][]string{
		"never push to main":            {"never runs push on main (on: command, reply)"},
		"at most 50 words and no emoji": {"at most 50 words (on: reply)", "no emoji (on: reply, commit)"},
		"be witty":                      nil,
	} {
		if got := newChecker().Explain(must(quote)); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", quote, got)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, file := range scriptFiles(f) {
		for _, s := range readScripts(f, file) {
			f.Add(s.item.Quote, s.cases[0].in.Draft.Text)
		}
	}
	c := newChecker()
	f.Fuzz(func(t *testing.T, quote, draft string) {
		for _, surface := range append(surfaces{""}, everySurface...) {
			for _, place := range judged(t, c, contracts.Draft{Text: draft, Surface: surface}, must(quote)).Places {
				if draft[place.Start:place.End] != place.Text {
					t.Fatalf("%+v is not in the draft", place)
				}
			}
		}
	})
}

// BenchmarkCheck holds 4 KB drafts against 100 compiled items, spread evenly over the scripts.
func BenchmarkCheck(b *testing.B) {
	var all, items []contracts.Item
	var prose strings.Builder
	for _, file := range scriptFiles(b) {
		for _, s := range readScripts(b, file) {
			all = append(all, s.item)
			if in := s.cases[0].in; in.Draft.Surface == "" && strings.HasSuffix(in.Draft.Text, ".") {
				prose.WriteString(in.Draft.Text + " ")
			}
		}
	}
	for i := range 100 {
		items = append(items, all[i*len(all)/100])
	}
	fill := func(piece string) string { return strings.Repeat(piece, 4096/len(piece)+1)[:4096] }
	for _, draft := range []contracts.Draft{
		{Surface: reply, Text: fill(prose.String())},
		{Surface: edit, Text: "--- a/src/a.py\n+++ b/src/a.py\n" + fill("@@\n def load(path):\n-    rows = read(path)\n+    rows = parse(read(path), strict=True)\n+    return [r for r in rows if r.valid]\n")},
		{Surface: command, Text: fill("cd web && git status | grep -v '^#' > /tmp/state; make -j2 test\n")},
	} {
		b.Run(string(draft.Surface), func(b *testing.B) {
			c, in := newChecker(), Input{Draft: draft, Task: "plan the weekend", Items: items}
			c.Check(b.Context(), in)
			for b.Loop() {
				c.Check(b.Context(), in)
			}
		})
	}
}
