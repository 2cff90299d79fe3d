package contracts

// Layering names the spaces that a space draws on.
type Layering struct {
	Spaces []string `json:"spaces"`
}

// Clash is an item that gave way to one of a shared layer.
type Clash struct {
	Kept   Applied `json:"kept"`
	Hidden Applied `json:"hidden"`
}
