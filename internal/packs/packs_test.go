package packs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/internal/words"
)

func load(t testing.TB, dir string) *Set {
	t.Helper()
	set, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func folderWith(t *testing.T, content string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "own.yaml"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestCategories(t *testing.T) {
	set := load(t, "")
	for _, c := range []struct{ text, has, lacks string }{
		{"two prawns", "shellfish,seafood,food", "meat"},
		{"the night ferry", "boat,transport", "flight"},
		{"smoked bacon", "pork,meat,animal product", "beef"},
		{"fried oyster mushrooms", "mushroom", "seafood"},
		{"crème brûlée", "dairy", "meat"},
		{"stress results mainly in errors", "causal claim", "food"},
		{"oat milk", "grain", "dairy"},
		{"anchovies and cookies", "fish,gluten", "pork"},
		{"一盘白灼虾", "shellfish,seafood", "meat"},
		{"订一家酒店", "hotel", "alcohol"},
		{"a week in Geneva", "switzerland,schengen,europe", "eu"},
		{"an Apple laptop", "Apple", "meat"},
		{"an apple", "fruit", "Apple"},
	} {
		got := set.Categories(c.text)
		for want := range strings.SplitSeq(c.has, ",") {
			if !slices.Contains(got, want) {
				t.Errorf("%q lacks %q: %v", c.text, want, got)
			}
		}
		if slices.Contains(got, c.lacks) || !slices.IsSorted(got) {
			t.Errorf("%q has %q or is unsorted: %v", c.text, c.lacks, got)
		}
	}
}

func TestThings(t *testing.T) {
	set := load(t, "")
	for text, want := range map[string]string{
		"Restaurants near the hotel":        "restaurant=Restaurants hotel=hotel",
		"景点附近找个宾馆":                          "sight=景点 hotel=宾馆",
		"dinner in a room by the cable car": "",
		"two buses from the train station":  "bus=buses",
	} {
		var got []string
		for _, m := range set.Things(text) {
			got = append(got, m.Kind+"="+text[m.Start:m.End])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

func TestUserPackExtendsTheShippedOnes(t *testing.T) {
	set := load(t, folderWith(t, `
things:
  kiln: [kiln, 窑]
knowledge:
  shellfish: {has: percebes/goose barnacle}
  a: {is: b}
  b: {is: a}
patterns:
  fire: {commands: kilnctl start}
`))
	if got := set.Categories("goose barnacles"); !slices.Contains(got, "seafood") || slices.Contains(got, "poultry") {
		t.Errorf("categories: %v", got)
	}
	if got := set.Categories("a"); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("a cycle gives %v", got)
	}
	if got := set.Things("rent a kiln"); len(got) != 1 || got[0].Kind != "kiln" {
		t.Errorf("things: %v", got)
	}
	if got := set.Patterns("fire", words.Tokens("fire")); len(got) != 1 || got[0].Meanings[0].Commands[0] != "kilnctl start" {
		t.Errorf("patterns: %v", got)
	}
}

func TestMissingFolderGivesTheShippedPacks(t *testing.T) {
	if len(load(t, filepath.Join(t.TempDir(), "absent")).Things("hotel")) != 1 {
		t.Error("hotel is unknown")
	}
}

func TestFaultyPackIsRefusedWithItsLine(t *testing.T) {
	for content, want := range map[string]string{
		"things:\n  a: b\n c: [\n":                        "own.yaml:2: ",
		"things: {a: b}\nknowlege: {}\n":                  `own.yaml:2: unknown section "knowlege"`,
		"knowledge:\n  a:\n    members: b\n":              `own.yaml:3: unknown field "members"`,
		"knowledge:\n  a: {has: b}\n  c: {is: nowhere}\n": `own.yaml:3: "c" refers to "nowhere"`,
		"knowledge:\n  a: {has: b}\n  a: {has: c}\n":      "own.yaml:3: the name",
		"knowledge:\n  a:\n    broad: maybe\n":            "own.yaml:3: want true or false",
		"patterns:\n  a:\n    code: '('\n":                "own.yaml:3: error parsing regexp",
		"patterns:\n  a:\n    files: '['\n":               "own.yaml:3: ",
		"patterns:\n  a: {also: b}\n":                     "own.yaml:2: pattern",
		"things:\n  a: {b: c}\n":                          "own.yaml:2: want text",
		"- a\n":                                           "own.yaml:1: want lines",
	} {
		if _, err := Load(folderWith(t, content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("knowledge:\n  a: {has: b/c, is: a}\nthings: {k: [x]}\npatterns: {p: {code: x}}\nunrelated: '-'")
	f.Fuzz(func(t *testing.T, content string) {
		parsed, err := parse("own.yaml", []byte(content))
		if err == nil {
			err = checkReferences([]*file{parsed})
		}
		if err != nil {
			if !strings.HasPrefix(err.Error(), "own.yaml:") {
				t.Fatalf("the error names no file: %v", err)
			}
			return
		}
		buildKnowledge([]*file{parsed}).index.find(content, words.Tokens(content))
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load(b, "")
	}
}

func BenchmarkLoadAndFirstUse(b *testing.B) {
	for b.Loop() {
		load(b, "").Categories("prawn")
	}
}
