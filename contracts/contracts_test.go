package contracts_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
)

func TestAsOfOnTheWire(t *testing.T) {
	for sent, want := range map[string]string{
		`0`: `,"as_of":0`, `12`: `,"as_of":12`, `"12"`: `,"as_of":12`, `null`: ``, `""`: ``,
		`"2026-05-04T09:00:00.5+02:00"`: `,"as_of":"2026-05-04T09:00:00.5+02:00"`,
	} {
		var situation contracts.Situation
		err := json.Unmarshal([]byte(`{"as_of":`+sent+`}`), &situation)
		if got, _ := json.Marshal(situation); err != nil || string(got) != `{"task":""`+want+`}` {
			t.Errorf("%s gave %s, %v", sent, got, err)
		}
	}
	for _, sent := range []string{`-1`, `1.5`, `9223372036854775808`, `"May"`, `"2026-05-04"`, `true`, `{}`} {
		if err := json.Unmarshal([]byte(sent), new(contracts.AsOf)); err == nil || !strings.Contains(err.Error(), "as_of") {
			t.Errorf("%s gave %v", sent, err)
		}
	}
}

func FuzzParseAsOf(f *testing.F) {
	for _, text := range []string{"", "7", "2026-05-04T09:00:00Z", "2026-05-04T09:00:00+24:00", "0001-01-01T00:00:00Z"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := contracts.ParseAsOf(text)
		if err != nil || text == "" {
			return
		}
		var again contracts.AsOf
		data, err := json.Marshal(parsed)
		if err != nil || json.Unmarshal(data, &again) != nil || !again.Time.Equal(parsed.Time) || parsed.IsZero() {
			t.Fatalf("%q gave %s, %v", text, data, err)
		}
	})
}

func TestSpaceNames(t *testing.T) {
	for _, name := range []string{"a", "0", "My_space-2", strings.Repeat("a", 64)} {
		if err := contracts.ValidateSpace(name); err != nil {
			t.Error(err)
		}
	}
	for _, name := range []string{"", "-a", "a.b", "a b", "a/b", "*", ">", "a\n", "café", strings.Repeat("a", 65)} {
		if contracts.ValidateSpace(name) == nil {
			t.Errorf("%q was taken", name)
		}
	}
}
