package contracts

import "strings"

// MaxLayers is how many spaces one may draw on, directly or through others.
const MaxLayers = 8

// Layering names the spaces that a space draws on.
type Layering struct {
	Spaces []string `json:"spaces" maxItems:"8" doc:"The most widely shared last, since it wins a clash."`
}

// Clash is an item that gave way to one of a more widely shared layer.
type Clash struct {
	Kept   Applied `json:"kept"`
	Hidden Applied `json:"hidden"`
}

// PromoteRequest moves an item up to a layer.
type PromoteRequest struct {
	To string `json:"to,omitempty" doc:"The default is the first layer. A space that is no layer yet becomes one."`
}

// Promotion is an item that has moved up.
type Promotion struct {
	From string `json:"from" doc:"The item's old id. It has ended."`
	Item string `json:"item" doc:"Its id as seen from here, such as me:4.1."`
}

// Offer is a rule that was also said in another space under the same layer.
type Offer struct {
	Item   Item   `json:"item"`
	AlsoIn string `json:"also_in"`
	To     string `json:"to" doc:"The layer that both draw on."`
}

// Offers lists the rules that could be promoted.
type Offers struct {
	Offers []Offer `json:"offers"`
}

// SplitLayer parts an id such as me:4.1 into its layer and its id there. The layer is empty for a space's own.
func SplitLayer(id string) (layer, own string) {
	if layer, own, found := strings.Cut(id, ":"); found && ValidateSpace(layer) == nil {
		return layer, own
	}
	return "", id
}
