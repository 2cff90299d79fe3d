// Package gateway is the HTTP door: it authenticates and validates requests, numbers and appends
// entries, and passes reads to the service that answers them.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
)

// Config is what the gateway needs beyond the Env.
type Config struct {
	Listener    net.Listener
	Token       string
	KeepSecrets bool
	// Data is the data folder, if there is one. The hooks spool words there.
	Data string
	// Backlog and SpaceBacklog are how many entries may wait, in all and in one space, before writers are refused.
	Backlog, SpaceBacklog int
	// IdleExit, if set, calls Exit after so long without a request.
	IdleExit time.Duration
	// Exit asks the process to end. It may be called more than once.
	Exit func()
}

type gateway struct {
	*stage.Env
	Config
	keyring
	activity *activity
	closing  context.Context
}

// Start serves until the Env stops.
func Start(ctx context.Context, env *stage.Env, config Config) error {
	if config.Token == "" {
		return errors.New("the gateway needs a token")
	}
	g := &gateway{Env: env, Config: config, activity: newActivity(config.IdleExit, config.Exit)}
	if err := g.openKeys(ctx); err != nil {
		return err
	}
	handler := g.handler()
	if err := g.bridge(handler); err != nil {
		return err
	}
	// A stream of events never ends by itself, and a shutdown would wait for it.
	closing, closeStreams := context.WithCancel(context.WithoutCancel(ctx))
	g.closing = closing
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	server.RegisterOnShutdown(closeStreams)
	hangUpUnused(server)
	go func() {
		if err := server.Serve(config.Listener); !errors.Is(err, http.ErrServerClosed) {
			env.Log.Error("the gateway has stopped", "error", err)
			config.Exit()
		}
	}()
	env.OnStop(func() {
		g.activity.stop()
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			_ = server.Close()
		}
	})
	return nil
}

// hangUpUnused spares a shutdown its five seconds of waiting for connections that were opened and never used.
func hangUpUnused(server *http.Server) {
	var unused sync.Map
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(conn, true)
		} else {
			unused.Delete(conn)
		}
	}
	server.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			if conn, ok := conn.(net.Conn); ok {
				_ = conn.Close()
			}
		}
	})
}

func (g *gateway) handler() http.Handler {
	api := http.NewServeMux()
	described := newAPI(api)
	g.limitBacklog(described)
	g.routes(described)

	mux := http.NewServeMux()
	mux.Handle("/v1/", g.guard(orProblem(api)))
	mux.Handle("GET /openapi.json", api)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if err := g.Monitor.Ready(r.Context()); err != nil {
			writeProblem(w, contracts.Problemf(contracts.CodeUnavailable, "%v", err))
			return
		}
		_, _ = fmt.Fprintln(w, "ready")
	})
	g.mountLinks(mux)
	g.mountMCP(mux)
	g.mountConsole(mux)
	return g.Monitor.Requests(orProblem(mux), func(r *http.Request) string {
		if _, pattern := api.Handler(r); strings.Contains(pattern, " /v1/") {
			return pattern
		}
		if r.URL.Path == "/mcp" {
			return r.URL.Path
		}
		return ""
	})
}
