package contracts

// WishEvent is a step in the life of a wish.
type WishEvent struct{}
