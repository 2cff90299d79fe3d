// Package stage holds what the services share: what they are started with, how an ordered stage
// runs, and how one service asks another.
package stage

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/monitor"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/relevance"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/pkg/llm"
)

// How many entries may wait, in all and in one space, before writers are refused.
const (
	DefaultBacklog      = 20_000
	DefaultSpaceBacklog = 500
)

// Env is what a service is started with.
type Env struct {
	Bus     *bus.Bus
	Journal *journal.Journal
	Store   *store.Store // nil where only split and tag run
	Log     *slog.Logger
	Monitor *monitor.Monitor
	// Slots is how many messages each worker handles at once.
	Slots int

	Packs   *packs.Set
	Reader  reader.Reader
	Linker  *linker.Linker
	Ranker  *relevance.Ranker
	Checker *checker.Checker
	LLM     *llm.Client // nil where none is configured

	stops        []func()
	appender     *appender
	appenderOnce sync.Once
}

// OnStop registers what Stop must end.
func (e *Env) OnStop(stop func()) { e.stops = append(e.stops, stop) }

// Stop ends everything that was started, the latest first.
func (e *Env) Stop() {
	for _, stop := range slices.Backward(e.stops) {
		stop()
	}
	e.stops = nil
}

// Work starts a worker on the subjects under a prefix.
func (e *Env) Work(ctx context.Context, name, stream, prefix string, handle func(context.Context, bus.Message) error) error {
	stop, err := e.Bus.Work(ctx, bus.Worker{Name: name, Stream: stream, Filter: prefix + ">", Slots: e.Slots, Handle: handle})
	if err == nil {
		e.OnStop(stop)
	}
	return err
}

// Publish stores a value in the stream of its subject.
func (e *Env) Publish(ctx context.Context, subject string, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		_, err = e.Bus.Publish(ctx, subject, data, nil)
	}
	return err
}

// SpaceOf returns the space that a subject names: heed.STREAM.SPACE.
func SpaceOf(subject string) string {
	if parts := strings.SplitN(subject, ".", 4); len(parts) > 2 {
		return parts[2]
	}
	return ""
}

// maxDeliveries is when a message is presumed to kill its worker. It is high, since every crash
// also counts against the innocent messages that were in hand.
const maxDeliveries = 25

// Attempt runs the work on one entry, and reports false if the entry must go on as failed:
// the work panicked, or the message has come too often to try again.
func (e *Env) Attempt(deliveries uint64, work func()) (ok bool) {
	defer func() {
		if fault := recover(); fault != nil {
			// The panic's value could hold someone's words.
			e.Log.Error("an entry goes on unread", "panic", fmt.Sprintf("%T", fault), "stack", string(debug.Stack()))
		}
		if !ok {
			e.Monitor.GaveUp()
		}
	}()
	if deliveries > maxDeliveries {
		return false
	}
	work()
	return true
}

// Input returns what a reader may see of an entry, or false if the entry holds no words to read.
func (e *Env) Input(ctx context.Context, record journal.Record) (reader.Input, bool, error) {
	spoken, err := e.Journal.Spoken(ctx, record)
	if err != nil || !reader.Binds(spoken.Entry.Utterance) {
		return reader.Input{}, false, err
	}
	before, err := e.Journal.Turns(ctx, spoken)
	return reader.Input{Utterance: *spoken.Entry.Utterance, Before: before}, err == nil, err
}
