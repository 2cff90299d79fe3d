package journal

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const walkLimit = 10 * time.Second

// Place says which entry lies at a position of LOG.
type Place struct {
	Space         string
	Seq, Position uint64
}

// Places returns up to limit of the entries after a position, of all spaces, in order. It reads no words.
func (j *Journal) Places(ctx context.Context, after uint64, limit int) ([]Place, error) {
	ctx, cancel := context.WithTimeout(ctx, walkLimit)
	defer cancel()
	stream, err := j.bus.JetStream.Stream(ctx, StreamLog)
	if err != nil || stream.CachedInfo().State.LastSeq <= after {
		return nil, err
	}
	walker, err := stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
		DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: after + 1, AckPolicy: jetstream.AckNonePolicy,
		HeadersOnly: true, MemoryStorage: true, Replicas: 1, InactiveThreshold: walkLimit,
	})
	if err != nil {
		return nil, fmt.Errorf("walk the log: %w", err)
	}
	info := walker.CachedInfo()
	defer func() { _ = stream.DeleteConsumer(ctx, info.Name) }() // or else it expires
	if info.NumPending == 0 {
		return nil, nil
	}
	batch, err := walker.Fetch(int(min(info.NumPending, uint64(limit))), jetstream.FetchContext(ctx))
	if err != nil {
		return nil, fmt.Errorf("walk the log: %w", err)
	}
	var places []Place
	for msg := range batch.Messages() {
		meta, err := msg.Metadata()
		if err != nil {
			return places, err
		}
		if meta.Sequence.Consumer != uint64(len(places)+1) {
			break // one was lost in a reconnect, and the next call starts from it
		}
		_, number, _ := strings.Cut(msg.Headers().Get(jetstream.MsgIDHeader), "/")
		seq, _ := strconv.ParseUint(number, 10, 64)
		places = append(places, Place{strings.TrimPrefix(msg.Subject(), SubjectLog), seq, meta.Sequence.Stream})
	}
	return places, batch.Error()
}
