package ledger_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// answerBothWays gives the answer from a shortlist and that from the whole set, with the same scores.
func answerBothWays(t rapid.TB, l *ledger.Ledger, cohorts *ledger.Cohorts, task ledger.Task, request ledger.Request, scores []float32) contracts.ApplyResponse {
	answer := func(set ledger.Set) contracts.ApplyResponse {
		answer := ledger.Brief(ledger.Briefing{Set: set, Request: request, Relevance: func(items []contracts.Applied) (relevance []float64) {
			for _, it := range items {
				relevance = append(relevance, float64(scores[slices.Index(l.Items(), l.Item(it.ID))]))
			}
			return relevance
		}})
		answer.Basis = set.Basis("space")
		return answer
	}
	set, _ := cohorts.Shortlist(task, request, scores)
	short, whole := answer(set), answer(l.Applicable(task))
	if short.Basis != whole.Basis || short.Prompt != whole.Prompt || !maps.Equal(short.LeftOut, whole.LeftOut) {
		t.Fatalf("the shortlist gives %s %v\n%s\nand the whole set %s %v\n%s", short.Basis, short.LeftOut, short.Prompt, whole.Basis, whole.LeftOut, whole.Prompt)
	}
	if len(short.Items) > 0 && !reflect.DeepEqual(short.Items, whole.Items) || len(short.Omitted)+short.Unlisted != len(whole.Omitted) {
		t.Fatalf("the shortlist gives %+v\nand the whole set %+v", short, whole)
	}
	return short
}

func TestCohortsFollowEveryChange(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		w, mirror := newWorld(), ledger.New()
		cohorts := ledger.NewCohorts(mirror)
		for range rapid.IntRange(1, 30).Draw(t, "entries") {
			cohorts.Put(mirror.Put(anyEntry(t, w).Outcome.Items, nil))
			request := ledger.Request{Depth: pick(t, contracts.DepthFull, contracts.DepthQuick), Budget: pick(t, 0, 30, 60)}
			answerBothWays(t, mirror, cohorts, anyTask(t), request, make([]float32, len(mirror.Items())))
		}
	})
}

func TestAShortlistHoldsTheBestAndCountsTheRest(t *testing.T) {
	random, l := rand.New(rand.NewPCG(3, 4)), ledger.New()
	cohorts, items, scores := ledger.NewCohorts(l), make([]contracts.Item, 900), make([]float32, 900)
	for i := range items {
		items[i] = contracts.Item{
			ID: ledger.ID("", uint64(i+1), 1), Quote: fmt.Sprintf("the requirement with the number %03d", i), Status: contracts.StatusActive, Pinned: i == 7,
			Tags:   contracts.Tags{Strength: []contracts.Strength{contracts.StrengthMust, contracts.StrengthPrefer}[i%2]},
			Source: contracts.Source{Speaker: contracts.DefaultSpeaker},
		}
		if scores[i] = random.Float32(); i%3 == 0 {
			items[i].Scope = contracts.Scope{contracts.ScopePlace: "Oslo"}
		}
	}
	scores[7] = 0
	cohorts.Put(l.Put(items, nil))
	task := ledger.Task{Situation: contracts.Situation{Scope: contracts.Scope{contracts.ScopePlace: "Lima"}}}
	for _, budget := range []int{0, 100, 900} {
		short := answerBothWays(t, l, cohorts, task, ledger.Request{Budget: budget}, scores)
		if short.Items[0].ID != "8.1" || short.Unlisted == 0 {
			t.Errorf("under a budget of %d, %s is first and %d are unlisted", budget, short.Items[0].ID, short.Unlisted)
		}
	}
}
