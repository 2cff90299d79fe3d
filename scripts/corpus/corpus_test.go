package corpus

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

const sample = "u: [1 need must T|the {a|van} is \\[big\\]]\na: Fine [sic].\nu(Ada): [need bare T >1|smaller]\n"

func TestLabelsComeOutOfTheText(t *testing.T) {
	dialogues, err := Parse("sample", sample)
	want := []Turn{
		{Source: 'u', Text: "the van is [big]", Spans: []Span{{End: 16, ID: "1", Kind: "need", Strength: "must", Life: "T"}}, Marks: []Mark{{4, 7, 'a'}}},
		{Source: 'a', Text: "Fine [sic]."},
		{Source: 'u', Speaker: "Ada", Text: "smaller", Spans: []Span{{End: 7, Kind: "need", Strength: "bare", Life: "T", Links: []Link{{'>', "1"}}}}},
	}
	if err != nil || len(dialogues) != 1 || !reflect.DeepEqual(dialogues[0].Turns, want) {
		t.Errorf("got %+v, %v", dialogues, err)
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for line, cause := range map[string]string{
		"hello": "a turn starts", "u: [need T|x]": "no strength", "u: [fact|x]": "no life", "u: [drop -9|x]": "no earlier span",
		"u: [ask|x": "not closed", "u: x]": "stray", "u: [wish|x]": "unknown label",
	} {
		dialogues, err := Parse("f", "# note\n"+line)
		if len(dialogues) > 0 || err == nil || !strings.HasPrefix(err.Error(), "f:2: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v", line, err)
		}
	}
}

func TestTheCorpusParses(t *testing.T) {
	paths, _ := filepath.Glob("train/*.txt")
	if len(paths) == 0 {
		t.Fatal("there is no corpus")
	}
	for _, path := range paths {
		if _, err := Load(path); err != nil {
			t.Error(err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		dialogues, _ := Parse("f", text)
		for _, dialogue := range dialogues {
			for _, turn := range dialogue.Turns {
				for _, span := range turn.Spans {
					if span.Start >= span.End || span.End > len(turn.Text) {
						t.Fatalf("span %+v is outside %q", span, turn.Text)
					}
				}
			}
		}
	})
}
