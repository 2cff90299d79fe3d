// Package services starts any set of Heed's services in this process, over an embedded bus or an external one.
//
//	server, err := services.Start(ctx, services.Config{Data: dir})
//	if err != nil { ... }
//	defer server.Close()
//	heed := client.New(server.URL(), server.Token())
package services

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/monitor"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/services/decide"
	"github.com/heed-project/heed/services/encounter"
	"github.com/heed-project/heed/services/episodes"
	"github.com/heed-project/heed/services/fitting"
	"github.com/heed-project/heed/services/gateway"
	"github.com/heed-project/heed/services/learn"
	"github.com/heed-project/heed/services/propagate"
	"github.com/heed-project/heed/services/resolve"
	"github.com/heed-project/heed/services/split"
	"github.com/heed-project/heed/services/tag"
	"github.com/heed-project/heed/services/upkeep"
	"github.com/heed-project/heed/services/view"
	"github.com/heed-project/heed/services/wishes"
)

// Names returns the services, in the order in which an entry meets them.
func Names() []string {
	return []string{"gateway", "split", "tag", "resolve", "decide", "propagate", "view", "learn", "upkeep", "encounter", "episodes", "fitting", "wishes"}
}

var workers = map[string]func(context.Context, *stage.Env) error{
	"split": split.Start, "tag": tag.Start, "resolve": resolve.Start, "decide": decide.Start,
	"propagate": propagate.Start, "view": view.Start, "learn": learn.Start,
	"encounter": encounter.Start, "episodes": episodes.Start, "fitting": fitting.Start, "wishes": wishes.Start,
	"upkeep": func(ctx context.Context, env *stage.Env) error {
		return upkeep.Start(ctx, env, resolve.Stage, decide.Stage, propagate.Stage, learn.Stage)
	},
}

// Server is a running set of services.
type Server struct {
	env          stage.Env
	url, natsURL string
	metricsURL   string
	token        string
	done         chan struct{}
	exit, stop   func()
}

// Start returns once the services are ready. The context governs only the start.
func Start(ctx context.Context, config Config) (*Server, error) {
	for _, name := range config.Only {
		if !slices.Contains(Names(), name) {
			return nil, fmt.Errorf("there is no service %q; there are %s", name, strings.Join(Names(), ", "))
		}
	}
	s := &Server{token: config.Token, done: make(chan struct{})}
	s.env.Log, s.env.Slots = monitor.Discreet(cmp.Or(config.Log, slog.Default())), cmp.Or(config.Slots, 8)
	closeMonitor, err := s.openMonitor(ctx, &config)
	if err != nil {
		return nil, err
	}
	s.exit = sync.OnceFunc(func() { close(s.done) })
	s.stop = sync.OnceFunc(func() { s.env.Stop(); closeMonitor() })
	if err := s.startPatiently(ctx, &config); err != nil {
		s.stop()
		return nil, err
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, config *Config) error {
	dir := home.Dir(config.Data)
	if err := s.openFolder(config, dir); err != nil {
		return err
	}
	// The port is taken first, so that a clash is found before any work starts.
	var listener net.Listener
	if config.runs("gateway") {
		var err error
		if listener, err = new(net.ListenConfig).Listen(ctx, "tcp", cmp.Or(config.Listen, "127.0.0.1:0")); err != nil {
			return err
		}
		s.env.OnStop(func() { _ = listener.Close() })
		s.url = reachedAt(listener.Addr())
	}
	if err := s.openStorage(ctx, config, dir); err != nil {
		return err
	}
	if err := equip(&s.env, config); err != nil {
		return err
	}
	// Started from the last to the first, they stop from the first to the last, each feeding the next to the end.
	for _, name := range slices.Backward(Names()[1:]) {
		if !config.runs(name) {
			continue
		}
		if err := workers[name](ctx, &s.env); err != nil {
			return fmt.Errorf("start %s: %w", name, err)
		}
	}
	if listener == nil {
		return s.declareReady()
	}
	err := gateway.Start(ctx, &s.env, gateway.Config{
		Listener: listener, Data: config.Data, Token: s.token, KeepSecrets: config.KeepSecrets, IdleExit: config.IdleExit, Exit: s.exit,
		Backlog: cmp.Or(config.Backlog, stage.DefaultBacklog), SpaceBacklog: cmp.Or(config.SpaceBacklog, stage.DefaultSpaceBacklog),
	})
	if err == nil {
		err = s.declareReady()
	}
	if err != nil || config.NATS != "" {
		return err
	}
	return dir.Announce(s.url)
}

func (s *Server) openFolder(config *Config, dir home.Dir) (err error) {
	embedded, needsToken := config.NATS == "", s.token == "" && (config.runs("gateway") || config.NATSListen != "")
	if !embedded && config.NATSListen != "" {
		return errors.New("an address for the embedded NATS makes no sense beside an external one")
	}
	if embedded && config.NATSListen == "" && slices.ContainsFunc(Names(), func(name string) bool { return !config.runs(name) }) {
		s.env.Log.Warn("only some services run, on a bus that no other process can reach; set --nats or --nats-listen")
	}
	if !embedded && !needsToken && (config.DB != "" || !needsStore(config)) {
		return nil
	}
	if dir == "" {
		return errors.New("a data folder is needed")
	}
	if err := dir.Prepare(); err != nil {
		return err
	}
	if embedded {
		release, err := dir.Hold()
		if err != nil {
			return err
		}
		s.env.OnStop(release)
	}
	if needsToken {
		s.token, err = dir.Token()
	}
	return err
}

func needsStore(config *Config) bool {
	return slices.ContainsFunc(Names(), func(name string) bool { return name != "split" && name != "tag" && config.runs(name) })
}

func (s *Server) openStorage(ctx context.Context, config *Config, dir home.Dir) (err error) {
	env := &s.env
	if needsStore(config) {
		name, err := config.database()
		if err != nil {
			return err
		}
		if env.Store, err = store.Open(ctx, cmp.Or(name, dir.Path("heed.db"))); err != nil {
			return err
		}
		env.OnStop(func() { _ = env.Store.Close() })
	}
	if config.NATS != "" {
		env.Bus, err = bus.Join(config.NATS, bus.Credentials(config.NATSCredentials), env.Log)
	} else {
		env.Bus, err = bus.Embed(bus.Embedded{Dir: dir.Path("bus"), Listen: config.NATSListen, Token: s.token}, env.Log)
	}
	if err != nil {
		return err
	}
	env.OnStop(env.Bus.Close)
	env.Bus.Observe(env.Monitor.Observe)
	s.natsURL = env.Bus.URL()
	env.Journal, err = journal.Open(ctx, env.Bus, cmp.Or(config.Replicas, 1))
	return err
}

func reachedAt(address net.Addr) string {
	host, port, _ := net.SplitHostPort(address.String())
	if net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// URL is the gateway's base URL, if it runs here.
func (s *Server) URL() string { return s.url }

// Token is the admin token.
func (s *Server) Token() string { return s.token }

// NATSURL is where the embedded bus listens, if it was asked to. Put the token before its host: nats://TOKEN@host:port.
func (s *Server) NATSURL() string { return s.natsURL }

// Done is closed when the server is idle for too long, is asked to stop, or is closed.
func (s *Server) Done() <-chan struct{} { return s.done }

// Close lets the work in hand finish, and releases everything.
func (s *Server) Close() error {
	s.exit()
	s.stop()
	return nil
}
