package upkeep

import (
	"context"
	"slices"

	"github.com/heed-project/heed/contracts"
)

func (s *service) receipt(ctx context.Context, space string, marker uint64) (receipt contracts.ErasureReceipt, err error) {
	receipt.Space, receipt.Seq = space, marker
	folds, err := s.Store.Folded(ctx, space, marker-1, marker)
	if len(folds) == 0 || err != nil {
		return receipt, err
	}
	if receipt.Copies, err = s.copiesOf(ctx, space, marker); err != nil {
		return receipt, err
	}
	if receipt.Entry = folds[0].Entry.Erasure.Entry; receipt.Entry == 0 {
		return receipt, nil
	}
	if folds, err = s.Store.Folded(ctx, space, receipt.Entry-1, receipt.Entry); len(folds) == 0 || err != nil {
		return receipt, err
	}
	for _, it := range folds[0].Outcome.Items {
		receipt.Returned = append(receipt.Returned, it.ID)
	}
	receipt.Blanked, err = s.quotedBy(ctx, space, marker)
	return receipt, err
}

// copiesOf returns what a marker has done in layers, and in the layers above those.
func (s *service) copiesOf(ctx context.Context, space string, marker uint64) (copies []contracts.PromotedCopy, err error) {
	dependents, err := s.dependentsOf(ctx, space, marker, nil)
	if err != nil {
		return nil, err
	}
	for _, d := range dependents {
		var there contracts.ErasureReceipt
		if !d.Kept {
			if there, err = s.receipt(ctx, d.Space, d.Marker); err != nil {
				return nil, err
			}
		}
		if d.Space != space {
			copies = append(copies, contracts.PromotedCopy{Space: d.Space, Entry: d.Entry, Kept: d.Kept, Returned: there.Returned, Blanked: there.Blanked})
		}
		copies = append(copies, there.Copies...)
	}
	return copies, nil
}

// quotedBy returns the entries of the space that a marker has blanked or taken along.
func (s *service) quotedBy(ctx context.Context, space string, marker uint64) ([]uint64, error) {
	entries, err := s.blankedBy(ctx, space, marker, nil)
	if err != nil {
		return nil, err
	}
	dependents, err := s.dependentsOf(ctx, space, marker, nil)
	for _, d := range dependents {
		if d.Space == space {
			entries = append(entries, d.Entry)
		}
	}
	slices.Sort(entries)
	return slices.Compact(entries), err
}
