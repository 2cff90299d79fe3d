//go:build unix

// Package cluster runs Heed's cluster layout as local processes on loopback: three NATS nodes,
// PostgreSQL and a process for each stage, with TLS and passwords between them.
//
// A process has an id: nats-1 to nats-3, postgres, and gateway-1, tag-2 and so on.
package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/internal/localca"
)

// Gossip is the from of a link between NATS nodes that one has learnt of through the third.
const Gossip = "gossip"

// Config says what to start. The zero value is one replica of each stage in a temporary folder.
type Config struct {
	// Dir keeps the data, secrets and logs across runs. Under root, PostgreSQL runs as nobody, who must be able to reach it.
	Dir string
	// Heed and NATSServer are programs. By default each is built from this module.
	Heed, NATSServer string
	// Groups maps the name of each kind of process to its services. The default is Layout().
	Groups map[string][]string
	// Replicas is by group. The default is 1.
	Replicas map[string]int
	// Listen is the first gateway's host:port. The default is a free port.
	Listen string
	// MaxStore is each NATS node's quota in bytes. The streams with a size limit reserve theirs from it.
	MaxStore int64
	// DB is used in place of a PostgreSQL of the cluster's own, as HEED_DB takes it.
	DB string
	// Via returns the address at which one process reaches another, so that a proxy can stand between them.
	// It is called once for each link, before anything starts.
	Via func(from, to, address string) string
	// Env returns more variables for one of Heed's processes, at each of its starts.
	Env func(id string) []string
}

// Cluster is safe for concurrent use.
type Cluster struct {
	config    Config
	temporary bool
	tls       localca.Files
	secrets   map[string]string // by the name of the file
	processes []*process        // in the order of starting
	nodes     map[string]string // the address for clients, by id
	gateways  []string
	database  string // as Database returns it
	ports     map[int]bool
}

// Start returns once every process is ready.
func Start(ctx context.Context, config Config) (*Cluster, error) {
	c := &Cluster{config: config, secrets: map[string]string{}, nodes: map[string]string{}, ports: map[int]bool{}}
	if c.config.Via == nil {
		c.config.Via = func(_, _, address string) string { return address }
	}
	err := c.prepare(ctx)
	// All start at once, as under an orchestrator: Heed waits for what it needs.
	for i := 0; err == nil && i < len(c.processes); i++ {
		err = c.processes[i].start()
	}
	if err == nil {
		err = c.Ready(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

func (c *Cluster) prepare(ctx context.Context) (err error) {
	if c.temporary = c.config.Dir == ""; c.temporary {
		if c.config.Dir, err = os.MkdirTemp("", "heed-cluster-"); err == nil {
			err = os.Chmod(c.config.Dir, 0o711)
		}
	} else if c.config.Dir, err = filepath.Abs(c.config.Dir); err == nil {
		err = os.MkdirAll(c.config.Dir, 0o711)
	}
	if err != nil {
		return err
	}
	if c.tls, err = localca.Write(c.config.Dir); err != nil {
		return err
	}
	err = errors.Join(c.keepSecret(tokenFile), c.keepSecret(natsPasswordFile), c.keepSecret(dbPasswordFile),
		c.build(ctx, &c.config.Heed, "heed", "github.com/heed-project/heed/services/heed"),
		c.build(ctx, &c.config.NATSServer, "nats-server", "github.com/nats-io/nats-server/v2"))
	if err != nil {
		return err
	}
	if err := c.addNATS(); err != nil {
		return err
	}
	var database string
	if c.config.DB == "" {
		if database, err = c.addPostgres(ctx); err != nil {
			return err
		}
		c.database = c.postgresURL(database) + "&password=" + c.secrets[dbPasswordFile]
	}
	return c.addStages(database)
}

const tokenFile, natsPasswordFile, dbPasswordFile = "token", "nats-password", "db-password"

func (c *Cluster) keepSecret(name string) error {
	secret, err := os.ReadFile(c.Path(name))
	if errors.Is(err, fs.ErrNotExist) {
		secret = []byte(rand.Text())
		err = os.WriteFile(c.Path(name), secret, 0o600)
	}
	c.secrets[name] = strings.TrimSpace(string(secret))
	return err
}

func (c *Cluster) build(ctx context.Context, program *string, name, source string) error {
	if *program != "" {
		return nil
	}
	*program = c.Path(name)
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", *program, source).CombinedOutput(); err != nil {
		return fmt.Errorf("build %s: %w\n%s", name, err, output)
	}
	return nil
}

// Path returns a file of the cluster's folder. A process logs to ID.log, and keeps its data under ID.
func (c *Cluster) Path(name string) string { return filepath.Join(c.config.Dir, name) }

// Token is the admin token.
func (c *Cluster) Token() string { return c.secrets[tokenFile] }

// Database returns what opens the database, past any proxy. It holds the password.
func (c *Cluster) Database() string { return cmp.Or(c.config.DB, c.database) }

// Gateways returns their base URLs, from gateway-1 on.
func (c *Cluster) Gateways() []string { return slices.Clone(c.gateways) }

// Close stops Heed's processes, then NATS and PostgreSQL. It removes a temporary folder.
func (c *Cluster) Close() error {
	for _, heeds := range []bool{true, false} {
		var group sync.WaitGroup
		for _, p := range c.processes {
			if (p.monitor != "") == heeds {
				group.Go(func() { _ = p.stop() })
			}
		}
		group.Wait()
	}
	if c.temporary && c.config.Dir != "" {
		return os.RemoveAll(c.config.Dir)
	}
	return nil
}
