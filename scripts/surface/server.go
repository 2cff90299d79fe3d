package main

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nats.go/micro"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/scripts/internal/scratch"
	"github.com/heed-project/heed/services"
)

// undocumented are the promised routes that OpenAPI does not describe.
var undocumented = []string{"/healthz", "/readyz", "/openapi.json", "/mcp"}

// ofServer asks a running server for its routes and subjects, so that a stale document hides nothing.
func ofServer(ctx context.Context) (routes, subjects surface, err error) {
	routes = surface{}
	err = scratch.Serve(ctx, func(server *services.Server) error {
		_, openAPI, err := scratch.Get(ctx, server, "/openapi.json")
		if err != nil {
			return err
		}
		if routes, err = ofOpenAPI(openAPI); err != nil {
			return err
		}
		for _, path := range undocumented {
			if status, _, err := scratch.Get(ctx, server, path); err != nil {
				return err
			} else if status != http.StatusNotFound {
				routes.promise("route %s", path)
			}
		}
		subjects, err = ofBus(ctx, server)
		return err
	})
	return routes, subjects, err
}

func ofBus(ctx context.Context, server *services.Server) (surface, error) {
	conn, err := nats.Connect(server.NATSURL(), nats.Token(server.Token()))
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	reply, err := conn.RequestWithContext(ctx, micro.APIPrefix+".INFO.gateway", nil)
	if err != nil {
		return nil, err
	}
	var gateway micro.Info
	if err := json.Unmarshal(reply.Data, &gateway); err != nil {
		return nil, err
	}
	s := surface{}
	for _, endpoint := range gateway.Endpoints {
		s.promise("subject %s answers requests", endpoint.Subject)
	}
	streams, err := jetstream.New(conn)
	if err != nil {
		return nil, err
	}
	// LOG and READINGS are the truth, so operators size, mirror and snapshot them by name.
	for _, name := range []string{contracts.StreamChanges, journal.StreamLog, journal.StreamReadings} {
		stream, err := streams.Stream(ctx, name)
		if err != nil {
			return nil, err
		}
		s.promise("stream %s", name)
		if name == contracts.StreamChanges {
			s.promise("stream %s stores %v", name, stream.CachedInfo().Config.Subjects)
		}
	}
	for format := 1; format <= journal.StoredFormat; format++ {
		s.promise("stored format %d opens", format)
	}
	return s, nil
}
