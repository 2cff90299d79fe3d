package gateway

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
)

// comparedSpaces bounds the spaces under one layer that are searched for a rule said twice.
const comparedSpaces = 100

type offersQuery struct {
	Space string `path:"space"`
	contracts.OffersRequest
}

func (r router) layerRoutes() {
	relay(r, contracts.AccessRead, stage.GetLayers, http.MethodGet, "/layers", func(*spaceInput) (struct{}, error) { return struct{}{}, nil })
	route(r, contracts.AccessPerson, "set-layers", http.MethodPost, "/layers", r.setLayers)
	route(r, contracts.AccessPerson, "promote", http.MethodPost, "/items/{id}/promote", r.promote)
	route(r, contracts.AccessRead, "offers", http.MethodGet, "/offers", r.offers)
}

// setLayers shows a layer's items to all who may read the space, so only one who may read the layer can add it.
func (g *gateway) setLayers(ctx context.Context, space string, in *write[contracts.Layering]) (contracts.Receipt, error) {
	current, err := stage.GetLayers.Do(ctx, g.Env, space, struct{}{})
	if err != nil {
		return contracts.Receipt{}, err
	}
	wanted := append([]string{}, in.Body.Spaces...)
	for i, layer := range wanted {
		switch {
		case layer == space:
			err = invalid("a space cannot draw on itself")
		case slices.Contains(wanted[:i], layer):
			err = invalid("layer %.80q is named twice", layer)
		case !slices.Contains(current.Spaces, layer):
			err = cmp.Or(contracts.ValidateSpace(layer), g.authorize(ctx, contracts.AccessRead, layer))
		}
		if err != nil {
			return contracts.Receipt{}, err
		}
	}
	if slices.Equal(current.Spaces, wanted) {
		head, err := g.Journal.Head(ctx, space)
		return contracts.Receipt{ID: space, Seq: head.Entry.Seq, Duplicate: true}, err
	}
	receipt, err := g.enter(ctx, space, contracts.Entry{Kind: contracts.EntryLayers, Layers: &contracts.Layering{Spaces: wanted}}, in.Wait)
	receipt.ID = space
	return receipt, err
}

// promote says an item's words in a layer, and ends it here only once it stands there. Each step is harmless to repeat.
func (g *gateway) promote(ctx context.Context, space string, in *bodyOn[contracts.PromoteRequest]) (contracts.Promotion, error) {
	layering, err := stage.GetLayers.Do(ctx, g.Env, space, struct{}{})
	if err != nil {
		return contracts.Promotion{}, err
	}
	layer := in.Body.To
	if layer == "" && len(layering.Spaces) == 0 {
		return contracts.Promotion{}, invalid("the space draws on no layer; name the one to promote to")
	} else if layer == "" {
		layer = layering.Spaces[0]
	}
	if err := cmp.Or(contracts.ValidateSpace(layer), g.authorize(ctx, contracts.AccessPerson, layer)); err != nil {
		return contracts.Promotion{}, err
	}
	why, err := stage.Why.Do(ctx, g.Env, space, in.ID)
	if err != nil {
		return contracts.Promotion{}, err
	}
	if why.Item.Status != contracts.StatusActive {
		return contracts.Promotion{}, contracts.Problemf(contracts.CodeConflict, "item %s is %s, and only an active one can be promoted", in.ID, why.Item.Status)
	}
	// The request's idempotency key could name only one of the entries.
	caller := stage.CallerOf(ctx)
	caller.Retry = ""
	ctx = stage.WithCaller(ctx, caller)
	if !slices.Contains(layering.Spaces, layer) {
		layering.Spaces = append(layering.Spaces, layer)
		if _, err := g.setLayers(ctx, space, &write[contracts.Layering]{Body: layering}); err != nil {
			return contracts.Promotion{}, err
		}
	}
	origin, err := g.originOf(ctx, space, why.Item)
	if err != nil {
		return contracts.Promotion{}, err
	}
	id, err := g.restate(ctx, layer, why.Item, origin)
	if err == nil {
		_, err = g.correct(ctx, space, &write[contracts.Correction]{Body: contracts.Correction{Action: contracts.ActionEnd, Target: in.ID}})
	}
	return contracts.Promotion{From: in.ID, Item: layer + ":" + id}, err
}

