//go:build unix

package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"syscall"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/internal/bus"
)

// Nodes are the ids of the NATS servers.
var Nodes = []string{"nats-1", "nats-2", "nats-3"}

// nodeConfig tells clients of no other address, so that they keep to those that Via gave them.
const nodeConfig = `server_name: %[1]q
listen: %[2]q
max_payload: 8MB
jetstream { store_dir: %[3]q, sync_interval: always, max_file_store: %[4]d }
authorization { timeout: 10 }
accounts { HEED { users: [{ user: heed, password: %[5]q }], jetstream { include "quota.conf" } } }
tls { %[6]s }
cluster {
  name: heed
  listen: %[7]q
  advertise: %[8]q
  no_advertise: true
  ping_interval: "2s"
  ping_max: 3
  routes: [%[9]s]
  tls { %[6]s }
}
`

func (c *Cluster) addNATS() error {
	peers := map[string]string{}
	for _, id := range Nodes {
		c.nodes[id], peers[id] = c.freeAddress(), c.freeAddress()
	}
	secure := fmt.Sprintf("ca_file: %q, cert_file: %q, key_file: %q, verify: true, timeout: 10", c.tls.CA, c.tls.Cert, c.tls.Key)
	for _, id := range Nodes {
		var routes []string
		for _, other := range Nodes {
			if other != id {
				routes = append(routes, fmt.Sprintf(`"nats://%s"`, c.config.Via(id, other, peers[other])))
			}
		}
		config := fmt.Sprintf(nodeConfig, id, c.nodes[id], c.Path(id), cmp.Or(c.config.MaxStore, 64<<30), c.secrets[natsPasswordFile],
			secure, peers[id], c.config.Via(Gossip, id, peers[id]), strings.Join(routes, ", "))
		if err := os.WriteFile(c.Path(id+".conf"), []byte(config), 0o600); err != nil {
			return err
		}
		c.add(id, c.config.NATSServer, "--config", c.Path(id+".conf")).gentle = syscall.SIGINT
	}
	return c.writeQuota(NoQuota)
}

// NoQuota lifts a quota.
const NoQuota = -1

func (c *Cluster) writeQuota(bytes int64) error {
	return os.WriteFile(c.Path("quota.conf"), fmt.Appendf(nil, "max_file: %d\n", bytes), 0o600)
}

// Quota limits what Heed's account may store, while the nodes run. It takes effect shortly.
func (c *Cluster) Quota(bytes int64) error {
	err := c.writeQuota(bytes)
	for _, id := range Nodes {
		err = errors.Join(err, c.with(id, func(p *process) error { return p.signal(syscall.SIGHUP) }))
	}
	return err
}

// Whole returns nil if every stream has a leader and no replica is far behind, so that a node can be spared.
func Whole(ctx context.Context, b *bus.Bus) error {
	streams := b.JetStream.ListStreams(ctx)
	var err error
	for stream := range streams.Info() {
		err = errors.Join(err, whole(stream.Config.Name, stream.Cluster))
	}
	return errors.Join(err, streams.Err())
}

func whole(stream string, group *jetstream.ClusterInfo) error {
	if group == nil || group.Leader == "" {
		return fmt.Errorf("stream %s has no leader", stream)
	}
	for _, replica := range group.Replicas {
		if replica.Offline || !replica.Current && replica.Lag > 100 {
			return fmt.Errorf("stream %s is not current on %s", stream, replica.Name)
		}
	}
	return nil
}

// Bus connects to the nodes, past any proxy. The caller closes it.
func (c *Cluster) Bus() (*bus.Bus, error) {
	var urls []string
	for _, id := range Nodes {
		urls = append(urls, "tls://"+c.nodes[id])
	}
	credentials := bus.Credentials{User: "heed", Password: c.secrets[natsPasswordFile], CAFile: c.tls.CA, CertFile: c.tls.Cert, KeyFile: c.tls.Key}
	return bus.Join(strings.Join(urls, ","), credentials, slog.New(slog.DiscardHandler))
}

// Leader returns the id of the node that leads a stream.
func (c *Cluster) Leader(ctx context.Context, stream string) (string, error) {
	b, err := c.Bus()
	if err != nil {
		return "", err
	}
	defer b.Close()
	handle, err := b.JetStream.Stream(ctx, stream)
	if err != nil {
		return "", err
	}
	if group := handle.CachedInfo().Cluster; group != nil && group.Leader != "" {
		return group.Leader, nil
	}
	return "", fmt.Errorf("stream %s has no leader", stream)
}
