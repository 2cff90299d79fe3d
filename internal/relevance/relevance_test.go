package relevance

import (
	"slices"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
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

func TestAnIndexThatFollowedChangesScoresAsAFreshLookDoes(t *testing.T) {
	ranker, l := &Ranker{}, ledger.New()
	index := ranker.NewIndex()
	put := func(id, quote string, status contracts.Status) {
		index.Put(l.Put([]contracts.Item{{ID: id, Quote: quote, Status: status}}, nil))
	}
	put("1.1", "take the night train", contracts.StatusActive)
	put("2.1", "a window seat on the train", contracts.StatusActive)
	put("3.1", "no olives", contracts.StatusActive)
	put("4.1", "a quiet room", contracts.StatusActive)
	put("3.1", "no olives on the train", contracts.StatusActive)
	put("1.1", "take the night train", contracts.StatusEnded)

	const task = "order lunch for the train"
	items := l.Applicable(ledger.Task{}).Items
	index.Score(task, func(quick []float32) {
		if got, want := index.Pick(task, []int{1, 2, 3}, quick).Refine(items), ranker.Score(task, items); !slices.Equal(got, want) || got[1] <= got[2] {
			t.Errorf("the index gives %v, and a fresh look %v", got, want)
		}
	})
}

func TestASharedScanReachesEveryItem(t *testing.T) {
	ranker := &Ranker{}
	index, kinds := ranker.NewIndex(), []*profile{ranker.describe("take the night train"), ranker.describe("no olives"), ranker.describe("a quiet room")}
	for place := range 40_000 {
		index.add(&contracts.Item{}, *kinds[place%len(kinds)])
	}
	index.Score("book a sleeper", func(scores []float32) {
		if scores[0] <= scores[1] {
			t.Fatalf("the train scores %v, and the olives %v", scores[0], scores[1])
		}
		for place, score := range scores {
			if want := scores[place%len(kinds)]; score != want {
				t.Fatalf("place %d scores %v, and the same words elsewhere %v", place, score, want)
			}
		}
	})
}
