package keys

import (
	"context"
	"errors"

	"github.com/heed-project/heed/contracts"
)

// Export returns every key with its hash.
func (r *Ring) Export(ctx context.Context) ([]contracts.HashedKey, error) {
	listed, err := r.List(ctx)
	all := make([]contracts.HashedKey, len(listed))
	for i := 0; i < len(listed) && err == nil; i++ {
		var stored record
		stored, err = r.load(ctx, listed[i].ID)
		all[i] = contracts.HashedKey(stored)
	}
	return all, err
}

// Import stores an exported key. One that is there already stays as it is, so a revoked key never comes back.
func (r *Ring) Import(ctx context.Context, key contracts.HashedKey) error {
	if !validID(key.ID) || key.Hash == "" {
		return contracts.Problemf(contracts.CodeInvalid, "key %.40q is not one that Heed has exported", key.ID)
	}
	if _, err := r.load(ctx, key.ID); !errors.Is(err, ErrUnknown) {
		return err
	}
	return r.save(ctx, record(key))
}
