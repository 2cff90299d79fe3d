package receipt

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/store"
)

// fickle is a judge that gives a new reason each time.
type fickle struct {
	name  string
	calls int
	err   error
}

func (j *fickle) Name() string { return "fickle " + j.name }

func (j *fickle) Judge(_ context.Context, _, draft string, items []contracts.Item) ([]checker.Opinion, error) {
	j.calls++
	return []checker.Opinion{{Item: items[0].ID, Outcome: contracts.OutcomeBroken, Quote: draft, Reason: fmt.Sprint("opinion ", j.calls)}}, j.err
}

func database(t testing.TB) *store.Store {
	s, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "heed.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func open(t testing.TB, s *store.Store, c *checker.Checker) *Book {
	b := Open(c, s, slog.New(slog.NewTextHandler(t.Output(), nil)))
	t.Cleanup(b.Close)
	return b
}

func sample() Check {
	item := contracts.Item{ID: "1.1", Quote: "Be gracious.", Tags: contracts.Tags{Kind: contracts.KindRule, Strength: contracts.StrengthMust}}
	return Check{Space: "home", Basis: "b", Input: checker.Input{
		Draft: contracts.Draft{Text: "Sort it out yourself, Marguerite."}, Items: []contracts.Item{item}, Now: time.Date(2031, 5, 4, 9, 0, 0, 0, time.UTC),
	}}
}

func answer(t *testing.T, b *Book, check Check) (written, id string) {
	results, verdict, id := b.Judge(t.Context(), check)
	data, err := json.Marshal([]any{results, verdict, id})
	if err != nil {
		t.Error(err)
	}
	return string(data), id
}

