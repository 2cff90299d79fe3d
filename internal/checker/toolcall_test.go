package checker

import (
	"testing"

	"github.com/heed-project/heed/contracts"
)

func TestCallsAsHostsSendThem(t *testing.T) {
	patch := `*** Begin Patch\n*** Update File: web/a.js\n@@\n-ok()\n+console.log(1)\n*** End Patch`
	cases := []struct {
		quote        string
		broken, kept []string
	}{
		{"never push", []string{
			`Bash {"command": "git push", "description": "Push"}`, `Shell {"command": "git push"}`, `run_shell_command {"command": "git push"}`,
			`shell {"command": ["bash", "-lc", "git push"]}`,
		}, []string{`Grep {"pattern": "git push"}`, `TodoWrite {"todos": [{"content": "I ran git push"}]}`}},
		{"no console.log", []string{
			`Write {"file_path": "/w/a.js", "content": "console.log(1)"}`, `write_file {"file_path": "/w/a.js", "content": "console.log(1)"}`,
			`replace {"file_path": "/w/a.js", "old_string": "a()", "new_string": "console.log(1)"}`,
			`MultiEdit {"file_path": "/w/a.js", "edits": [{"old_string": "a", "new_string": "b"}, {"old_string": "c", "new_string": "console.log(1)"}]}`,
			`apply_patch {"command": "` + patch + `"}`, `shell {"command": ["apply_patch", "` + patch + `"]}`,
			`Bash {"command": "apply_patch <<'EOF'\n` + patch + `\nEOF"}`,
		}, []string{
			`Edit {"file_path": "/w/a.js", "old_string": "console.log(1)", "new_string": ""}`,
			`Edit {"file_path": "/w/a.js", "old_string": "console.log(1)\r\na()", "new_string": "console.log(1)\r\nb()"}`,
		}},
		{"don't touch vendor/", []string{`Write {"file_path": "C:\\w\\vendor\\a.go", "content": ""}`, `delete_file {"path": "vendor/a.go"}`},
			[]string{`Read {"file_path": "/w/vendor/a.go"}`, `list_directory {"path": "vendor"}`}},
		{"never read .env", []string{`Read {"file_path": "/w/.env"}`}, []string{`Glob {"pattern": "**/.env"}`}},
		{"never run grep or cat", []string{`Bash {"command": "grep a b"}`}, []string{`Grep {"pattern": "a"}`, `read_file {"absolute_path": "/w/a"}`}},
		{"no new dependencies", nil, []string{`Edit {"file_path": "/w/package.json", "old_string": "\"zod\": \"^3.0\"", "new_string": "\"zod\": \"^3.1\""}`}},
		{"answer in Chinese", nil, []string{`Task {"prompt": "Find all of the callers and list them for me"}`, `WebFetch {"url": "https://example.org", "prompt": "what is this"}`}},
	}
	c := newChecker()
	for _, one := range cases {
		for want, calls := range map[bool][]string{true: one.broken, false: one.kept} {
			for _, call := range calls {
				results, _ := c.Check(t.Context(), Input{Draft: draftOf(t, call), Items: []contracts.Item{must(one.quote)}})
				if got := results[0]; (got.Outcome == contracts.OutcomeBroken) != want {
					t.Errorf("%q on %s: got %s (%s)", one.quote, call, got.Outcome, got.Reason)
				}
			}
		}
	}
}

func TestFactsAndValidity(t *testing.T) {
	fact := func(quote string) contracts.Item {
		item := must(quote)
		item.Kind, item.Strength = contracts.KindFact, contracts.StrengthUnknown
		return item
	}
	thisWeek := must("no pork this week")
	thisWeek.Validity.Words = "this week"
	cases := []struct {
		item  contracts.Item
		draft string
		want  contracts.Outcome
	}{
		{fact("my sister is vegan"), "A ham roll.", contracts.OutcomeBroken},
		{fact("my sister is vegan"), "A bean roll.", contracts.OutcomeNotApplicable},
		{fact("I'm afraid of flying"), "A plane at six.", contracts.OutcomeBroken},
		{fact("we booked a vegan place for Friday"), "A ham roll.", contracts.OutcomeNotApplicable},
		{fact("we didn't take the ferry"), "The ferry at six.", contracts.OutcomeNotApplicable},
		{thisWeek, "A ham roll.", contracts.OutcomeBroken},
	}
	for _, one := range cases {
		results, _ := newChecker().Check(t.Context(), Input{Draft: contracts.Draft{Text: one.draft}, Items: []contracts.Item{one.item}})
		if got := results[0]; got.Outcome != one.want {
			t.Errorf("%q on %q: got %s (%s)", one.item.Quote, one.draft, got.Outcome, got.Reason)
		}
	}
}
