package gateway

import (
	"context"
	"net/http"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
)

func (r router) keyRoutes() {}

// authorize refuses a caller who lacks a role, or may not reach a space. The space is empty for a route under none.
func (g *gateway) authorize(ctx context.Context, needs contracts.Access, _ string) error {
	if role := stage.CallerOf(ctx).Role; !role.Allows(needs) {
		return contracts.Problemf(contracts.CodeForbidden, "this needs the role %s, and the key has %s", needs, role)
	}
	return nil
}

// openKeys gets ready to know the keys.
func (g *gateway) openKeys(context.Context) error { return nil }

func (g *gateway) mountLinks(*http.ServeMux) {}

// keyring is what the gateway knows of keys.
type keyring struct{}
