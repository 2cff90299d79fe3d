package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/store"
)

func commitQuote(t *testing.T, s *store.Store, from store.Cursor, quote string) error {
	b := &store.Batch{Space: "a"}
	store.Items.Put(b, from.Seq+1, contracts.Item{ID: "1.1", Quote: quote})
	return s.Commit(t.Context(), store.Resolve, from, store.Cursor{Seq: from.Seq + 1}, b)
}

func TestASwapShutsOutWhatWasReadBeforeIt(t *testing.T) {
	onEach(t, func(t *testing.T, name string) {
		ctx := t.Context()
		live, scratch := open(t, name), must(store.Scratch(ctx))
		defer func() { _ = scratch.Close() }()
		expect(t, errors.Join(commitQuote(t, live, store.Cursor{}, "old"), commitQuote(t, scratch, store.Cursor{}, "new")), "<nil>")
		stale := must(live.Cursor(ctx, store.Resolve, "a"))
		rebuilt := store.Rebuild{Space: "a", Scratch: scratch, FoldTo: func(map[string]uint64) error { return nil }}

		expect(t, must(live.Compare(ctx, rebuilt)), "[{records 1 1}]")
		expect(t, live.Swap(ctx, rebuilt), "<nil>")
		expect(t, must(store.Items.Between(ctx, live, "a", 0, 1))[0].Quote, "new")
		expect(t, live.Swap(ctx, rebuilt), store.ErrMoved.Error())
		expect(t, commitQuote(t, live, stale, "from the old rows"), store.ErrMoved.Error())
		expect(t, commitQuote(t, live, must(live.Cursor(ctx, store.Resolve, "a")), "from the new"), "<nil>")
	})
}

func TestTracesGoWithTheirSpaceOrTheirAge(t *testing.T) {
	onEach(t, func(t *testing.T, name string) {
		s, ctx := open(t, name), t.Context()
		for _, space := range []string{"a", "b"} {
			for id, at := range map[string]time.Time{"old": noon.Add(-time.Hour), "new": noon} {
				receipt := new(store.Receipt)
				receipt.ID, receipt.UsedAt = id, at
				expect(t, errors.Join(s.PutUses(ctx, map[string][]ledger.Use{space: {{ID: id, At: at}}}), s.PutReceipts(ctx, space, []*store.Receipt{receipt})), "<nil>")
			}
			expect(t, s.PutVectors(ctx, space, map[string][]byte{space: {1}}), "<nil>")
		}
		left := func(space string) []any {
			kept := func(id string) bool { return must(s.Receipt(ctx, space, id)) != nil }
			return []any{len(must(s.Uses(ctx, space))), kept("old"), kept("new"), must(s.Vector(ctx, space))}
		}
		expect(t, errors.Join(s.DropTraces(ctx, "a"), s.DropUsedBefore(ctx, noon)), "<nil>")
		expect(t, left("a"), "[0 false false []]")
		expect(t, left("b"), "[1 false true [1]]")
	})
}
