//go:build linux

package main

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
)

const (
	writers         = 32
	sustainedSpaces = 100
	// hops are those of split, tag, resolve, decide and propagate.
	hops = 5
)

// concurrently shares some writes among the writers.
func concurrently(count int, write func(i int) error) error {
	var next atomic.Int64
	var group errgroup.Group
	for range writers {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				if err := write(i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// sustain returns the utterances a second, one to a request, until all have settled.
func (h *heed) sustain(ctx context.Context, texts []string) (sample, error) {
	space := func(i int) string { return fmt.Sprint("sustained-", i%sustainedSpaces) }
	began := time.Now()
	err := concurrently(len(texts), func(i int) error {
		for {
			if _, err := h.Space(space(i)).Say(ctx, contracts.Utterance{Text: texts[i]}); !backlogged(err) {
				return err
			}
		}
	})
	for i := 0; i < sustainedSpaces && err == nil; i++ {
		err = h.settle(ctx, space(i))
	}
	return sample{float64(len(texts)) / time.Since(began).Seconds()}, err
}

// floor returns the texts a second that pass through streams and workers which do nothing, on the same bus with the same sync.
func floor(ctx context.Context, dir string, texts []string) (sample, error) {
	line, err := bus.Embed(bus.Embedded{Dir: dir}, slog.Default())
	if err != nil {
		return nil, err
	}
	defer line.Close()
	arrived := make(chan struct{}, len(texts))
	for hop := range hops {
		name := fmt.Sprint("hop", hop)
		if _, err := line.JetStream.CreateStream(ctx, jetstream.StreamConfig{Name: name, Subjects: []string{name + ".*"}}); err != nil {
			return nil, err
		}
		stop, err := line.Work(ctx, bus.Worker{Name: name, Stream: name, Slots: 8, Handle: func(ctx context.Context, m bus.Message) (err error) {
			if hop == hops-1 {
				arrived <- struct{}{}
			} else {
				_, err = line.Publish(ctx, fmt.Sprint("hop", hop+1)+m.Subject[len(name):], m.Data, nil)
			}
			return err
		}})
		if err != nil {
			return nil, err
		}
		defer stop()
	}
	began := time.Now()
	err = concurrently(len(texts), func(i int) error {
		_, err := line.Publish(ctx, fmt.Sprint("hop0.", i%sustainedSpaces), []byte(texts[i]), nil)
		return err
	})
	for i := 0; i < len(texts) && err == nil; i++ {
		select {
		case <-arrived:
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return sample{float64(len(texts)) / time.Since(began).Seconds()}, err
}
