package relevance

import (
	"slices"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

func TestTheRelevantItemComesFirstWithNoWordShared(t *testing.T) {
	set, err := packs.Load("")
	if err != nil {
		t.Fatal(err)
	}
	quotes := []string{"I can't eat gluten", "indent the code with tabs", "I get airsick on planes", "墙面要刷成白色", "我对花生过敏"}
	items := make([]contracts.Applied, len(quotes))
	for i, quote := range quotes {
		items[i].Quote = quote
	}
	ranker := &Ranker{Packs: set}
	for task, want := range map[string]int{"bake some bread": 0, "write a Python function": 1, "book a flight": 2, "挑一款油漆": 3} {
		if scores := ranker.Score(task, items); slices.Index(scores, slices.Max(scores)) != want {
			t.Errorf("%q scores %.2f, want %q first", task, scores, quotes[want])
		}
	}
}
