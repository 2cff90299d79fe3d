//go:build full

package keys

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
)

// threeServers starts a cluster, and returns a connection to each server.
func threeServers(t *testing.T) (buses []*bus.Bus) {
	var (
		ports  []int
		routes []string
	)
	for range 3 {
		free := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
		ports, routes = append(ports, free.Addr().(*net.TCPAddr).Port), append(routes, "nats://"+free.Addr().String())
		_ = free.Close()
	}
	for _, port := range ports {
		node := must(server.NewServer(&server.Options{
			ServerName: fmt.Sprint("n", port), Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true,
			Cluster: server.ClusterOpts{Name: "test", Host: "127.0.0.1", Port: port}, Routes: server.RoutesFromStr(strings.Join(routes, ",")),
		}))
		node.Start()
		t.Cleanup(func() { node.Shutdown(); node.WaitForShutdown() })
		if !node.ReadyForConnections(time.Minute) {
			t.Fatal("NATS did not start")
		}
		b := must(bus.Join(node.ClientURL(), bus.Credentials{}, slog.New(slog.DiscardHandler)))
		t.Cleanup(b.Close)
		buses = append(buses, b)
	}
	return buses
}

// onceElected tries something until the cluster has the leaders for it.
func onceElected(t *testing.T, try func(context.Context) error) {
	var err error
	for range 60 {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		if err = try(ctx); err == nil {
			cancel()
			return
		}
		<-ctx.Done()
		cancel()
	}
	t.Fatal(err)
}

func TestBucketsFollowTheLogOnACluster(t *testing.T) {
	buses := threeServers(t)
	js := buses[0].JetStream
	for _, replicas := range []int{1, 3} {
		onceElected(t, func(ctx context.Context) error {
			_, err := js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{Name: journal.StreamLog, Replicas: replicas})
			return err
		})
		ring := must(Open(buses[1]))
		onceElected(t, func(ctx context.Context) error {
			_, err := ring.Create(ctx, contracts.Key{})
			return err
		})
		if got := must(js.Stream(t.Context(), "KV_"+BucketKeys)).CachedInfo().Config.Replicas; got != replicas {
			t.Errorf("the bucket has %d replicas, and the log %d", got, replicas)
		}
	}
	stores := []*Tickets[int]{NewTickets[int](buses[0], "link"), NewTickets[int](buses[2], "link")}
	for range 10 {
		expectOneWinner(t, stores, must(stores[0].Issue(t.Context(), 7, time.Now().Add(time.Hour))))
	}
}
