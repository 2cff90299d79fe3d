package services_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/services"
)

// BenchmarkSayThenApply times a say and an apply over HTTP, in turn with five hops that do nothing
// over the same bus with the same sync. The ratio of their medians should stay under 4.
func BenchmarkSayThenApply(b *testing.B) {
	h, hops := start(b, services.Config{}), fiveHops(b)
	texts := []string{
		"Keep the hotel under %d euros a night.", "Please keep replies under %d words.", "Never use emoji in commit messages, as I said %d times.",
		"I would like a walk of about %d minutes each day.", "Thanks, and what does flight %d cost?", "We are %d people, and my mother cannot do stairs.",
	}
	var whole, floor []time.Duration
	for i := 0; b.Loop(); i++ {
		// A space gets 60 messages, so that the length of the run does not change what is measured.
		space, began := h.in(fmt.Sprint("space-", i/60)), time.Now()
		space.say(contracts.Utterance{Text: fmt.Sprintf(texts[i%len(texts)], 2+i%60)})
		if answer := space.apply(object{"task": "Plan a day in Porto"}); answer.Revision != uint64(i%60+1) {
			b.Fatalf("the answer is of revision %d", answer.Revision)
		}
		whole = append(whole, time.Since(began))

		// Each side leaves acknowledgements to be synced. An untimed round keeps Heed's out of the floor.
		hops()
		began = time.Now()
		hops()
		floor = append(floor, time.Since(began))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(whole), "ms/say+apply")
	b.ReportMetric(median(floor), "ms/five-hops")
	b.ReportMetric(median(whole)/median(floor), "ratio")
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// fiveHops returns a function that sends a message through five streams, each with its worker.
func fiveHops(b *testing.B) func() {
	line := must(bus.Embed(bus.Embedded{Dir: b.TempDir()}, logTo(b)))
	b.Cleanup(line.Close)
	arrived := make(chan struct{}, 1)
	for hop := range 5 {
		name := fmt.Sprint("hop", hop)
		must(line.JetStream.CreateStream(b.Context(), jetstream.StreamConfig{Name: name, Subjects: []string{name}}))
		b.Cleanup(must(line.Work(b.Context(), bus.Worker{Name: name, Stream: name, Slots: 8, Handle: func(ctx context.Context, m bus.Message) (err error) {
			if hop == 4 {
				arrived <- struct{}{}
			} else {
				_, err = line.Publish(ctx, fmt.Sprint("hop", hop+1), m.Data, nil)
			}
			return err
		}})))
	}
	return func() {
		must(line.Publish(b.Context(), "hop0", []byte("{}"), nil))
		<-arrived
	}
}
