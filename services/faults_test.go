package services_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/services"
	"github.com/heed-project/heed/services/split"
	"github.com/heed-project/heed/services/tag"
)

// converse says things whose order matters: new values, repeats, take-backs, and words to be asked about.
func converse(h heed, seed uint64, messages int) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range messages {
		limit := 100 * (1 + random.IntN(3))
		said := []contracts.Utterance{
			required(fmt.Sprintf("Keep the hotel under %d euros.", limit), "hotel"),
			required(fmt.Sprintf("Keep replies under %d words.", limit), "replies"),
			banned("Never use emoji."),
			claimed("Scratch that.", contracts.Claim{Act: contracts.ActUndo}),
			claimed("We have paid for the hotel.", contracts.Claim{Kind: contracts.KindFact, Paid: true}),
			{Text: fmt.Sprintf("The table must seat %d.", limit), Channel: contracts.ChannelVoice, Uncertain: []string{fmt.Sprint(limit)}},
			{Text: "Shall I book it?", Role: contracts.RoleAssistant},
		}[random.IntN(7)]
		said.SaidAt, said.Zone = time.Date(2026, 5, 4, 9, i-random.IntN(3), 0, 0, time.UTC), "Europe/Lisbon"
		h.say(said)
	}
}

// stored returns the messages of a stream.
func stored(t testing.TB, b *bus.Bus, name string) (messages []*jetstream.RawStreamMsg) {
	stream := must(b.JetStream.Stream(t.Context(), name))
	for position := range stream.CachedInfo().State.LastSeq {
		messages = append(messages, must(stream.GetMsg(t.Context(), position+1)))
	}
	return messages
}

// copyLog makes a new cluster that holds another's LOG and nothing else.
func copyLog(from cluster) (cluster, *bus.Bus) {
	t, to := from.t, newCluster(from.t)
	b := to.connect()
	must(journal.Open(t.Context(), b, 1))
	for _, m := range stored(t, from.connect(), journal.StreamLog) {
		must(b.Publish(t.Context(), m.Subject, m.Data, m.Header))
	}
	return to, b
}

// replay reads a cluster's log afresh in a single server.
func replay(from cluster, space string) string {
	to, _ := copyLog(from)
	return to.start().in(space).snapshot()
}

func TestDeliveryOrderDuplicatesAndRestartsChangeNoByte(t *testing.T) {
	t.Parallel()
	const messages = 40
	original := newCluster(t)
	h := original.start()
	converse(h, 1, messages)
	want := h.snapshot()

	for seed := range uint64(2) {
		random := rand.New(rand.NewPCG(seed, 1))
		c, b := copyLog(original)
		front, rest := c.start("gateway", "view"), allBut("gateway", "view", "split", "tag")
		running := map[string]heed{}
		for _, name := range rest {
			running[name] = c.start(name)
		}
		readings := stored(t, original.connect(), journal.StreamReadings)
		for i, n := range random.Perm(len(readings)) {
			if m := readings[n]; strings.HasPrefix(m.Subject, journal.SubjectReadings) {
				must(b.Publish(t.Context(), m.Subject, m.Data, nil))
			}
			// A notice may come twice, early or late.
			prefix := []string{journal.SubjectResolved, journal.SubjectDecided, contracts.SubjectChanges}[random.IntN(3)]
			must(b.Publish(t.Context(), prefix+"home", fmt.Appendf(nil, `{"space":"home","revision":%d}`, random.IntN(messages)), nil))
			if name := rest[random.IntN(len(rest))]; i%8 == 0 {
				_ = running[name].Close()
				running[name] = c.start(name)
			}
		}
		expectSameBytes(t, front.snapshot(), want)

		// Now every entry is read again, some of them twice.
		c.start("split", "tag")
		for _, n := range random.Perm(messages)[:messages/2] {
			must(b.Publish(t.Context(), journal.SubjectRedo+"home", fmt.Append(nil, n+1), nil))
		}
		drained(t, b, journal.StreamLog, "split")
		drained(t, b, journal.StreamCuts, "split-again")
		drained(t, b, journal.StreamCuts, "tag")
		expectSameBytes(t, front.snapshot(), want)
		expect(t, "the count of readings and links", len(stored(t, b, journal.StreamReadings)), len(readings))
	}
}

// drained returns once a consumer has nothing left. Each look is a round trip to the server.
func drained(t testing.TB, b *bus.Bus, stream, name string) {
	consumer := must(b.JetStream.Consumer(t.Context(), stream, name))
	for tick := time.Tick(5 * time.Millisecond); ; <-tick {
		if info := must(consumer.Info(t.Context())); info.NumPending == 0 && info.NumAckPending == 0 {
			return
		}
	}
}

