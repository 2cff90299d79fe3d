// Package episodes keeps the turning points that a new instance of an agent resumes from.
package episodes

import (
	"context"

	"github.com/heed-project/heed/internal/stage"
)

// Start runs the service until the Env stops.
func Start(_ context.Context, _ *stage.Env) error { return nil }
