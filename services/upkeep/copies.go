package upkeep

import (
	"context"
	"errors"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/keys"
)

// promotedCopies finds the utterances in layers that promotions made of the erased words.
func (e *erasure) promotedCopies(ctx context.Context) (found []dependent, err error) {
	for _, layer := range e.layersEverDrawnOn() {
		copies, err := e.copiesIn(ctx, layer)
		if err != nil {
			return nil, err
		}
		if len(copies) == 0 {
			continue
		}
		writable, err := e.mayWriteTo(ctx, layer)
		if err != nil {
			return nil, err
		}
		for _, entry := range copies {
			d := dependent{Space: layer, Entry: entry.Seq}
			if !writable {
				key := e.marker.By.Key
				d.Alone = entry.By.Key == key || entry.PromotedFrom.Key == key
				d.Kept = !d.Alone
			}
			found = append(found, d)
		}
	}
	return found, nil
}

func (e *erasure) layersEverDrawnOn() (layers []string) {
	for _, r := range e.records {
		if r.Entry.Layers != nil {
			layers = append(layers, r.Entry.Layers.Spaces...)
		} else if r.Entry.Erasure != nil {
			layers = append(layers, r.Entry.Erasure.Layers...)
		}
	}
	slices.Sort(layers)
	return slices.Compact(layers)
}

func (e *erasure) copiesIn(ctx context.Context, layer string) (copies []contracts.Entry, err error) {
	head, err := e.Journal.Head(ctx, layer)
	if err == nil {
		err = e.await(ctx, layer, head.Entry.Seq)
	}
	if err != nil {
		return nil, err
	}
	const page = 2048
	for after := uint64(0); after < head.Entry.Seq; after += page {
		folds, err := e.Store.Folded(ctx, layer, after, after+page)
		if err != nil {
			return nil, err
		}
		for _, folded := range folds {
			if e.reaches(folded.Entry.PromotedFrom) {
				copies = append(copies, folded.Entry)
			}
		}
	}
	return copies, nil
}

// reaches reports whether a promoted item is erased, or quotes what is.
func (e *erasure) reaches(origin *contracts.Origin) bool {
	if origin == nil || origin.Space != e.space {
		return false
	}
	return e.gone[origin.Entry] || e.quoting[origin.Item]
}

// mayWriteTo asks that of the key that ordered the erasure. A limited key that has been revoked since may write nowhere.
func (e *erasure) mayWriteTo(ctx context.Context, layer string) (bool, error) {
	if !e.marker.Erasure.Limited {
		return true, nil
	}
	ring, err := keys.Open(e.Bus)
	if err != nil {
		return false, err
	}
	defer ring.Close()
	held, err := ring.ByID(ctx, e.marker.By.Key)
	if errors.Is(err, keys.ErrUnknown) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return keys.Reaches(held.KeyTerms, layer), nil
}
