package services_test

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/localca"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

const trioPassword = "quince/7#marmalade"

// trio is three NATS nodes that ask for TLS, a client certificate and a password. None runs at first.
type trio struct {
	t              *testing.T
	tls            localca.Files
	clients, peers [3]*net.TCPAddr
	nodes          [3]*server.Server
}

func unusedAddress(t *testing.T) *net.TCPAddr {
	listener := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer func() { _ = listener.Close() }()
	address, ok := listener.Addr().(*net.TCPAddr)
	if !ok {
		t.Fatal("the address is not TCP's")
	}
	return address
}

func newTrio(t *testing.T) *trio {
	c := &trio{t: t, tls: must(localca.Write(t.TempDir()))}
	for i := range c.nodes {
		c.clients[i], c.peers[i] = unusedAddress(t), unusedAddress(t)
	}
	return c
}

func (c *trio) startNode(i int) {
	node := must(server.NewServer(&server.Options{
		ServerName: fmt.Sprint(i), Host: "127.0.0.1", Port: c.clients[i].Port, JetStream: true, StoreDir: c.t.TempDir(), NoSigs: true,
		Username: "heed", Password: trioPassword, AuthTimeout: 30, TLSTimeout: 30, TLSVerify: true,
		TLSConfig: must(server.GenTLSConfig(&server.TLSConfigOpts{CaFile: c.tls.CA, CertFile: c.tls.Cert, KeyFile: c.tls.Key, Verify: true})),
		Cluster:   server.ClusterOpts{Name: "heed", Host: "127.0.0.1", Port: c.peers[i].Port},
		Routes:    server.RoutesFromStr(fmt.Sprintf("nats://%s,nats://%s", c.peers[(i+1)%3], c.peers[(i+2)%3])),
	}))
	node.Start()
	c.t.Cleanup(func() { node.Shutdown(); node.WaitForShutdown() })
	if !node.ReadyForConnections(time.Minute) {
		c.t.Fatal("NATS did not start")
	}
	c.nodes[i] = node
}

func (c *trio) config() services.Config {
	return services.Config{
		NATS: fmt.Sprintf("tls://%s,tls://%s,tls://%s", c.clients[0], c.clients[1], c.clients[2]), Replicas: 3, StartWait: 3 * time.Minute,
		NATSCredentials: services.NATSCredentials{User: "heed", Password: trioPassword, CAFile: c.tls.CA, CertFile: c.tls.Cert, KeyFile: c.tls.Key},
		Token:           token, Encoder: "off", Log: logTo(c.t),
	}
}

// persevere tries until something works, where there is no signal to wait on.
func persevere(t *testing.T, try func() error) {
	t.Helper()
	deadline, again := time.After(3*time.Minute), time.Tick(50*time.Millisecond)
	for err := try(); err != nil; err = try() {
		select {
		case <-deadline:
			t.Fatal(err)
		case <-again:
		}
	}
}

// logLines passes on each line that it has room for.
type logLines chan string

func (l logLines) Write(line []byte) (int, error) {
	select {
	case l <- string(line):
	default:
	}
	return len(line), nil
}

