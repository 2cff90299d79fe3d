//go:build linux

// Capacity measures how Heed scales with tag replicas, with spaces and with entries. See docs/capacity.md.
package main

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/reader/remote/standin"
	"github.com/heed-project/heed/services"
)

func main() {
	heed := flag.String("heed", "", "the heed `program`")
	size := flag.Int("size", 0, "tags: utterances a replica (400); spaces: the smaller count (10000); cost: entries (10000)")
	flag.Parse()
	measures := map[string]struct {
		run  func(*rig, context.Context, int) error
		size int
	}{"tags": {(*rig).tags, 400}, "spaces": {(*rig).spaces, 10_000}, "cost": {(*rig).cost, 10_000}}
	measure, known := measures[flag.Arg(0)]
	if !known || *heed == "" {
		fmt.Fprintln(os.Stderr, "usage: capacity -heed PROGRAM [-size N] tags|spaces|cost")
		os.Exit(2)
	}
	if *size > 0 {
		measure.size = *size
	}
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	dir, err := os.MkdirTemp("", "heed-capacity-")
	if err == nil {
		r := &rig{heed: *heed, dir: dir, token: rand.Text()}
		// Syncing changes neither memory nor bytes, and would only slow the filling.
		if err = r.startNATS(flag.Arg(0) == "tags"); err == nil {
			err = measure.run(r, ctx, measure.size)
		}
		r.stop()
		err = errors.Join(err, os.RemoveAll(dir))
	}
	if release(); err != nil {
		fmt.Fprintln(os.Stderr, "capacity:", err)
		os.Exit(1)
	}
}

// tags compares one replica with eight, each of one slot, whose LLM takes 50 ms.
func (r *rig) tags(ctx context.Context, each int) error {
	llm := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		time.Sleep(50 * time.Millisecond)
		standin.Claims()(w, request)
	}))
	defer llm.Close()
	others := slices.DeleteFunc(services.Names(), func(name string) bool { return name == "tag" })
	if err := r.serve(ctx, nil, "--only", strings.Join(others, ",")); err != nil {
		return err
	}
	var rates []float64
	for _, replicas := range []int{1, 8} {
		for len(r.processes) <= replicas {
			slow := []string{"HEED_LLM_URL=" + llm.URL + "/v1", "HEED_LLM_MODEL=stand-in", "HEED_LLM_ALWAYS=1"}
			if err := r.serve(ctx, slow, "--only", "tag", "--slots", "1"); err != nil {
				return err
			}
		}
		began := time.Now()
		if err := r.fill(ctx, fmt.Sprint("r", replicas, "-"), 0, each*replicas, 100); err != nil {
			return err
		}
		rates = append(rates, float64(each*replicas)/time.Since(began).Seconds())
		fmt.Printf("%d tag replicas: %.1f utterances settled a second\n", replicas, rates[len(rates)-1])
	}
	fmt.Printf("ratio %.2f; the target is at least 6.5\n", rates[1]/rates[0])
	return nil
}

// spaces measures one server at a count of spaces, and again at ten times that.
func (r *rig) spaces(ctx context.Context, count int) error {
	err := r.serve(ctx, nil)
	var memory, median [2]float64
	for i, filled := 0, 0; i < 2 && err == nil; i, filled, count = i+1, count, 10*count {
		if err = r.fill(ctx, "s", filled, count, count); err == nil {
			memory[i], median[i], err = r.sample(ctx, count)
		}
	}
	if err == nil {
		fmt.Printf("memory ratio %.2f, latency ratio %.2f; the target for each is under 1.5\n", memory[1]/memory[0], median[1]/median[0])
	}
	return err
}

// sample says and applies in spaces from all over, for longer than the sweeps' period.
func (r *rig) sample(ctx context.Context, spaces int) (megabytes, median float64, err error) {
	var took []float64
	for n, end := 0, time.Now().Add(16*time.Second); time.Now().Before(end); n++ {
		space, began := r.client.Space(fmt.Sprint("s", n*7919%spaces)), time.Now()
		if _, err = space.Say(ctx, sentence(n)); err == nil {
			_, err = space.Apply(ctx, contracts.ApplyRequest{})
		}
		took = append(took, time.Since(began).Seconds()*1000)
		// Anonymous memory leaves out the program's own file, which would flatter the ratio.
		status, unread := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.processes[0].Process.Pid))
		_, rest, _ := strings.Cut(string(status), "RssAnon:")
		var kilobytes float64
		_, unparsed := fmt.Sscan(rest, &kilobytes)
		if err = errors.Join(err, unread, unparsed); err != nil {
			return 0, 0, err
		}
		megabytes = max(megabytes, kilobytes/1024)
	}
	slices.Sort(took)
	median = took[len(took)/2]
	fmt.Printf("%d spaces: at most %.0f MB; say and apply take %.2f ms, and %.2f ms at the 99th percentile\n", spaces, megabytes, median, took[len(took)*99/100])
	return megabytes, median, nil
}

// cost prints the bytes of an entry that is alone in its space, and of one among fifty.
func (r *rig) cost(ctx context.Context, entries int) error {
	if err := r.serve(ctx, nil); err != nil {
		return err
	}
	before, err := r.stored(ctx)
	for _, each := range []int{1, 50} {
		if err == nil {
			err = r.fill(ctx, fmt.Sprint("c", each, "-"), 0, entries, max(entries/each, 1))
		}
		after, unread := r.stored(ctx)
		if err = errors.Join(err, unread); err != nil {
			return err
		}
		fmt.Printf("an entry in a space of %d:", each)
		for _, name := range []string{"bytes in LOG", "bytes in READINGS", "bytes in SQLite", "subjects in READINGS"} {
			fmt.Printf(" %.1f %s;", (after[name]-before[name])/float64(entries), name)
		}
		fmt.Println()
		before = after
	}
	return nil
}

func (r *rig) stored(ctx context.Context) (map[string]float64, error) {
	conn, err := nats.Connect(r.natsURL())
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return nil, err
	}
	sizes := map[string]float64{}
	for _, name := range []string{journal.StreamLog, journal.StreamReadings} {
		stream, err := js.Stream(ctx, name)
		if err != nil {
			return nil, err
		}
		state, short := stream.CachedInfo().State, strings.TrimPrefix(name, "HEED_")
		sizes["bytes in "+short], sizes["subjects in "+short] = float64(state.Bytes), float64(state.NumSubjects)
	}
	db, err := sql.Open("sqlite", r.database())
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	var bytes float64
	err = db.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&bytes)
	sizes["bytes in SQLite"] = bytes
	return sizes, err
}
