package gateway

// The shapes of input for a route on one record, and for one with no input but its space.
type (
	spaceInput struct {
		Space string `path:"space"`
	}
	bodyOn[T any] struct {
		Space string `path:"space"`
		ID    string `path:"id"`
		Body  T
	}
	writeOn[T any] struct {
		Space string `path:"space"`
		ID    string `path:"id"`
		Wait  bool   `query:"wait" doc:"Wait for the entry to settle, and return what it changed."`
		Body  T
	}
)
