package contracts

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

// Origin is the item that a promoted copy was made from, so that erasing its words reaches the copy. It holds no words.
type Origin struct {
	Space string `json:"space"`
	Item  string `json:"item"`
	Entry uint64 `json:"entry" doc:"The entry of that space whose words the item quotes."`
	Key   string `json:"key" doc:"The key that first entered the words, however many layers they have gone up since."`
}

// Offer is a rule that was also said in another space under the same layer.
type Offer struct {
	Item   Item   `json:"item"`
	AlsoIn string `json:"also_in"`
	To     string `json:"to" doc:"The layer that both draw on."`
}

// OffersRequest asks which rules could be promoted.
type OffersRequest struct {
	Entry uint64 `json:"entry,omitempty" query:"entry" doc:"Only among the items that this entry made."`
}

// Offers lists the rules that could be promoted.
type Offers struct {
	Offers []Offer `json:"offers"`
}
