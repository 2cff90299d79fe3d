package packs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const kilnNeeds = `needs:
  firing:
    when: fire the kiln
    fields:
      cone:
        given_by: {words: cone}
        ask: Which cone?
        why: It sets the heat.
        options:
          a: {say: Fire to cone 6., cost: softer ware}
          b: {say: Fire to cone 10., cost: more gas}
        recommend: a
        default: Nothing is fired.
`

func loadSheet(t *testing.T, name, text string) (*Set, error) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(dir)
}

func TestAUsersSheetAddsNeedsAndReplacesConstants(t *testing.T) {
	plain, _ := Load("")
	set, err := loadSheet(t, "kiln.needs.yaml", kilnNeeds+"night_flight: {base: 20, per_hour: 5, after_hours: 0, least: 0, most: 90, night_from: 23, night_until: 6}")
	if err != nil {
		t.Fatal(err)
	}
	if needs := set.Needs("Please fire the kiln"); len(needs) != 1 || needs[0].Fields[0].Ask.In("zh") != "Which cone?" {
		t.Errorf("got the needs %v", needs)
	}
	if set.NightFlight().Base != 20 || plain.NightFlight().Base != 30 || set.Digest() == plain.Digest() {
		t.Errorf("got %v and the digest %s", set.NightFlight(), set.Digest())
	}
}

func TestAFaultySheetIsRefusedWithItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"recommend: a", "recommend: z", ":5: firing.cone must recommend"},
		{"words: cone", "categories: glazes", `:6: no pack has "glazes"`},
		{"words: cone", "values: heat", `:6: unknown value "heat"`},
		{"words: cone", "match: '('", ":6: error parsing regexp"},
		{", cost: more gas", "", ":11: option b needs say and cost"},
		{"why: It sets the heat.", "why: {fr: La chaleur.}", `:8: unknown language "fr"`},
		{"when: fire the kiln", "things: kiln", `:2: "firing" needs when`},
		{"needs:\n", "night_flight: {base: 1}\nneeds:\n", ":1: night_flight needs"},
		{"ask: Which", "ask: a: Which", ":7: "},
	} {
		if _, err := loadSheet(t, "needs.yaml", strings.Replace(kilnNeeds, c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), "needs.yaml"+c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

func TestShippedQuestionsAreInBothLanguages(t *testing.T) {
	set, err := Load("")
	if err != nil || len(set.needs) == 0 {
		t.Fatal("no needs were loaded:", err)
	}
	for _, need := range set.needs {
		for _, field := range need.Fields {
			texts := []Wording{field.Ask, field.Why, field.Default}
			for _, answer := range field.Answers {
				texts = append(texts, answer.Say, answer.Cost)
			}
			for _, text := range texts {
				if len(text) != 2 {
					t.Errorf("%s has only %v", field.ID, text)
				}
			}
		}
	}
}

func FuzzParseSheet(f *testing.F) {
	f.Add(kilnNeeds)
	f.Add("night_flight: {base: 30}")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := parseSheet("needs.yaml", []byte(text)); err != nil && !strings.HasPrefix(err.Error(), "needs.yaml:") {
			t.Errorf("the error has no file and line: %v", err)
		}
	})
}
