package ledger_test

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// TestMain fixes the seed. Flags such as -rapid.seed=0 -rapid.checks=20000 search further.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// afterEachEntry holds a property over random histories.
func afterEachEntry(t *testing.T, property func(*rapid.T, *world, folded)) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld()
		for range rapid.IntRange(1, 30).Draw(t, "entries") {
			property(t, w, anyEntry(t, w))
		}
	})
}

func TestEveryQuoteIsInItsUtterance(t *testing.T) {
	afterEachEntry(t, func(t *rapid.T, w *world, _ folded) {
		for _, it := range w.Items() {
			said := w.history[it.Source.Entry-1].Step.Entry.Utterance
			if said.Role != contracts.RoleUser || said.ID != it.Utterance || said.Text[it.Source.Start:it.Source.End] != it.Quote {
				t.Fatalf("%+v is not from %+v", it, said)
			}
		}
	})
}

func TestNothingStaysLiveBesideItsReplacement(t *testing.T) {
	afterEachEntry(t, func(t *rapid.T, w *world, _ folded) {
		live := 0
		for _, it := range w.Items() {
			if it.Status.Live() {
				live++
			}
			by := it.Relations.ReplacedBy
			if (by != "") != (it.Status == contracts.StatusReplaced) || by != "" && !slices.Contains(w.Item(by).Relations.Replaces, it.ID) {
				t.Fatalf("%s is %s, and replaced by %q", it.ID, it.Status, by)
			}
			for _, id := range it.Relations.Replaces {
				if old := w.Item(id); old.Relations.ReplacedBy != it.ID {
					t.Fatalf("%s replaces %s, which is %s by %q", it.ID, id, old.Status, old.Relations.ReplacedBy)
				}
			}
			for steps := 0; by != ""; steps, by = steps+1, w.Item(by).Relations.ReplacedBy {
				if steps > len(w.Items()) {
					t.Fatalf("the replacements of %s form a ring", it.ID)
				}
			}
		}
		if live != w.Live() {
			t.Fatalf("%d items are live, and %d are counted", live, w.Live())
		}
	})
}

func TestAnItemToCheckNeverReplacesOrHides(t *testing.T) {
	afterEachEntry(t, func(t *rapid.T, w *world, f folded) {
		for _, effect := range f.Outcome.Effects {
			if effect.Kind == contracts.EffectReplaced && w.Item(effect.By).Status == contracts.StatusToCheck {
				t.Fatalf("%s is to check, and replaced %s", effect.By, effect.ID)
			}
		}
		// Taking the items to check away must bring nothing else to light.
		firm := ledger.New()
		for _, it := range w.Items() {
			copied := *it
			if it.Status == contracts.StatusToCheck {
				copied.Status = contracts.StatusEnded
			}
			firm.Put([]contracts.Item{copied}, nil)
		}
		task := anyTask(t)
		shown := w.Applicable(task).Items
		for _, it := range firm.Applicable(task).Items {
			if !slices.ContainsFunc(shown, func(other contracts.Applied) bool { return other.ID == it.ID }) {
				t.Fatalf("%s is hidden by an item to check", it.ID)
			}
		}
	})
}

func TestEveryLiveItemIsAccountedFor(t *testing.T) {
	afterEachEntry(t, func(t *rapid.T, w *world, _ folded) {
		budget := rapid.SampledFrom([]int{0, 1, 14, 20, 26, 33, 41, 50, 64, 90, 150}).Draw(t, "budget")
		answer, set := w.brief(anyTask(t), pick(t, contracts.DepthFull, contracts.DepthQuick), budget)
		ids := each(answer.Items, func(it contracts.Applied) string {
			if !strings.Contains(answer.Prompt, it.Quote) {
				t.Fatalf("the prompt lacks %q", it.Quote)
			}
			return it.ID
		})
		ids = append(ids, each(answer.Omitted, func(o contracts.Omission) string { return o.ID })...)
		slices.SortFunc(ids, ledger.CompareIDs)
		if whole := each(set.Items, func(it contracts.Applied) string { return it.ID }); !slices.Equal(ids, whole) {
			t.Fatalf("items and omitted are %v, of %v", ids, whole)
		}
		if len(set.Items)+len(set.LeftOut) != w.Live() {
			t.Fatalf("%d apply and %d are left out, of %d", len(set.Items), len(set.LeftOut), w.Live())
		}
		if len(set.Items) == 0 && answer.LeftOut[contracts.ReasonOverridden] > 0 {
			t.Fatalf("%v are hidden by nothing that shows", set.LeftOut)
		}
		// Unread words and the count of omissions are said whatever the budget.
		if budget >= 14 && len(answer.Unread) == 0 && len(answer.Prompt) > 4*budget {
			t.Fatalf("%d bytes do not fit %d tokens:\n%s", len(answer.Prompt), budget, answer.Prompt)
		}
	})
}

