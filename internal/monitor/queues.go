package monitor

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
)

const measureLimit = 5 * time.Second

// feeds names each stream of the pipeline, and the stage that must take all of it, where one must.
var feeds = []struct{ stream, stage string }{
	{journal.StreamLog, "split"}, {journal.StreamCuts, "tag"}, {journal.StreamReadings, "resolve"},
	{journal.StreamResolved, "decide"}, {journal.StreamDecided, "propagate"}, {contracts.StreamChanges, ""}, {journal.StreamUses, ""},
}

// Queues is what the bus holds.
type Queues struct {
	Lag   map[string]uint64 // by stage
	Bytes map[string]uint64 // by stream
}

// Backlog is what lies between the log and the settled revisions.
func (q Queues) Backlog() (sum uint64) {
	for _, feed := range feeds {
		sum += q.Lag[feed.stage]
	}
	return sum
}

// Measure asks the bus, so it also knows the lag of a stage that has no replica.
func Measure(ctx context.Context, b *bus.Bus) (Queues, error) {
	ctx, cancel := context.WithTimeout(ctx, measureLimit)
	defer cancel()
	queues := Queues{Lag: map[string]uint64{}, Bytes: map[string]uint64{}}
	var mu sync.Mutex
	var group errgroup.Group
	for _, feed := range feeds {
		group.Go(func() error {
			state, workers, err := inspect(ctx, b, feed.stream)
			if err != nil {
				return fmt.Errorf("look at stream %s: %w", feed.stream, err)
			}
			mu.Lock()
			defer mu.Unlock()
			queues.Bytes[feed.stream] = state.Bytes
			for _, worker := range workers {
				queues.Lag[stageOf(worker.Name)] += worker.NumPending + uint64(worker.NumAckPending)
			}
			started := slices.ContainsFunc(workers, func(worker *jetstream.ConsumerInfo) bool { return worker.Name == feed.stage })
			if !started && feed.stage != "" {
				queues.Lag[feed.stage] += state.Msgs
			}
			return nil
		})
	}
	return queues, group.Wait()
}

func inspect(ctx context.Context, b *bus.Bus, name string) (state jetstream.StreamState, workers []*jetstream.ConsumerInfo, err error) {
	stream, err := b.JetStream.Stream(ctx, name)
	if err != nil {
		return state, nil, err
	}
	list := stream.ListConsumers(ctx)
	for consumer := range list.Info() {
		if consumer.Config.Durable != "" {
			workers = append(workers, consumer)
		}
	}
	return stream.CachedInfo().State, workers, list.Err()
}