func TestAReceiptAnswersTheSameCheckAcrossRestartsAndReplicas(t *testing.T) {
	s, judge := database(t), &fickle{}
	first := open(t, s, &checker.Checker{Judge: judge})
	want, id := answer(t, first, sample())
	if got, _ := answer(t, first, sample()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	first.Close()
	var replicas sync.WaitGroup
	for range 4 {
		b := open(t, s, &checker.Checker{Judge: judge})
		replicas.Go(func() {
			if got, _ := answer(t, b, sample()); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			b.Close()
		})
	}
	replicas.Wait()
	if r, err := first.Get(t.Context(), "home", id); err != nil || r.Reused != 5 || r.Verdict != contracts.VerdictFail || judge.calls != 1 {
		t.Errorf("got %+v, %v, after %d calls of the judge", r, err, judge.calls)
	}
	stored, _ := s.Receipt(t.Context(), "home", id)
	if body, _ := json.Marshal(stored); bytes.Contains(append(body, stored.Sealed...), []byte("Marguerite")) {
		t.Error("the receipt holds the draft")
	}
}

func TestAnyChangeMakesANewReceipt(t *testing.T) {
	s := database(t)
	b := open(t, s, &checker.Checker{Judge: &fickle{}})
	date := []contracts.Value{{Kind: contracts.ValueDate, Literal: "2031-05-09"}}
	seen := map[string]string{}
	note := func(what, id string) {
		if earlier, ok := seen[id]; ok {
			t.Errorf("%s and %s have one receipt", earlier, what)
		}
		seen[id] = what
	}
	for what, change := range map[string]func(*Check){
		"nothing":     func(*Check) {},
		"draft":       func(c *Check) { c.Input.Draft.Text += "!" },
		"task":        func(c *Check) { c.Input.Task = "answer" },
		"surface":     func(c *Check) { c.Input.Draft.Surface = contracts.SurfaceCommit },
		"path":        func(c *Check) { c.Input.Path = "web/" },
		"trade-off":   func(c *Check) { c.Input.Draft.TradeOffs = map[string]string{"1.1": "haste"} },
		"basis":       func(c *Check) { c.Basis = "c" },
		"a file":      func(c *Check) { c.Files = contracts.Covered{"a.go": "1"} },
		"its content": func(c *Check) { c.Files = contracts.Covered{"a.go": "2"} },
		"a date":      func(c *Check) { c.Input.Items[0].Values = date },
		"the day":     func(c *Check) { c.Input.Items[0].Values, c.Input.Now = date, c.Input.Now.AddDate(0, 0, 1) },
	} {
		check := sample()
		change(&check)
		_, id := answer(t, b, check)
		note(what, id)
	}
	embed := func(texts []string) (vectors [][]float32) {
		for range texts {
			vectors = append(vectors, []float32{1})
		}
		return vectors
	}
	for what, c := range map[string]*checker.Checker{"no LLM": {}, "another LLM": {Judge: &fickle{name: "other"}}, "an encoder": {Embed: embed}} {
		_, id := answer(t, open(t, s, c), sample())
		note(what, id)
	}
	later := sample()
	later.Input.Now = later.Input.Now.AddDate(0, 0, 1)
	if _, id := answer(t, b, later); seen[id] != "nothing" {
		t.Error("the day counts, though no item sets a date")
	}
}

func TestAJudgingThatDidNotFinishIsNotKept(t *testing.T) {
	judge := &fickle{err: errors.New("down")}
	b := open(t, database(t), &checker.Checker{Judge: judge})
	traded := sample()
	traded.Input.Items[0].Strength, traded.Input.Draft.TradeOffs = contracts.StrengthPrefer, map[string]string{"1.1": "haste"}
	for _, check := range []Check{sample(), traded} {
		if written, id := answer(t, b, check); id != "" {
			t.Errorf("a failure has a receipt: %s", written)
		}
	}
	judge.err = nil
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, id := b.Judge(cancelled, sample()); id != "" {
		t.Error("a cancelled check has a receipt")
	}
	if _, verdict, id := b.Judge(t.Context(), sample()); verdict != contracts.VerdictFail || id == "" {
		t.Errorf("once the judge is back, got %s and the receipt %q", verdict, id)
	}
}

func TestASpaceKeepsTheReceiptsLastUsed(t *testing.T) {
	s := database(t)
	b := open(t, s, &checker.Checker{})
	numbered := func(n int) string {
		check := sample()
		check.Input.Task = fmt.Sprint(n)
		_, id := answer(t, b, check)
		return id
	}
	reused, unused := numbered(0), numbered(1)
	b.flush()
	numbered(0)
	b.flush()
	for n := range store.KeptReceipts - 1 {
		numbered(2 + n)
	}
	b.flush()
	for id, want := range map[string]bool{reused: true, unused: false} {
		if r, err := s.Receipt(t.Context(), "home", id); err != nil || (r != nil) != want {
			t.Errorf("got %v, %v; want kept to be %v", r, err, want)
		}
	}
}

// BenchmarkJudge gives what a receipt adds to a check of a command against 100 items, and what it saves.
func BenchmarkJudge(b *testing.B) {
	check := sample()
	check.Input.Draft.Text, check.Input.Items = "git status && go test ./...", nil
	for n := range 100 {
		tags := contracts.Tags{Kind: contracts.KindRule, Strength: contracts.StrengthMustNot, Negative: true}
		check.Input.Items = append(check.Input.Items, contracts.Item{ID: fmt.Sprint(n, ".1"), Quote: fmt.Sprintf("Never run `tool%d`.", n), Tags: tags})
	}
	c := &checker.Checker{}
	book, n := open(b, database(b), c), 0
	for _, way := range []struct {
		name string
		run  func()
	}{
		{"bare", func() { c.Check(b.Context(), check.Input) }},
		{"new", func() { n++; check.Basis = fmt.Sprint(n); book.Judge(b.Context(), check) }},
		{"reused", func() { book.Judge(b.Context(), check) }},
	} {
		b.Run(way.name, func(b *testing.B) {
			for b.Loop() {
				way.run()
			}
		})
	}
}