func TestThePromptFitsItsBudgetWithEverySection(t *testing.T) {
	w := newWorld()
	for i := range 24 {
		kinds := []contracts.Kind{contracts.KindRule, contracts.KindPreference, contracts.KindPermission, contracts.KindFact}
		tags := contracts.Tags{Kind: kinds[i%4], Strength: contracts.StrengthUnknown, About: "x"}
		if i == 0 {
			tags.Strength = contracts.StrengthMust
		}
		w.Put([]contracts.Item{{
			ID: ledger.ID("", 1, i+1), Quote: "x", Tags: tags, Status: contracts.StatusActive, Source: contracts.Source{Speaker: contracts.DefaultSpeaker},
		}}, nil)
	}
	for budget := 14; budget < 60; budget++ {
		if answer, _ := w.brief(ledger.Task{}, contracts.DepthFull, budget); len(answer.Prompt) > 4*budget {
			t.Fatalf("%d bytes do not fit %d tokens:\n%s", len(answer.Prompt), budget, answer.Prompt)
		}
	}
}

func TestWithNoBudgetOnlySoftItemsAreCut(t *testing.T) {
	w := newWorld()
	for i := range 400 {
		strength := []contracts.Strength{contracts.StrengthMust, contracts.StrengthPrefer}[i%2]
		w.Put([]contracts.Item{{
			ID: ledger.ID("", 1, i+1), Quote: strings.Repeat("x", 97), Tags: contracts.Tags{Strength: strength},
			Status: contracts.StatusActive, Source: contracts.Source{Speaker: contracts.DefaultSpeaker},
		}}, nil)
	}
	// A line takes 100 bytes, so 60 soft ones fill 1,500 tokens.
	answer, _ := w.brief(ledger.Task{}, contracts.DepthFull, 0)
	if len(answer.Items) != 260 || !strings.HasSuffix(answer.Prompt, "Not shown: 140 more, 0 of them hard.\n") {
		t.Fatalf("%d items, and %d omitted", len(answer.Items), len(answer.Omitted))
	}
}

func TestARestartAtAnyPointGivesTheSameBytes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		steady, restarted := newWorld(), newWorld()
		for range rapid.IntRange(1, 25).Draw(t, "entries") {
			want := anyEntry(t, steady)
			if rarely(t) {
				restarted = restart(t, restarted)
			}
			sameBytes(t, restarted.fold(throughJSON(t, want.Step)), want)
		}
		task := anyTask(t)
		got, _ := restart(t, restarted).brief(task, contracts.DepthFull, 0)
		want, _ := steady.brief(task, contracts.DepthFull, 0)
		sameBytes(t, got, want)
		// A version that was handed out is never changed afterwards.
		sameBytes(t, restart(t, steady).Items(), steady.Items())
	})
}

// restart builds a world from nothing but the stored versions.
func restart(t *rapid.T, old *world) *world {
	w := newWorld()
	w.history = throughJSON(t, old.history)
	for _, f := range w.history {
		w.Put(f.Outcome.Items, f.Outcome.Unread)
		w.agenda.Put(f.Minutes)
		w.dependents.Put(f.Minutes)
		w.dependents.PutSettled(f.Settled)
	}
	return w
}

func encode(t *rapid.T, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func throughJSON[T any](t *rapid.T, value T) (copied T) {
	if err := json.Unmarshal(encode(t, value), &copied); err != nil {
		t.Fatal(err)
	}
	return copied
}

func sameBytes(t *rapid.T, got, want any) {
	if a, b := encode(t, got), encode(t, want); string(a) != string(b) {
		t.Fatalf("got\n%s\nwant\n%s", a, b)
	}
}
