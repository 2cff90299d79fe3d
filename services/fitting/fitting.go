// Package fitting narrows a vague wish by asking.
package fitting

import (
	"context"

	"github.com/heed-project/heed/internal/stage"
)

// Start runs the service until the Env stops.
func Start(_ context.Context, _ *stage.Env) error { return nil }
