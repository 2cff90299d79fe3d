package store_test

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/internal/store/storetest"
)

var noon = time.Date(2026, 5, 4, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

// onEach runs a test on an empty SQLite database, and on an empty PostgreSQL one.
func onEach(t *testing.T, test func(t *testing.T, name string)) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "a name#1%.db")) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, storetest.Postgres(t)) })
}

func open(t *testing.T, name string) *store.Store {
	s := must(store.Open(t.Context(), name))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// fold commits entry seq of a space, with items given as "id quote".
func fold(t *testing.T, s *store.Store, space string, seq uint64, items ...string) error {
	f := store.Folded{Position: 10 * seq}
	f.Entry = contracts.Entry{Seq: seq, ReceivedAt: noon.Add(time.Duration(seq) * time.Minute), Utterance: &contracts.Utterance{ID: fmt.Sprint("m", seq)}}
	for _, it := range items {
		id, quote, _ := strings.Cut(it, " ")
		f.Outcome.Items = append(f.Outcome.Items, contracts.Item{ID: id, Quote: quote, Status: contracts.StatusActive})
	}
	batch := &store.Batch{Space: space}
	batch.PutFolded(f)
	return s.Commit(t.Context(), store.Resolve, store.Cursor{Seq: seq - 1}, store.Cursor{Seq: seq, Position: f.Position, Live: len(items)}, batch)
}

func quotes(items []contracts.Item, err error) (all []string) {
	for _, it := range must(items, err) {
		all = append(all, it.Quote)
	}
	return all
}

func TestRecordsHoldBetweenRevisions(t *testing.T) {
	onEach(t, func(t *testing.T, name string) {
		s, ctx := open(t, name), t.Context()
		expect(t, errors.Join(
			fold(t, s, "a", 1, "1.2 tea", "1.10 milk"), fold(t, s, "b", 1, "1.2 other"), fold(t, s, "a", 2),
			fold(t, s, "a", 3, "1.2 coffee", "3.1 茶\x00"), fold(t, s, "a", 4, "1.2 water"),
		), "<nil>")
		for span, want := range map[[2]uint64]string{
			{0, 0}: "[]", {0, 2}: "[tea milk]", {0, 3}: "[coffee milk 茶\x00]", {1, 2}: "[]", {2, 4}: "[water 茶\x00]",
		} {
			expect(t, quotes(store.Items.Between(ctx, s, "a", span[0], span[1])), want)
		}
		expect(t, quotes(store.Items.Between(ctx, s, "b", 0, 4)), "[other]")
		expect(t, must(store.Items.Revisions(ctx, s, "a", "1.2", 3)), "[1 3]")
		expect(t, must(s.Cursor(ctx, store.Resolve, "a")), "{a 4 40 1 0}")
		expect(t, must(s.Cursor(ctx, store.Decide, "a")), "{a 0 0 0 0}")
		expect(t, must(s.Cursors(ctx, store.Resolve, "a", "b", "c")), "map[a:4 b:1]")
		for _, position := range []uint64{9, 7} {
			expect(t, s.MarkSwept(ctx, store.Resolve, position), "<nil>")
		}
		expect(t, must(s.Swept(ctx, store.Resolve)), "9")
		expect(t, must(s.Spaces(ctx, "", 1)), "[a]")
		expect(t, must(s.Spaces(ctx, "a", 5)), "[b]")
		expect(t, len(must(s.Folded(ctx, "a", 1, 3))), "2")
		expect(t, must(s.Said(ctx, "a", "m3"))[0].Position, "30")
		expect(t, must(s.Said(ctx, "b", "m3")), "[]")
		expect(t, must(s.RevisionAt(ctx, "a", noon)), "0")
		expect(t, must(s.RevisionAt(ctx, "a", noon.Add(2*time.Minute))), "2")

		l := ledger.New()
		must(s.CatchUpLedger(ctx, l, "a", 0, 1))
		must(s.CatchUpLedger(ctx, l, "a", 1, 4))
		expect(t, []any{l.Live(), l.Item("1.2").Quote}, "[3 water]")
	})
}

func TestOneOfManyRivalsMovesTheCursor(t *testing.T) {
	onEach(t, func(t *testing.T, name string) {
		// They also race to make the tables.
		stores := make([]*store.Store, 3)
		var group sync.WaitGroup
		for i := range stores {
			group.Go(func() { stores[i] = open(t, name) })
		}
		group.Wait()
		for seq := uint64(1); seq <= 5; seq++ {
			var won atomic.Int32
			for _, s := range stores {
				group.Go(func() {
					if err := fold(t, s, "a", seq, fmt.Sprint("1.1 v", seq)); err == nil {
						won.Add(1)
					} else if !errors.Is(err, store.ErrMoved) {
						t.Error(err)
					}
				})
			}
			group.Wait()
			expect(t, won.Load(), "1")
		}
		expect(t, quotes(store.Items.Between(t.Context(), stores[0], "a", 0, 5)), "[v5]")
	})
}

func TestAFailedBatchWritesNothing(t *testing.T) {
	onEach(t, func(t *testing.T, name string) {
		s := open(t, name)
		unfit := &store.Batch{Space: "a"}
		store.Items.Put(unfit, 1, contracts.Item{ID: "1.1", Source: contracts.Source{Confidence: math.NaN()}})
		if s.Commit(t.Context(), store.Resolve, store.Cursor{}, store.Cursor{Seq: 1}, unfit) == nil || fold(t, s, "a", 1, "1.1 once", "1.1 twice") == nil {
			t.Error("a bad batch was committed")
		}
		expect(t, must(s.Spaces(t.Context(), "", 10)), "[]")
		expect(t, quotes(store.Items.Between(t.Context(), s, "a", 0, 1)), "[]")
	})
}

func TestOnlyTheLatestUsesAreKept(t *testing.T) {
	onEach(t, func(t *testing.T, name string) {
		s := open(t, name)
		for i := range 210 {
			n := min(i, 205) // the last is delivered several times
			if err := s.PutUses(t.Context(), map[string][]ledger.Use{"a": {{ID: fmt.Sprint(n), At: noon.Add(time.Duration(n) * time.Second)}}}); err != nil {
				t.Fatal(err)
			}
		}
		uses := must(s.Uses(t.Context(), "a"))
		expect(t, []any{len(uses), uses[0].ID, uses[len(uses)-1].ID}, "[200 205 6]")
	})
}

func TestANewerFormatIsRefused(t *testing.T) {
	onEach(t, func(t *testing.T, name string) {
		open(t, name)
		driver := "sqlite"
		if store.IsPostgres(name) {
			driver = "postgres"
		}
		db := sqlx.MustOpen(driver, name)
		defer func() { _ = db.Close() }()
		db.MustExec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
		if _, err := store.Open(t.Context(), name); err == nil || !strings.Contains(err.Error(), "newer release") {
			t.Errorf("got %v", err)
		}
	})
}
