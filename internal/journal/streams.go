// Package journal keeps the truth: each space's log of entries, and the readings and links stored for them.
package journal

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
)

// SubjectRedo carries the log position of an entry that must pass through split again.
const SubjectRedo = "heed.redo."

// Journal reads and writes LOG and READINGS.
type Journal struct {
	bus                 *bus.Bus
	log, readings, uses jetstream.Stream
	recent              *lru.Cache[uint64, Record]
	arrivals            *lru.Cache[string, []byte] // by subject
	notices             *notices
	// aside is set in a replay, which stores nothing and trusts no cache.
	aside bool
}

// Aside returns the journal as a replay sees it. What it concludes is not stored.
func (j *Journal) Aside() *Journal {
	aside := *j
	aside.aside = true
	return &aside
}

// Open creates the streams that are missing.
func Open(ctx context.Context, b *bus.Bus, replicas int) (*Journal, error) {
	configs := []jetstream.StreamConfig{
		kept(StreamLog, SubjectLog),
		kept(StreamReadings, SubjectReadings, SubjectLinks, SubjectNotes, subjectStandIns, subjectFinished, subjectRetention),
		passing(StreamUses, SubjectUses),
		passing(StreamCuts, SubjectCuts, SubjectRedo),
		passing(StreamResolved, SubjectResolved),
		passing(StreamDecided, SubjectDecided),
		passing(contracts.StreamChanges, contracts.SubjectChanges),
	}
	if err := refuseNewer(ctx, b); err != nil {
		return nil, err
	}
	streams := make([]jetstream.Stream, len(configs))
	var group errgroup.Group
	for i, config := range configs {
		group.Go(func() (err error) {
			// A stream that exists is left as the operator has it.
			if streams[i], err = find(ctx, b, config.Name); !errors.Is(err, jetstream.ErrStreamNotFound) {
				return err
			}
			config.AllowDirect = b.Embedded() // quicker, but a replica could answer with what is stale
			config.Replicas, config.Metadata = replicas, map[string]string{formatKey: strconv.Itoa(StoredFormat)}
			if streams[i], err = b.JetStream.CreateStream(ctx, config); err != nil {
				return fmt.Errorf("create stream %s: %w", config.Name, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	j := &Journal{bus: b, log: streams[0], readings: streams[1], uses: streams[2]}
	j.recent, _ = lru.New[uint64, Record](cachedMessages) // fails only on a size below 1
	j.arrivals, _ = lru.New[string, []byte](cachedMessages)
	return j, j.listen()
}

func find(ctx context.Context, b *bus.Bus, name string) (jetstream.Stream, error) {
	return bus.Insist(ctx, func(ctx context.Context) (jetstream.Stream, error) { return b.JetStream.Stream(ctx, name) })
}

// formatKey names, in a stream's metadata, the format of what it holds.
const formatKey = "heed.format"

// ErrNewerFormat means that the streams were written by a later release.
var ErrNewerFormat = errors.New("the streams are from a newer release")

func refuseNewer(ctx context.Context, b *bus.Bus) error {
	log, err := find(ctx, b, StreamLog)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	if format, _ := strconv.Atoi(log.CachedInfo().Config.Metadata[formatKey]); format > StoredFormat {
		return fmt.Errorf("%w: they have format %d, and this one knows format %d", ErrNewerFormat, format, StoredFormat)
	}
	return nil
}

func kept(name string, prefixes ...string) jetstream.StreamConfig {
	config := jetstream.StreamConfig{Name: name, Storage: jetstream.FileStorage}
	for _, prefix := range prefixes {
		config.Subjects = append(config.Subjects, prefix+">")
	}
	return config
}

// passing holds what is no part of the truth, for a day. It is no work queue, since one that runs
// empty replaces its file, at the cost of several syncs for each message.
func passing(name string, prefixes ...string) jetstream.StreamConfig {
	config := kept(name, prefixes...)
	config.MaxAge, config.MaxBytes = 24*time.Hour, 64<<20
	return config
}
