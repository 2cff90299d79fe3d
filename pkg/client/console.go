package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// ConsoleLink makes a one-time link that opens the console on this space, with the client's key and role.
func (s Space) ConsoleLink(ctx context.Context) (contracts.ConsoleLink, error) {
	return post[contracts.ConsoleLink](ctx, s, "/console-links", struct{}{}, true)
}
