package bus

import (
	"context"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// fetchWait is also how long a request that was lost with its server keeps a worker idle.
	fetchWait  = 2 * time.Second
	drainWait  = 10 * time.Second
	retryDelay = 100 * time.Millisecond
)

type deliveryKey struct{}

// subscriber feeds Watermill from a JetStream consumer. It fetches no more than it has free slots for,
// so a slow worker holds back nothing that another could take.
type subscriber struct {
	consumer jetstream.Consumer
	log      *slog.Logger
	free     chan struct{}
	running  sync.WaitGroup

	fetching, handling         context.Context
	stopFetching, stopHandling context.CancelFunc
}

func newSubscriber(consumer jetstream.Consumer, slots int, log *slog.Logger) *subscriber {
	s := &subscriber{consumer: consumer, log: log, free: make(chan struct{}, max(slots, 1))}
	s.release(cap(s.free))
	s.fetching, s.stopFetching = context.WithCancel(context.Background())
	s.handling, s.stopHandling = context.WithCancel(context.Background())
	return s
}

func (s *subscriber) release(slots int) {
	for range slots {
		s.free <- struct{}{}
	}
}

// Subscribe implements message.Subscriber.
func (s *subscriber) Subscribe(context.Context, string) (<-chan *message.Message, error) {
	out := make(chan *message.Message)
	s.running.Go(func() {
		defer close(out)
		for s.fetching.Err() == nil {
			if err := s.fetch(out); err != nil && s.fetching.Err() == nil {
				s.log.Debug("fetch failed", "error", err)
				select {
				case <-time.After(retryDelay):
				case <-s.fetching.Done():
				}
			}
		}
	})
	return out, nil
}

func (s *subscriber) fetch(out chan<- *message.Message) error {
	select {
	case <-s.free:
	case <-s.fetching.Done():
		return nil
	}
	held := 1
	for ; len(s.free) > 0; held++ {
		<-s.free
	}
	defer func() { s.release(held) }()
	ctx, cancel := context.WithTimeout(s.fetching, fetchWait)
	defer cancel()
	batch, err := s.consumer.Fetch(held, jetstream.FetchContext(ctx))
	if err != nil {
		return err
	}
	for msg := range batch.Messages() {
		meta, err := msg.Metadata()
		if err != nil {
			return err
		}
		held--
		m := message.NewMessage(strconv.FormatUint(meta.Sequence.Stream, 10), msg.Data())
		m.SetContext(context.WithValue(s.handling, deliveryKey{}, Message{
			Subject: msg.Subject(), Header: msg.Headers(), Position: meta.Sequence.Stream, Deliveries: meta.NumDelivered,
		}))
		out <- m
		s.running.Go(func() { s.settle(msg, m, meta.NumDelivered) })
	}
	return batch.Error()
}

// settle tells the server how a message fares. If that fails, the message comes again anyway.
func (s *subscriber) settle(msg jetstream.Msg, m *message.Message, deliveries uint64) {
	defer s.release(1)
	ticker := time.NewTicker(ackWait / 3)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			_ = msg.InProgress()
		case <-m.Acked():
			_ = msg.Ack()
			return
		case <-m.Nacked():
			_ = msg.NakWithDelay(retryDelay << min(deliveries-1, 5))
			return
		}
	}
}

// Close implements message.Subscriber. It waits for the messages in hand.
func (s *subscriber) Close() error {
	s.stopFetching()
	impatience := time.AfterFunc(drainWait, s.stopHandling)
	defer impatience.Stop()
	s.running.Wait()
	s.stopHandling()
	return nil
}