func (g *gateway) originOf(ctx context.Context, space string, it contracts.Item) (*contracts.Origin, error) {
	folds, err := g.Store.Folded(ctx, space, it.Source.Entry-1, it.Source.Entry)
	if len(folds) == 0 || err != nil {
		return nil, cmp.Or(err, stage.Behind(1))
	}
	source := folds[0].Entry
	origin := &contracts.Origin{Space: space, Item: it.ID, Entry: source.Seq, Key: source.By.Key}
	if source.PromotedFrom != nil {
		origin.Key = source.PromotedFrom.Key
	}
	return origin, nil
}

// sayCopy is the only place that sets an origin. It is on the entry, which no request's body can fill.
func (g *gateway) sayCopy(ctx context.Context, layer string, said contracts.Utterance, origin *contracts.Origin) (contracts.Receipt, error) {
	if err := attribute(stage.CallerOf(ctx), &said); err != nil {
		return contracts.Receipt{}, err
	}
	if _, err := g.completeUtterance(&said); err != nil {
		return contracts.Receipt{}, err
	}
	entry := contracts.Entry{Kind: contracts.EntryUtterance, Utterance: &said, PromotedFrom: origin}
	entry, _, err := g.Append(ctx, journal.Record{Space: layer, Entry: entry}, stage.Basis{})
	if err != nil {
		return contracts.Receipt{}, err
	}
	return g.settled(ctx, layer, contracts.Receipt{Seq: entry.Seq}, true), nil
}

// restate makes an item a lasting one of a layer, with the tags that it has now, and returns its id there.
func (g *gateway) restate(ctx context.Context, layer string, it contracts.Item, origin *contracts.Origin) (string, error) {
	text := it.Quote
	if it.InReplyTo != "" {
		text = ledger.Described(&it)
	}
	claim := contracts.Claim{Quote: text, Kind: it.Kind, Strength: it.Strength, Negative: it.Negative, Life: contracts.LifeLasting, Subject: it.Subject, About: it.About, Condition: it.Condition}
	receipt, err := g.sayCopy(ctx, layer, contracts.Utterance{
		Text: text, Speaker: it.Source.Speaker, Zone: it.Validity.Zone, Reading: []contracts.Claim{claim},
	}, origin)
	if err != nil {
		return "", err
	}
	if receipt.Change == nil {
		return "", stage.Behind(1)
	}
	for _, effect := range receipt.Change.Effects {
		if effect.Kind == contracts.EffectRepeated || effect.Kind == contracts.EffectRevived {
			return effect.ID, nil
		}
		if effect.Kind == contracts.EffectAdded {
			_, err := g.correct(ctx, layer, &write[contracts.Correction]{Body: contracts.Correction{Action: contracts.ActionRetag, Target: effect.ID, Tags: &contracts.TagEdit{
				Kind: it.Kind, Strength: it.Strength, Life: contracts.LifeLasting, About: &it.About, Scope: it.Scope, Validity: &it.Validity, Rule: &it.Rule,
			}}})
			return effect.ID, err
		}
	}
	return "", contracts.Problemf(contracts.CodeConflict, "the words made no item in %s, so the item stays where it is", layer)
}

func (g *gateway) offers(ctx context.Context, space string, in *offersQuery) (contracts.Offers, error) {
	layering, err := stage.GetLayers.Do(ctx, g.Env, space, struct{}{})
	if err != nil {
		return contracts.Offers{}, err
	}
	siblings := map[string]string{}
	for _, layer := range slices.Backward(layering.Spaces) {
		under, err := g.Store.DrawingOn(ctx, layer, comparedSpaces)
		if err != nil {
			return contracts.Offers{}, err
		}
		for _, sibling := range under {
			if sibling != space && g.authorize(ctx, contracts.AccessRead, sibling) == nil {
				siblings[sibling] = layer
			}
		}
	}
	return stage.ListOffers.Do(ctx, g.Env, space, stage.Comparison{OffersRequest: in.OffersRequest, Siblings: siblings})
}
