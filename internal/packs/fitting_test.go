package packs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const ownWishes = `wishes:
  garden:
    when: garden
    directions:
      eat: {say: Grow food., looks_like: Beds.}
      sit: {say: Make a place to sit., looks_like: A bench.}
      bees: {say: Draw wildlife., looks_like: A meadow.}
    questions:
      - ask: How much work?
        options:
          - {for: eat, say: Daily}
          - {for: [sit, bees], say: Little}
`

func TestOwnFittingFile(t *testing.T) {
	load := func(text string) (*Set, error) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "home.fitting.yaml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return Load(dir)
	}
	set, err := load(ownWishes)
	if err != nil {
		t.Fatal(err)
	}
	if got := set.VagueWish("a nicer garden").Guesses("zh"); got.Directions[0].Text != "Grow food." || got.Questions[0].Options[1].For[1] != "d3" {
		t.Errorf("got %+v", got)
	}
	if _, err := load(strings.Replace(ownWishes, "for: eat", "for: swim", 1)); err == nil || !strings.Contains(err.Error(), `yaml:11: garden has no direction "swim"`) {
		t.Errorf("got %v", err)
	}
}

func FuzzFittingFile(f *testing.F) {
	f.Add(ownWishes)
	f.Fuzz(func(t *testing.T, text string) {
		read := &shelf{}
		if read.addWishes("fitting.yaml", []byte(text)) != nil {
			return
		}
		for _, wish := range read.wishes {
			if count := len(wish.Guesses("en").Directions); count < 3 || count > 5 {
				t.Errorf("%d directions", count)
			}
		}
	})
}
