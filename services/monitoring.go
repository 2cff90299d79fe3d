package services

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/heed-project/heed/internal/monitor"
	"github.com/heed-project/heed/internal/store"
)

// openMonitor comes first and is closed last, so that a process is seen alive while it waits or drains.
func (s *Server) openMonitor(ctx context.Context, config *Config) (stop func(), err error) {
	here := slices.DeleteFunc(Names(), func(name string) bool { return !config.runs(name) })
	if s.env.Monitor, err = monitor.New(ctx, here, s.env.Log); err != nil {
		return nil, err
	}
	if config.MetricsListen == "" {
		return s.env.Monitor.Close, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.MetricsListen)
	if err != nil {
		s.env.Monitor.Close()
		return nil, fmt.Errorf("serve the metrics: %w", err)
	}
	s.metricsURL = reachedAt(listener.Addr())
	server := &http.Server{Handler: s.env.Monitor.Handler(), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() { _ = server.Serve(listener) }()
	return func() {
		s.env.Monitor.Close()
		_ = server.Close()
		_ = listener.Close()
	}, nil
}

// declareReady is the last step of a start, so it is the first to be undone.
func (s *Server) declareReady() error {
	line, db := s.env.Bus, s.env.Store
	drain, err := s.env.Monitor.Serving(line, Names(), func(ctx context.Context) error {
		// Anyone may ask, so the causes are told with no address.
		if !line.Conn.IsConnected() {
			return errors.New("not connected to NATS")
		}
		if _, err := line.JetStream.AccountInfo(ctx); err != nil {
			return errors.New("JetStream does not answer, or has no leader")
		}
		if db == nil {
			return nil
		}
		if _, err := db.Cursor(ctx, store.Resolve, ""); err != nil {
			return errors.New("the database does not answer")
		}
		return nil
	})
	if err == nil {
		s.env.OnStop(drain)
	}
	return err
}

// MetricsURL is the base URL of /healthz, /readyz and /metrics, if they were given an address.
func (s *Server) MetricsURL() string { return s.metricsURL }
