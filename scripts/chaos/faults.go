//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/reader/builtin"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/scripts/chaos/history"
	"github.com/heed-project/heed/scripts/cluster"
	"github.com/heed-project/heed/services/split"
	"github.com/heed-project/heed/services/tag"
)

// strike returns at the fault's end. A process that was ended has then been started, and has yet to get ready.
func (r *rig) strike(ctx context.Context, f *fault) error {
	hold := func() error { sleep(ctx, f.lasts); return nil }
	switch f.sort {
	case killWorker:
		return errors.Join(r.Kill(f.target), hold(), r.Start(f.target))
	case pauseWorker:
		return errors.Join(r.Pause(f.target), hold(), r.Resume(f.target))
	case drainWorker:
		sleep(ctx, f.lasts/2)
		return r.Restart(f.target)
	case cutNode:
		f.target, f.lasts = proxiedNode, 3*f.lasts
		fallthrough
	case cutBus, cutDB:
		return r.onLinks(f, hold, (*link).cut)
	case delayBus, delayDB, delayNode:
		return r.onLinks(f, hold, func(l *link, on bool) { l.slow.Store(on) })
	case killLeader:
		err := until(ctx, "the log's leader", func(ctx context.Context) (err error) {
			f.target, err = r.Leader(ctx, journal.StreamLog)
			return err
		})
		if err != nil {
			return err
		}
		return errors.Join(r.Kill(f.target), hold(), r.Start(f.target))
	case crashDB:
		return errors.Join(r.Kill(cluster.Postgres), hold(), r.Start(cluster.Postgres))
	case killAll:
		return errors.Join(atOnce(r.IDs(), r.Kill), hold(), atOnce(r.IDs(), r.Start))
	case fillBus:
		return errors.Join(r.Quota(1), r.awaitFailure(ctx, refusedForQuota), hold(), r.Quota(cluster.NoQuota))
	case fillSQLite:
		behind := func(err error) bool { return errors.Is(err, errBehind) }
		return errors.Join(r.limitFiles(f.target, 4096), r.awaitFailure(ctx, behind), hold(), r.limitFiles(f.target, unix.RLIM_INFINITY))
	default:
		return r.poison(ctx)
	}
}

func (r *rig) onLinks(f *fault, hold func() error, set func(l *link, on bool)) error {
	links := r.network.between(f.target, f.sort == cutDB || f.sort == delayDB)
	if len(links) == 0 {
		return fmt.Errorf("%s has no such link", f.target)
	}
	for _, l := range links {
		set(l, true)
		defer set(l, false)
	}
	return hold()
}

func atOnce(ids []string, act func(id string) error) error {
	var group errgroup.Group
	for _, id := range ids {
		group.Go(func() error { return act(id) })
	}
	return group.Wait()
}

func refusedForQuota(err error) bool {
	return strings.Contains(err.Error(), "resource limits exceeded")
}

// awaitFailure makes sure that a quota bites.
func (r *rig) awaitFailure(ctx context.Context, wanted func(error) bool) error {
	return until(ctx, "the quota to bite", func(ctx context.Context) error {
		if err := r.probe(ctx, 0); err == nil || !wanted(err) {
			return errors.Join(errors.New("the probe did not meet it"), err)
		}
		return nil
	})
}

// limitFiles makes a process's writes fail beyond an offset in any file.
func (r *rig) limitFiles(id string, bytes uint64) error {
	pid := r.PID(id)
	if pid == 0 { // which would mean this process
		return fmt.Errorf("%s is not running", id)
	}
	var limit unix.Rlimit
	if err := unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &limit); err != nil {
		return err
	}
	limit.Cur = min(bytes, limit.Max)
	return unix.Prlimit(pid, unix.RLIMIT_FSIZE, &limit, nil)
}

const poisonForSplit, poisonForTag = "Never feed this line to split.", "Never feed this line to tag."

// brittle is the built-in reader, but for two lines. The shipped program has no such trigger.
type brittle struct{ reader.Reader }

func (b brittle) Split(ctx context.Context, in reader.Input) []contracts.Cut {
	if in.Utterance.Text == poisonForSplit {
		panic("poison")
	}
	return b.Reader.Split(ctx, in)
}

func (b brittle) Tag(ctx context.Context, in reader.Input, cuts []contracts.Cut) contracts.Reading {
	if in.Utterance.Text == poisonForTag {
		panic("poison")
	}
	return b.Reader.Tag(ctx, in, cuts)
}

// poison has this process stand in for the readers, and says both lines in a space of the load.
func (r *rig) poison(ctx context.Context) (err error) {
	env := &stage.Env{Bus: r.bus, Log: slog.New(slog.DiscardHandler), Slots: 8}
	if env.Packs, err = packs.Load(""); err != nil {
		return err
	}
	env.Reader = brittle{&builtin.Reader{Packs: env.Packs}}
	if env.Journal, err = journal.Open(ctx, r.bus, len(cluster.Nodes)); err != nil {
		return err
	}
	defer env.Stop()
	replaced := []string{readers + "-1", readers + "-2"}
	if err := errors.Join(split.Start(ctx, env), tag.Start(ctx, env), atOnce(replaced, r.Stop)); err != nil {
		return err
	}
	const space = "space-0000"
	for _, text := range []string{poisonForSplit, poisonForTag} {
		w := r.begin(space, history.Write{ID: fmt.Sprint("poison-", r.clock.Add(1)), Text: text, Poison: true})
		if err := until(ctx, "the poison to be taken", func(ctx context.Context) error { return r.send(ctx, 0, space, w) }); err != nil {
			return err
		}
	}
	r.mu.Lock()
	owed := map[string]uint64{space: r.heads[space]}
	r.mu.Unlock()
	err = until(ctx, "the space to get past the poison", func(ctx context.Context) error { return r.settled(ctx, owed) })
	return errors.Join(err, atOnce(replaced, r.Start))
}
