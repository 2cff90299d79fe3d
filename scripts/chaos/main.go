//go:build linux

// Chaos runs a cluster on loopback under load and faults, and checks what its clients saw. See docs/chaos.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"
)

type options struct {
	seed                                uint64
	utterances, spaces, faults, clients int
	heavy                               int
	heed, natsServer, dir, report       string
	within                              time.Duration
}

func main() {
	var o options
	flag.Uint64Var(&o.seed, "seed", 1, "decides the words, the spaces and the faults")
	flag.IntVar(&o.utterances, "utterances", 1200, "how many are said to the cluster")
	flag.IntVar(&o.spaces, "spaces", 20, "how many they are spread over")
	flag.IntVar(&o.faults, "faults", 0, "the least number of faults; every sort comes once in any case")
	flag.IntVar(&o.heavy, "heavy", 0, "how many of those take out NATS, the database or a quota (default 1 in 20)")
	flag.IntVar(&o.clients, "clients", 24, "how many write and read at once")
	flag.DurationVar(&o.within, "within", 0, "fail if service is back later than this after a fault, such as 15s (default: only report)")
	flag.StringVar(&o.heed, "heed", "", "the heed `program` (default: build it)")
	flag.StringVar(&o.natsServer, "nats-server", "", "the nats-server `program` (default: build it)")
	flag.StringVar(&o.dir, "dir", "", "a new `folder` for data and logs (default: a temporary one, which is kept if the run fails)")
	flag.StringVar(&o.report, "report", "", "the JSON `file` that is written as the run goes (default: report.json in that folder)")
	flag.Parse()
	if flag.NArg() > 0 || min(o.utterances, o.spaces, o.clients) < 1 {
		fmt.Fprintln(os.Stderr, "chaos takes only flags, and needs an utterance, a space and a client")
		os.Exit(2)
	}
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, o)
	release()
	if err != nil {
		fmt.Fprintln(os.Stderr, "chaos:", err)
		if errors.Is(err, errFailed) {
			os.Exit(1)
		}
		os.Exit(2)
	}
}

var errFailed = errors.New("FAILED")

func run(ctx context.Context, o options) (err error) {
	temporary := o.dir == ""
	if temporary {
		o.dir, err = os.MkdirTemp("", "heed-chaos-")
	} else {
		err = os.Mkdir(o.dir, 0o711)
	}
	if err == nil {
		err = os.Chmod(o.dir, 0o711) // PostgreSQL may run as another user
	}
	if err == nil {
		o.dir, err = filepath.Abs(o.dir)
	}
	if err != nil {
		return err
	}
	r := newReport(o)
	for _, p := range phases(o) {
		if err = p.run(ctx, &o, r); err != nil {
			break
		}
	}
	if err = r.conclude(err); err != nil {
		return fmt.Errorf("%w\nThe data and logs are in %s", err, o.dir)
	}
	if temporary {
		return os.RemoveAll(o.dir)
	}
	return nil
}
