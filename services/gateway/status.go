package gateway

import (
	"context"
	"net/http"
	"os"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/version"
)

func (r router) statusRoutes() {
	status := contracts.ServerStatus{Version: version.String(), PID: os.Getpid()}
	serverRoute(r, contracts.AccessRead, "status", http.MethodGet, "/v1/status",
		func(context.Context, *struct{}) (contracts.ServerStatus, error) { return status, nil })
	serverRoute(r, contracts.AccessAdmin, "pipeline", http.MethodGet, "/v1/status/stages", func(ctx context.Context, _ *struct{}) (contracts.PipelineStatus, error) {
		pipeline, err := r.Monitor.Status(ctx)
		pipeline.BacklogLimit = uint64(r.Backlog)
		return pipeline, err
	})
	serverRoute(r, contracts.AccessAdmin, "stop", http.MethodPost, "/v1/stop", func(context.Context, *struct{}) (contracts.ServerStatus, error) {
		r.Exit()
		return status, nil
	})
}
