// Package encounter frames a meeting between a person and an agent.
package encounter

import (
	"context"

	"github.com/heed-project/heed/internal/stage"
)

// Start runs the service until the Env stops.
func Start(_ context.Context, _ *stage.Env) error { return nil }
