package stage

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/store"
)

// counter is a stage whose state lists the entries that it has folded.
type counter struct {
	Ordered[*[]uint64]
	heads   map[string]uint64
	trouble func(space string) error
	stuck   []string
	log     []journal.Place
	walked  int // how many places have been handed out
}

func newCounter(t *testing.T, heads map[string]uint64) *counter {
	t.Parallel()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "heed.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	c := &counter{heads: heads, trouble: func(string) error { return nil }}
	c.Name, c.env, c.busy = store.Decide, &Env{Store: db}, map[string]*turn{}
	c.Mirror = NewMirror(func() *[]uint64 { return new([]uint64) }, func(_ context.Context, state *[]uint64, _ string, from, to uint64) error {
		for seq := from + 1; seq <= to; seq++ {
			*state = append(*state, seq)
		}
		return nil
	})
	c.Fold = func(_ context.Context, state *[]uint64, cursor store.Cursor, _ uint64, _ *store.Batch) (store.Cursor, error) {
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

// say adds an entry to the log, and sends no message.
func (c *counter) say(spaces ...string) {
	for _, space := range spaces {
		c.heads[space]++
		c.log = append(c.log, journal.Place{Space: space, Seq: c.heads[space], Position: uint64(len(c.log) + 1)})
	}
}

func (c *counter) newSweeper() *sweeper {
	return c.sweeper(func(_ context.Context, after uint64, limit int) ([]journal.Place, error) {
		places := c.log[after:min(len(c.log), int(after)+limit)]
		c.walked += len(places)
		return places, nil
	})
}

func sweep(t *testing.T, s *sweeper) {
	t.Helper()
	if err := s.sweep(t.Context()); err != nil {
		t.Fatal(err)
	}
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
	if c.advance(t.Context(), "a", News{}, false) == nil || c.advance(t.Context(), "a", News{}, false) != nil {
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
	if err := c.advance(t.Context(), "a", News{}, false); err != nil {
		t.Error(err)
	}
	c.expect(t, "a", "[1 2 3]")
}

func TestAPanicInOneSpaceStopsNoOther(t *testing.T) {
	c := newCounter(t, map[string]uint64{})
	c.say("a", "b", "a", "b")
	c.trouble = func(space string) error {
		if space == "a" {
			panic("someone's words")
		}
		return nil
	}
	if err := c.newSweeper().sweep(t.Context()); err == nil || strings.Contains(err.Error(), "someone's words") {
		t.Errorf("the sweep gave %v", err)
	}
	c.expect(t, "a", "[]")
	c.expect(t, "b", "[1 2]")
}

func TestTheSweepTakesOnlyWhatHasLaggedSinceTheLast(t *testing.T) {
	c := newCounter(t, map[string]uint64{})
	s := c.newSweeper()
	sweep(t, s)
	c.say("a")
	sweep(t, s)
	c.expect(t, "a", "[]")
	c.say("b")
	if sweep(t, s); fmt.Sprint(c.stuck) != "[a]" {
		t.Errorf("%v are stuck", c.stuck)
	}
	c.expect(t, "a", "[1]")
	c.expect(t, "b", "[]")
}

func TestASweepWalksOnlyWhatIsNewOrStillOwed(t *testing.T) {
	c := newCounter(t, map[string]uint64{})
	for range sweepPage {
		c.say("a", "b")
	}
	s := c.newSweeper()
	sweep(t, s)
	c.say("late", "a")
	if sweep(t, s); c.walked != 2*sweepPage+2 || len(s.lagging) != 2 {
		t.Errorf("it walked %d entries, and holds %d spaces", c.walked, len(s.lagging))
	}
	c.walked, s = 0, c.newSweeper() // a restart
	if sweep(t, s); c.walked != 2 || len(s.lagging) != 0 {
		t.Errorf("after a restart it walked %d entries, and holds %d spaces", c.walked, len(s.lagging))
	}
	c.expect(t, "late", "[1]")
}

func TestASweepStartsOverOnADatabaseThatWentBack(t *testing.T) {
	c := newCounter(t, map[string]uint64{})
	c.say("a", "a")
	s := c.newSweeper()
	sweep(t, s)
	empty, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "empty.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = empty.Close() }()
	c.env.Store = empty
	sweep(t, s)
	if cursor, err := empty.Cursor(t.Context(), c.Name, "a"); cursor.Seq != 2 {
		t.Errorf("the cursor is at %d, with the error %v", cursor.Seq, err)
	}
}

func TestAMessageThatComesAgainIsNotLeftToAnotherWorker(t *testing.T) {
	c := newCounter(t, map[string]uint64{"a": 1})
	c.trouble = func(space string) error {
		over, end := context.WithCancel(t.Context())
		end()
		if first, again := c.advance(over, space, News{}, false), c.advance(over, space, News{}, true); first != nil || again == nil {
			t.Errorf("a first delivery gave %v, and a second %v", first, again)
		}
		c.trouble = func(string) error { return nil }
		return nil
	}
	if err := c.advance(t.Context(), "a", News{}, false); err != nil {
		t.Error(err)
	}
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

func TestNewsIsNotTrustedOverARivalsCommit(t *testing.T) {
	c := newCounter(t, map[string]uint64{"a": 2})
	if err := c.advance(t.Context(), "a", News{0, 2}, false); err != nil {
		t.Fatal(err)
	}
	rival := store.Cursor{Space: "a", Seq: 2}
	if err := c.env.Store.Commit(t.Context(), c.Name, rival, store.Cursor{Seq: 4}, &store.Batch{Space: "a"}); err != nil {
		t.Fatal(err)
	}
	c.heads["a"] = 5
	if err := c.advance(t.Context(), "a", News{2, 3}, false); err != nil {
		t.Fatal(err)
	}
	cursor, err := c.env.Store.Cursor(t.Context(), c.Name, "a")
	if folded := *c.Mirror.Of("a").State; err != nil || cursor.Seq != 5 || !slices.Equal(folded, []uint64{1, 2, 3, 4, 5}) {
		t.Errorf("the cursor is at %d with %v folded (%v)", cursor.Seq, folded, err)
	}
}
