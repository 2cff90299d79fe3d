package client

import (
	"cmp"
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

// Promote moves an item up to a layer: the one named, or else the first.
func (s Space) Promote(ctx context.Context, item, to string) (contracts.Promotion, error) {
	return post[contracts.Promotion](ctx, s, "/items/"+segment(item)+"/promote", contracts.PromoteRequest{To: to}, false)
}

// Offers returns the rules that were also said in another space under the same layer.
func (s Space) Offers(ctx context.Context, r contracts.OffersRequest) (contracts.Offers, error) {
	return get[contracts.Offers](ctx, s, "/offers", query{}.withNumber("entry", int64(r.Entry)))
}

// owner returns the space that an id such as me:4.1 belongs to, and the id there.
func (s Space) owner(id string) (Space, string) {
	layer, id := contracts.SplitLayer(id)
	s.name = cmp.Or(layer, s.name)
	return s, id
}
