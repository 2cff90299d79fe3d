package bus

import (
	"context"
	"fmt"
	"time"

	"github.com/ThreeDotsLabs/watermill"
	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// ackWait is how long a message stays with a worker that has gone silent.
const ackWait = 6 * time.Second

// Message is one delivery.
type Message struct {
	Subject    string
	Header     nats.Header
	Data       []byte
	Position   uint64 // in its stream
	Deliveries uint64 // 1 the first time
}

// Worker handles the messages of a stream. Workers of one name share them, in no order.
type Worker struct {
	Name, Stream, Filter string
	// Slots is how many messages this worker handles at once.
	Slots int
	// Handle acks by returning nil. After an error or a panic the message comes again, for ever:
	// a message that was dropped would stall whatever waits for it.
	Handle func(context.Context, Message) error
}

// Work starts a worker. Stop lets the messages in hand finish.
func (b *Bus) Work(ctx context.Context, w Worker) (stop func(), err error) {
	consumer, err := Insist(ctx, func(ctx context.Context) (jetstream.Consumer, error) {
		return b.JetStream.CreateOrUpdateConsumer(ctx, w.Stream, jetstream.ConsumerConfig{
			Durable: w.Name, FilterSubject: w.Filter, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxAckPending: 4096,
		})
	})
	if err != nil {
		return nil, fmt.Errorf("create consumer %s: %w", w.Name, err)
	}
	router, err := message.NewRouter(message.RouterConfig{}, watermill.NopLogger{})
	if err != nil {
		return nil, err
	}
	source := newSubscriber(consumer, w.Slots, b.log)
	router.AddConsumerHandler(w.Name, w.Stream, source, func(m *message.Message) error { return b.handle(w, m) })
	ended := make(chan error, 1)
	go func() { ended <- router.Run(context.WithoutCancel(ctx)) }()
	select {
	case err := <-ended:
		return nil, fmt.Errorf("start worker %s: %w", w.Name, err)
	case <-router.Running():
	}
	return func() {
		_ = source.Close() // first, since the router does not wait for its handlers
		_ = router.Close()
		<-ended
	}, nil
}

func (b *Bus) handle(w Worker, m *message.Message) (err error) {
	delivery, _ := m.Context().Value(deliveryKey{}).(Message)
	ctx, end := b.begin(m.Context(), Job{Name: w.Name}, delivery.Header)
	defer func() {
		if fault := recover(); fault != nil {
			err = panicked(fault)
		}
		if end(err != nil); err != nil {
			b.log.Warn("message will be tried again", "worker", w.Name, "error", err)
		}
	}()
	if delivery.Data, err = Unpack(delivery.Header, m.Payload); err != nil {
		return err
	}
	return w.Handle(ctx, delivery)
}
