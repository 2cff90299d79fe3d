package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// Layers returns the spaces that this one draws on.
func (s Space) Layers(ctx context.Context) (contracts.Layering, error) {
	return get[contracts.Layering](ctx, s, "/layers", nil)
}

// SetLayers names the spaces that this one draws on. Naming the same ones again adds no entry.
func (s Space) SetLayers(ctx context.Context, layering contracts.Layering) (contracts.Receipt, error) {
	return enter[contracts.Receipt](ctx, s, s.awaited("/layers"), layering)
}
