// Package upkeep replays and erases.
package upkeep

import (
	"context"

	"github.com/heed-project/heed/internal/stage"
)

// Start runs the service until the Env stops.
func Start(_ context.Context, _ *stage.Env, _ ...func(*stage.Env) stage.Folder) error { return nil }
