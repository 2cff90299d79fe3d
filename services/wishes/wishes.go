// Package wishes keeps what cannot be done yet, and says when to speak.
package wishes

import (
	"context"

	"github.com/heed-project/heed/internal/stage"
)

// Start runs the service until the Env stops.
func Start(_ context.Context, _ *stage.Env) error { return nil }
