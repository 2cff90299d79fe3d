package stage

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heed-project/heed/internal/store"
)

// counter is a stage whose state lists the entries that it has folded.
type counter struct {
	Ordered[*[]uint64]
	heads   map[string]uint64
	trouble func(space string) error
	stuck   []string
}

func newCounter(t *testing.T, heads map[string]uint64) *counter {
	t.Parallel()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "heed.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	c := &counter{heads: heads, trouble: func(string) error { return nil }}
	c.Name, c.env, c.busy = store.Decide, &Env{Store: db}, map[string]bool{}
	c.Mirror = NewMirror(func() *[]uint64 { return new([]uint64) }, func(_ context.Context, state *[]uint64, _ string, from, to uint64) error {
		for seq := from + 1; seq <= to; seq++ {
			*state = append(*state, seq)
		}
		return nil
	})
	c.Heads = func(context.Context) (map[string]uint64, error) { return c.heads, nil }
	c.Fold = func(_ context.Context, state *[]uint64, cursor store.Cursor, _ *store.Batch) (store.Cursor, error) {
		for end := min(c.heads[cursor.Space], cursor.Seq+BatchSize); cursor.Seq < end; cursor.Seq++ {
			*state = append(*state, cursor.Seq+1)
		}
		return cursor, c.trouble(cursor.Space)
	}
	c.Stuck = func(_ context.Context, space string) error {
		c.stuck = append(c.stuck, space)
		return nil
	}
	return c
}

func (c *counter) expect(t *testing.T, space, want string) {
	t.Helper()
	if got := fmt.Sprint(*c.Mirror.Of(space).State); got != want {
		t.Errorf("space %s has folded %s, want %s", space, got, want)
	}
}

func TestAFoldThatFailsLeavesNoTrace(t *testing.T) {
	c := newCounter(t, map[string]uint64{"a": 3})
	calls := 0
	c.trouble = func(string) error {
		if calls++; calls == 1 {
			return errors.New("the disk is full")
		}
		return nil
	}
	if c.advance(t.Context(), "a", false) == nil || c.advance(t.Context(), "a", false) != nil {
		t.Error("want an error, and then none")
	}
	c.expect(t, "a", "[1 2 3]")
}

func TestAWorkerThatLosesTheCursorCatchesUp(t *testing.T) {
	c := newCounter(t, map[string]uint64{"a": 3})
	c.trouble = func(space string) error {
		c.trouble = func(string) error { return nil }
		return c.env.Store.Commit(t.Context(), c.Name, store.Cursor{}, store.Cursor{Seq: 2}, &store.Batch{Space: space})
	}
	if err := c.advance(t.Context(), "a", false); err != nil {
		t.Error(err)
	}
	c.expect(t, "a", "[1 2 3]")
}

func TestAPanicInOneSpaceStopsNoOther(t *testing.T) {
	c := newCounter(t, map[string]uint64{"a": 2, "b": 2})
	c.trouble = func(space string) error {
		if space == "a" {
			panic("someone's words")
		}
		return nil
	}
	if _, err := c.sweep(t.Context(), nil); err == nil || strings.Contains(err.Error(), "someone's words") {
		t.Errorf("the sweep gave %v", err)
	}
	c.expect(t, "a", "[]")
	c.expect(t, "b", "[1 2]")
}

func TestTheSweepTakesOnlyWhatHasLaggedSinceTheLast(t *testing.T) {
	c := newCounter(t, map[string]uint64{"a": 1})
	lagging, _ := c.sweep(t.Context(), map[string]uint64{})
	c.expect(t, "a", "[]")
	c.heads["b"] = 1
	if _, err := c.sweep(t.Context(), lagging); err != nil || fmt.Sprint(c.stuck) != "[a]" {
		t.Errorf("%v are stuck, and the error is %v", c.stuck, err)
	}
	c.expect(t, "a", "[1]")
	c.expect(t, "b", "[]")
}

func TestAttemptGivesUpOnAPanicOrAMessageThatKeepsComing(t *testing.T) {
	var log strings.Builder
	env := &Env{Log: slog.New(slog.NewTextHandler(&log, nil))}
	if !env.Attempt(maxDeliveries, func() {}) || env.Attempt(maxDeliveries+1, func() { t.Error("it ran") }) || env.Attempt(1, func() { panic("someone's words") }) {
		t.Error("want true, false and false")
	}
	if !strings.Contains(log.String(), "unread") || strings.Contains(log.String(), "someone's words") {
		t.Errorf("the log has %s", log.String())
	}
}
