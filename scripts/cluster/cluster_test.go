//go:build unix && full

package cluster_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/scripts/cluster"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// persist tries until something works, as a client of a cluster must.
func persist(ctx context.Context, t *testing.T, try func() error) {
	t.Helper()
	for err := try(); err != nil; err = try() {
		select {
		case <-ctx.Done():
			t.Fatal(err)
		case <-time.After(200 * time.Millisecond):
		}
	}
}

func TestTheRecordOutlivesEachProcess(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	c, err := cluster.Start(ctx, cluster.Config{
		Replicas: map[string]int{"gateway": 2, "view": 2},
		Env:      func(string) []string { return []string{"HEED_ENCODER=off"} },
	})
	check(t, err)
	defer func() { check(t, c.Close()) }()
	writer, reader := client.New(c.Gateways()[0], c.Token()).Space("shop"), client.New(c.Gateways()[1], c.Token()).Space("shop")

	var said uint64
	sayAndRead := func(after string) {
		began := time.Now()
		said++
		persist(ctx, t, func() error {
			_, err := writer.Say(ctx, contracts.Utterance{ID: fmt.Sprint("u", said), Text: fmt.Sprintf("Never touch the marzipan%d table.", said)})
			return err
		})
		persist(ctx, t, func() error {
			answer, err := reader.Apply(ctx, contracts.ApplyRequest{})
			if err == nil && answer.Revision != said {
				err = fmt.Errorf("after %s the revision is %d, and not %d", after, answer.Revision, said)
			}
			return err
		})
		t.Logf("served %.1f s after %s", time.Since(began).Seconds(), after)
	}
	sayAndRead("the start")

	leader, err := c.Leader(ctx, journal.StreamLog)
	check(t, err)
	check(t, c.Kill(leader))
	sayAndRead("killing the log's leader")
	check(t, c.Start(leader))

	check(t, c.Kill(cluster.Postgres))
	check(t, c.Start(cluster.Postgres))
	sayAndRead("a crash of PostgreSQL")

	for _, id := range []string{"gateway-1", "view-1", "tag-1"} {
		check(t, c.Restart(id)) // fails unless SIGTERM ends it cleanly
	}
	sayAndRead("restarting three stages")

	for _, act := range []func(string) error{c.Kill, c.Start} {
		for _, id := range c.IDs() {
			check(t, act(id))
		}
	}
	sayAndRead("killing everything")
	check(t, c.Ready(ctx))

	for _, name := range []string{"token", "nats-password", "db-password"} {
		secret, err := os.ReadFile(c.Path(name))
		check(t, err)
		for _, id := range c.IDs() {
			log, err := os.ReadFile(c.Path(id + ".log"))
			check(t, err)
			if bytes.Contains(log, secret) || bytes.Contains(log, []byte("marzipan")) {
				t.Errorf("the log of %s holds the %s or the words", id, name)
			}
		}
	}
}