func TestThreeNodesAreAwaitedAndOutliveTheirLeader(t *testing.T) {
	t.Parallel()
	c, db, lines := newTrio(t), t.TempDir()+"/heed.db", make(logLines, 1)
	monitor := unusedAddress(t).String()
	var replicas [2]*services.Server
	var failures [2]error
	var starting sync.WaitGroup
	for i := range replicas {
		config := c.config()
		if config.DB = db; i == 0 {
			config.MetricsListen, config.Log = monitor, slog.New(slog.NewTextHandler(lines, nil))
		}
		starting.Go(func() { replicas[i], failures[i] = services.Start(t.Context(), config) })
	}
	expect(t, "it says that it waits", strings.Contains(<-lines, "waiting to start"), true)
	expect(t, "health while it waits", probed(t, "http://"+monitor+"/healthz").status, http.StatusOK)
	expect(t, "readiness while it waits", probed(t, "http://"+monitor+"/readyz").status, http.StatusServiceUnavailable)
	for i := range c.nodes {
		c.startNode(i)
	}
	starting.Wait()
	for i, replica := range replicas {
		if failures[i] != nil {
			t.Fatal(failures[i])
		}
		t.Cleanup(func() { _ = replica.Close() })
	}

	say := func(n int) {
		said := banned(fmt.Sprintf("Never touch table %d.", n))
		said.ID = fmt.Sprint("u", n)
		persevere(t, func() error {
			_, err := client.New(replicas[n%2].URL(), token).Space("home").Say(t.Context(), said)
			return err
		})
		persevere(t, func() error {
			answer, err := client.New(replicas[(n+1)%2].URL(), token).Space("home").Apply(t.Context(), contracts.ApplyRequest{})
			if err == nil && answer.Revision+answer.Behind != uint64(n) {
				t.Fatalf("after %d entries, the answer is of revision %d and %d behind", n, answer.Revision, answer.Behind)
			}
			if err == nil && answer.Behind > 0 {
				err = fmt.Errorf("%d entries behind", answer.Behind)
			}
			return err
		})
	}
	say(1)
	say(2)
	expect(t, "readiness", probed(t, "http://"+monitor+"/readyz").status, http.StatusOK)

	config := c.config()
	line := must(bus.Join(config.NATS, bus.Credentials(config.NATSCredentials), logTo(t)))
	defer line.Close()
	for _, name := range []string{journal.StreamLog, journal.StreamReadings} {
		expect(t, "the replicas of "+name, must(line.JetStream.Stream(t.Context(), name)).CachedInfo().Config.Replicas, 3)
	}
	leader := must(line.JetStream.Stream(t.Context(), journal.StreamLog)).CachedInfo().Cluster.Leader
	c.nodes[leader[0]-'0'].Shutdown()
	say(3)
	say(4)
}

func TestWhatWaitingCannotMendEndsTheStartAndShowsNoSecret(t *testing.T) {
	t.Parallel()
	c, stranger := newTrio(t), must(localca.Write(t.TempDir()))
	c.startNode(0)
	for cause, spoil := range map[string]func(*services.Config){
		"uthorization": func(config *services.Config) { config.NATSCredentials.Password += "x" },
		"certificate":  func(config *services.Config) { config.NATSCredentials.CAFile = stranger.CA },
		"go together":  func(config *services.Config) { config.NATSCredentials.KeyFile = "" },
		"NATS: the URL": func(config *services.Config) {
			config.NATS = "nats://heed:" + trioPassword + "@" + c.clients[0].String()
		},
		"database's":  func(config *services.Config) { config.DB = "postgres://heed:" + trioPassword + "@127.0.0.1/heed" },
		"SQLite file": func(config *services.Config) { config.DB = "host=127.0.0.1 password=" + trioPassword },
	} {
		config := c.config()
		config.NATS, config.DB = "tls://"+c.clients[0].String(), t.TempDir()+"/heed.db"
		spoil(&config)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		_, err := services.Start(ctx, config)
		if text := fmt.Sprint(err); ctx.Err() != nil || !strings.Contains(text, cause) || strings.Contains(text, "quince") || strings.Contains(text, "marmalade") {
			t.Errorf("got %v; want %q at once, and no password", err, cause)
		}
		cancel()
	}
}

func TestADatabaseThatIsNotThereIsAwaited(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	lines := make(logLines, 1)
	go func() { <-lines; cancel() }()
	_, err := services.Start(ctx, services.Config{
		Data: t.TempDir(), DB: fmt.Sprintf("postgres://heed@%s/heed", unusedAddress(t)), DBPassword: trioPassword,
		StartWait: time.Hour, Log: slog.New(slog.NewTextHandler(lines, nil)),
	})
	if text := fmt.Sprint(err); !strings.Contains(text, "while waiting") || strings.Contains(text, "quince") {
		t.Errorf("got %v", err)
	}
}
