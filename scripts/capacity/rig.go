//go:build linux

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"golang.org/x/sync/errgroup"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/scripts/internal/talk"
)

// rig is a NATS server in this process, and Heed's processes beside it, on SQLite.
type rig struct {
	heed, dir, token string
	nats             *server.Server
	processes        []*exec.Cmd
	client           *client.Client
}

func (r *rig) startNATS(sync bool) (err error) {
	r.nats, err = server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, Authorization: r.token, NoSigs: true,
		JetStream: true, StoreDir: r.dir, SyncAlways: sync,
	})
	if err != nil {
		return err
	}
	if r.nats.Start(); !r.nats.ReadyForConnections(time.Minute) {
		return errors.New("NATS did not become ready")
	}
	return nil
}

func (r *rig) natsURL() string { return fmt.Sprintf("nats://%s@%s", r.token, r.nats.Addr()) }

func (r *rig) database() string { return filepath.Join(r.dir, "heed.db") }

// serve returns once a process is ready.
func (r *rig) serve(ctx context.Context, env []string, args ...string) error {
	cmd := exec.CommandContext(ctx, r.heed, append([]string{"serve", "--json", "--listen", "127.0.0.1:0", "--data", filepath.Join(r.dir, "data")}, args...)...)
	cmd.Stderr = os.Stderr
	cmd.Env = append([]string{"HOME=" + r.dir, "HEED_ENCODER=off", "HEED_TOKEN=" + r.token, "HEED_NATS=" + r.natsURL(), "HEED_DB=" + r.database()}, env...)
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	r.processes = append(r.processes, cmd)
	var serving struct{ URL string }
	if err := json.NewDecoder(bufio.NewReader(out)).Decode(&serving); err != nil {
		return fmt.Errorf("heed did not start: %w", err)
	}
	if serving.URL != "" {
		r.client = client.New(serving.URL, r.token)
	}
	return nil
}

func (r *rig) stop() {
	for _, cmd := range r.processes {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	}
	if r.processes = nil; r.nats != nil {
		r.nats.Shutdown()
		r.nats.WaitForShutdown()
	}
}

func sentence(n int) contracts.Utterance {
	return contracts.Utterance{Text: talk.Sentence(rand.New(rand.NewPCG(1, uint64(n))))}
}

// fill says utterance n in space n modulo spaces, for a range of n, and returns when all have settled.
func (r *rig) fill(ctx context.Context, prefix string, from, to, spaces int) error {
	writing, writingCtx := errgroup.WithContext(ctx)
	writing.SetLimit(32)
	for n := from; n < to && writingCtx.Err() == nil; n++ {
		writing.Go(func() error {
			space := r.client.Space(fmt.Sprint(prefix, n%spaces))
			if n%8 == 0 {
				space = space.Waiting() // which keeps the backlog short
			}
			_, err := space.Say(writingCtx, sentence(n))
			return err
		})
	}
	for err := writing.Wait(); ; time.Sleep(50 * time.Millisecond) {
		var status contracts.PipelineStatus
		if err == nil {
			status, err = r.client.Pipeline(ctx)
		}
		if err != nil || status.Backlog == 0 {
			return err
		}
	}
}
