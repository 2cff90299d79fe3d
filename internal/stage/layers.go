package stage

import "github.com/heed-project/heed/contracts"

// The calls about layers, which view answers.
const (
	GetLayers  Call[struct{}, contracts.Layering] = "layers"
	ListOffers Call[Comparison, contracts.Offers] = "offers"
)

// Comparison asks which of a space's rules were also said in others.
type Comparison struct {
	contracts.OffersRequest
	// Siblings are the spaces to compare with, each with the layer that it shares.
	Siblings map[string]string `json:"siblings"`
}
