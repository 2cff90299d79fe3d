package episode

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/heed-project/heed/contracts"
)

const fullFile = `permanent_memory:
  protocol: GLS-0223
  version: 1.0
  memory_id: PM-20260304-0007
  status: stable
  subject: {age_id: 007, persona_name: Scout, mood: {since: 3, tags: [a, "4"]}}
  relationship: {human_id: user, relationship_type: pair}
  human_side: {raw_expression: "别动生产库", intent: keep production safe}
  machine_side: {state_before: [ran migrations anywhere]}
  shared_experience: {event_summary: A migration hit production, turning_point: The rollback}
  hldp: {tree_path: ops/db}
  restore: {semantic_position: staging only, next_action: add a guard}
  integrity: {created_at: 2026-03-04, confirmed_by: [user, Scout], checksum: "md5:abc"}
origin: elsewhere
---
machine_state_record:
  factual: [context was cut]
  human_analogy: {label: forgetful, basis: the cut}
`

const minimalFile = `memory_min:
  subject: scout
  relationship: user
  event: The report was too long
  human: {expression: one page, emotion: tired, intent: less to read, tone: dry}
  machine: {before: [wrote ten pages], after: [writes one]}
  restore: {current_position: draft two, next_action: cut the appendix}
`

type failer interface{ Fatalf(string, ...any) }

func parseOne(t failer, text string) Record {
	records, err := Parse([]byte(text))
	if err != nil || len(records) != 1 {
		t.Fatalf("got %d records, %v, from:\n%s", len(records), err, text)
	}
	return records[0]
}

func expectRoundTrip(t failer, r Record) {
	for _, form := range []contracts.EpisodeForm{contracts.EpisodeFull, contracts.EpisodeMinimal} {
		text, err := Render(r, form)
		if err != nil {
			t.Fatalf("%v", err)
		}
		if back := parseOne(t, text); checksumOf(back) != checksumOf(r) {
			t.Fatalf("the %s form lost something:\n%s\n%s\n%s", form, encoded(r), encoded(back), text)
		}
	}
}

func expectHolds(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("no %q in:\n%s", phrase, text)
		}
	}
}

func TestBothFormsKeepWhatWasWritten(t *testing.T) {
	full, minimal := parseOne(t, fullFile), parseOne(t, minimalFile)
	text, _ := Render(full, "")
	expectHolds(t, text, `age_id: "007"`, `version: "1.0"`, "别动生产库", `mood: {"since": 3, "tags": ["a", "4"]}`, `origin: "elsewhere"`, `"md5:abc"`, `label: "forgetful"`)
	text, _ = Render(minimal, "")
	expectHolds(t, text, "memory_min:", `emotion: "tired"`, `    tone: "dry"`, `current_position: "draft two"`)
	text, _ = Render(full, contracts.EpisodeMinimal)
	expectHolds(t, text, `relationship: "user"`)
	expectRoundTrip(t, full)
	expectRoundTrip(t, minimal)
}

func TestAnyRecordSurvivesBothForms(t *testing.T) {
	text := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"", "null", "~", "yes", "1.0", " a\n\n b\n", "---", "*x", "a; b", "<<", "\u202e好\u0085", strings.Repeat("long  ", 40)}))
	rapid.Check(t, func(t *rapid.T) {
		var r Record
		for _, f := range fieldsOf(&r) {
			if strings.Contains(f.name, ".") && rapid.Bool().Draw(t, "filled") {
				values := rapid.SliceOfN(text, 0, 3).Draw(t, f.name)
				f.set(values)
			}
		}
		r.Memory.Subject.ID, r.Memory.Relationship.Human = "scout", "user"
		r.Memory.Shared.Event += "event"
		r.Machine.Facts = append(r.Machine.Facts, "fact")
		r.Heed.Corrections = []contracts.EpisodeCorrection{{
			Correction: text.Draw(t, "correction"), Changes: []contracts.EpisodeChange{{Field: "hldp.why", Was: []string{text.Draw(t, "was")}}},
		}}
		r.Heed.Extra = []contracts.EpisodeExtra{{Path: []string{text.Draw(t, "key")}, JSON: rapid.SampledFrom([]string{"1", `"x"`, "***", "null"}).Draw(t, "json")}}
		stamp(&r, checksumOf(r))
		expectRoundTrip(t, r)
	})
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	sealed := parseOne(t, minimalFile)
	stamp(&sealed, checksumOf(sealed))
	exported, _ := Render(sealed, "")
	for text, cause := range map[string]string{
		"":                                   "holds no episode",
		"- a":                                "must start with",
		"memory_min: [":                      "not YAML",
		"memory_min: {subject: a}":           "is empty",
		"memory_min: {event: {a: b}}":        "memory_min.event must be text",
		"memory_min: {event: a, event: b}":   "twice",
		"memory_min: {event: a}\nx: &x [*x]": "levels deep",
		"memory_min: {event: a}\nheed: {priority: P9}":                              "heed.priority",
		"memory_min: {event: a}\nmachine_state_record: {human_analogy: {label: b}}": "analogy needs facts",
		strings.Replace(fullFile, "status: stable", "status: final", 1):             "status is",
		strings.Replace(exported, "one page", "ten pages", 1):                       "checksum does not match",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.60q: got %v, want %q", text, err, cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(fullFile)
	f.Add(minimalFile)
	f.Add("memory_min: {event: &a x, more: [*a, 1, ~]}\nheed: {rest: {hldp.why: y}}")
	f.Fuzz(func(t *testing.T, text string) {
		records, _ := Parse([]byte(text))
		for _, r := range records {
			expectRoundTrip(t, r)
		}
	})
}