func TestADeletedProjectionIsRebuiltIdentically(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	h := start(t, services.Config{Data: dir})
	h.say(banned("Never book hostels."))
	call[contracts.Receipt](h, "decisions", contracts.Choice{Question: "Where?", Choice: "The mill", Premises: []string{"1.1"}, Irreversible: true})
	call[contracts.Receipt](h, "open-checks", object{"text": "Whether it has a lift", "due": "2026-05-01T00:00:00Z"})
	h.correct(contracts.ActionEnd, "1.1")
	call[contracts.Receipt](h, "questions/q4.1/answer", object{"option": "a"})
	converse(h, 2, stage.BatchSize+10)
	want := h.snapshot()
	_ = h.Close()

	h = start(t, services.Config{Data: dir})
	expectSameBytes(t, h.snapshot(), want)
	_ = h.Close()

	for _, file := range must(filepath.Glob(filepath.Join(dir, "heed.db*"))) {
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
	}
	// A replay needs no reader.
	expectSameBytes(t, start(t, services.Config{Data: dir, Only: allBut("split", "tag")}).snapshot(), want)
}

func TestALostCutIsInjectedAgain(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h, b := c.start(allBut("tag", "resolve")...), c.connect()
	cut := must(b.Conn.SubscribeSync(journal.SubjectCuts + "home"))
	if err := b.Conn.Flush(); err != nil {
		t.Fatal(err)
	}
	h.say(banned("Never use emoji."))
	must(cut.NextMsgWithContext(t.Context())) // before this, split may not yet know that it has work
	drained(t, b, journal.StreamLog, "split")
	cuts := must(b.JetStream.Stream(t.Context(), journal.StreamCuts))
	expect(t, "the count of cuts", cuts.CachedInfo().State.Msgs, 1)
	if err := cuts.Purge(t.Context()); err != nil {
		t.Fatal(err)
	}
	h.say(banned("Never book hostels."))
	c.start("tag", "resolve")
	expectItems(t, h.apply(nil), "1.1", "2.1")
}

// brittle reads a whole text as one wish, and breaks where the text says.
type brittle struct{}

func (brittle) Split(_ context.Context, in reader.Input) []contracts.Cut {
	if strings.Contains(in.Utterance.Text, "split") {
		panic("cannot split")
	}
	return []contracts.Cut{{End: len(in.Utterance.Text), Act: contracts.ActState, Confidence: 1}}
}

func (brittle) Tag(_ context.Context, in reader.Input, cuts []contracts.Cut) contracts.Reading {
	span := contracts.Span{Cut: cuts[0], Quote: in.Utterance.Text}
	span.Tags = contracts.Tags{Kind: contracts.KindPreference, Strength: contracts.StrengthPrefer, Life: contracts.LifeLasting}
	switch {
	case strings.Contains(span.Quote, "tag"):
		panic("cannot tag")
	case strings.Contains(span.Quote, "store"):
		span.Tags.Values = []contracts.Value{{Kind: contracts.ValueNumber, Text: "5", Start: strings.Index(span.Quote, "5"), Number: math.Inf(1)}}
	}
	return contracts.Reading{Spans: []contracts.Span{span}}
}

func TestAnEntryThatBreaksTheReaderGoesOnAsUnread(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h := c.start(allBut("split", "tag")...)
	env := &stage.Env{Bus: c.connect(), Log: logTo(t), Reader: brittle{}, Slots: 2}
	env.Journal = must(journal.Open(t.Context(), env.Bus, 1))
	defer env.Stop()
	if split.Start(t.Context(), env) != nil || tag.Start(t.Context(), env) != nil {
		t.Fatal("the readers did not start")
	}
	texts := []string{"Never split the bill.", "Never tag me in photos.", "Never store 5 copies."}
	for _, text := range append(texts, "I like tea.") {
		h.say(contracts.Utterance{Text: text})
	}
	answer := h.apply(object{"wait_ms": 20_000})
	if expectItems(t, answer, "4.1"); len(answer.Unread) != len(texts) {
		t.Fatalf("the unread words are %+v", answer.Unread)
	}
	for i, unread := range answer.Unread {
		if unread.Text != texts[i] || unread.Why != contracts.UnreadFailed || !strings.Contains(answer.Prompt, texts[i]) {
			t.Errorf("%+v, in the prompt\n%s", unread, answer.Prompt)
		}
	}
	expect(t, "the verdict", h.check("Hello.").Verdict, contracts.VerdictUnknown)

	env.Stop()
	c.start("split", "tag")
	if again := call[contracts.Rereading](h, "utterances/@1/reread", object{"apply": true}); !again.Differs || again.Receipt == nil {
		t.Errorf("the re-reading is %+v", again)
	}
	h.correct(contracts.ActionDismiss, "@2")
	h.correct(contracts.ActionDismiss, "@3")
	expect(t, "the count of unread words", len(h.apply(nil).Unread), 0)
}
