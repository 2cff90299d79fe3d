package stage

import "github.com/heed-project/heed/contracts"

// The calls about layers, which view answers.
const (
	GetLayers Call[struct{}, contracts.Layering] = "layers"
	// ListOffers takes the spaces to compare with, each with the layer that it shares.
	ListOffers Call[map[string]string, contracts.Offers] = "offers"
)
