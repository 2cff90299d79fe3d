package gateway

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/internal/spool"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

type erasedEntryInput struct {
	Space string `path:"space"`
	Seq   uint64 `path:"seq" minimum:"1" maximum:"9007199254740991"`
}

func (g *gateway) eraseSpace(ctx context.Context, space string, _ *spaceInput) (contracts.ErasureReceipt, error) {
	marker, err := g.markSpaceErased(ctx, space)
	if marker == 0 || err != nil {
		return contracts.ErasureReceipt{Space: space}, err
	}
	return g.finishErasure(ctx, space, marker), nil
}

// markSpaceErased returns the marker's number. An empty space gets none, and one that is just erased no second.
func (g *gateway) markSpaceErased(ctx context.Context, space string) (uint64, error) {
	head, err := g.Journal.Head(ctx, space)
	if head.Position == 0 || erasesSpace(head.Entry) || err != nil {
		return head.Entry.Seq, err
	}
	marker, err := g.mark(ctx, space, "", contracts.Erasure{Space: true})
	return marker.Seq, err
}

// mark appends the marker that orders an erasure.
func (g *gateway) mark(ctx context.Context, space, key string, order contracts.Erasure) (contracts.Entry, error) {
	if err := g.recordSpooledInLayers(ctx, space, map[string]bool{space: true}); err != nil {
		return contracts.Entry{}, err
	}
	order.Limited = keys.Limited(keyOf(ctx).KeyTerms)
	marker := contracts.Entry{Kind: contracts.EntryErasure, Key: key, Erasure: &order}
	marker, _, err := g.Append(ctx, journal.Record{Space: space, Entry: marker}, stage.Basis{})
	return marker, err
}

func erasesSpace(entry contracts.Entry) bool {
	return entry.Kind == contracts.EntryErasure && entry.Erasure.Space
}

// finishErasure hides no stored marker behind an error: upkeep finds it by itself.
func (g *gateway) finishErasure(ctx context.Context, space string, marker uint64) contracts.ErasureReceipt {
	receipt, err := stage.FinishErasure.Do(ctx, g.Env, space, marker)
	if err != nil {
		return contracts.ErasureReceipt{Space: space, Seq: marker, Pending: true}
	}
	return receipt
}

func (g *gateway) eraseUtterance(ctx context.Context, space string, in *withID) (contracts.ErasureReceipt, error) {
	if err := validName("id", in.ID); err != nil {
		return contracts.ErasureReceipt{}, err
	}
	if err := g.recordSpooled(ctx, space); err != nil {
		return contracts.ErasureReceipt{}, err
	}
	name := store.UtteranceName(in.ID)
	entry, err := g.findEntry(ctx, space, func(entry contracts.Entry) bool { return store.NameOf(entry) == name },
		func() ([]store.Folded, error) { return g.Store.Named(ctx, space, name) })
	if err != nil {
		return contracts.ErasureReceipt{}, err
	}
	if entry.Seq == 0 {
		return contracts.ErasureReceipt{}, contracts.Problemf(contracts.CodeNotFound, "there is no utterance %.80q", in.ID)
	}
	return g.eraseOne(ctx, space, entry.Seq)
}

func (g *gateway) eraseEntry(ctx context.Context, space string, in *erasedEntryInput) (contracts.ErasureReceipt, error) {
	if err := g.recordSpooled(ctx, space); err != nil {
		return contracts.ErasureReceipt{}, err
	}
	entry, err := g.findEntry(ctx, space, func(entry contracts.Entry) bool { return entry.Seq == in.Seq },
		func() ([]store.Folded, error) { return g.Store.Folded(ctx, space, in.Seq-1, in.Seq) })
	switch {
	case err != nil:
	case entry.Seq == 0:
		err = contracts.Problemf(contracts.CodeNotFound, "there is no entry %d", in.Seq)
	case entry.Kind == contracts.EntryErasure:
		err = invalid("entry %d is the marker of an erasure, and holds no words", in.Seq)
	case entry.Rereads != 0:
		err = invalid("entry %d reads entry %d again; erase that one", in.Seq, entry.Rereads)
	default:
		return g.eraseOne(ctx, space, entry.Seq)
	}
	return contracts.ErasureReceipt{}, err
}

// recordSpooled enters the words that wait in the data folder, since erasing one entry clears the whole spool.
// Once they are entries, any of them that quotes the erased words is blanked like the rest.
func (g *gateway) recordSpooled(ctx context.Context, space string) error {
	if g.Data == "" {
		return nil
	}
	// The words are the folder owner's, so nothing of this request's key may go with them.
	own, cancel := context.WithCancel(context.Background())
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	_, _, err := spool.In(home.Dir(g.Data), space).Flush(own, g.ownClient(g.Token).Space(space))
	if err != nil {
		return contracts.Problemf(contracts.CodeUnavailable, "nothing was erased, since the words that the hooks have kept must be recorded first: %v", err)
	}
	return nil
}

// recordSpooledInLayers does the same wherever a promoted copy may be erased.
func (g *gateway) recordSpooledInLayers(ctx context.Context, space string, seen map[string]bool) error {
	settings, err := g.Store.FoldedOfKind(ctx, space, contracts.EntryLayers, 0, math.MaxInt64)
	if err != nil {
		return err
	}
	for _, setting := range settings {
		for _, layer := range setting.Entry.Layers.Spaces {
			if seen[layer] {
				continue
			}
			seen[layer] = true
			if err := cmp.Or(g.recordSpooled(ctx, layer), g.recordSpooledInLayers(ctx, layer, seen)); err != nil {
				return err
			}
		}
	}
	return nil
}

// findEntry looks among the folded entries, and then among those still on their way. It returns the zero Entry for none.
func (g *gateway) findEntry(ctx context.Context, space string, wanted func(contracts.Entry) bool, folded func() ([]store.Folded, error)) (contracts.Entry, error) {
	cursor, err := g.Store.Cursor(ctx, store.Resolve, space)
	if err != nil {
		return contracts.Entry{}, err
	}
	if folds, err := folded(); err != nil {
		return contracts.Entry{}, err
	} else if len(folds) > 0 {
		return folds[0].Entry, nil
	}
	head, err := g.Journal.Head(ctx, space)
	if err != nil {
		return contracts.Entry{}, err
	}
	for record, err := range g.Journal.Back(ctx, head.Position) {
		if err != nil || record.Entry.Seq <= cursor.Seq {
			return contracts.Entry{}, err
		}
		if wanted(record.Entry) {
			return record.Entry, nil
		}
	}
	return contracts.Entry{}, nil
}

// eraseOne uses the marker that an earlier request left, so that asking again shows how far it is.
func (g *gateway) eraseOne(ctx context.Context, space string, seq uint64) (contracts.ErasureReceipt, error) {
	marker, err := g.mark(ctx, space, fmt.Sprint("erased/", seq), contracts.Erasure{Entry: seq})
	if err != nil {
		return contracts.ErasureReceipt{}, err
	}
	if marker.Erasure.Entry != seq {
		return contracts.ErasureReceipt{}, contracts.Problemf(contracts.CodeConflict, "entry %d has the idempotency key %q, which this erasure needs", marker.Seq, marker.Key)
	}
	receipt := g.finishErasure(ctx, space, marker.Seq)
	receipt.Entry = seq
	return receipt, nil
}
