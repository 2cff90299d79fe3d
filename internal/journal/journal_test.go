package journal_test

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/journal"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func open(t *testing.T) *journal.Journal {
	t.Parallel()
	b := must(bus.Embed(bus.Embedded{Dir: t.TempDir()}, slog.New(slog.DiscardHandler)))
	t.Cleanup(b.Close)
	return must(journal.Open(t.Context(), b, 1))
}

func say(t *testing.T, j *journal.Journal, space string, said contracts.Utterance) journal.Record {
	head := must(j.Head(t.Context(), space))
	return must(j.Append(t.Context(), journal.Record{Space: space, Previous: head.Position, Entry: contracts.Entry{Seq: head.Entry.Seq + 1, Utterance: &said}}))
}

func TestEachSpaceHasItsOwnGaplessLog(t *testing.T) {
	j, ctx := open(t), t.Context()
	for _, space := range []string{"a", "b", "a", "b", "a"} {
		say(t, j, space, contracts.Utterance{Text: "Hello"})
	}
	for _, stale := range []journal.Record{
		{Space: "a", Entry: contracts.Entry{Seq: 1}}, {Space: "a", Previous: 3, Entry: contracts.Entry{Seq: 3}}, {Space: "a", Previous: 3, Entry: contracts.Entry{Seq: 4}},
	} {
		if _, err := j.Append(ctx, stale); !errors.Is(err, journal.ErrRaced) {
			t.Errorf("appending after position %d gave %v", stale.Previous, err)
		}
	}
	var walked []uint64
	for record, err := range j.Back(ctx, must(j.Head(ctx, "a")).Position) {
		walked = append(walked, must(record, err).Position)
	}
	expect(t, walked, "[5 3 1]")
	expect(t, must(j.Heads(ctx)), "map[a:3 b:2]")
	expect(t, must(j.Places(ctx, 1, 3)), "[{b 1 2} {a 2 3} {b 2 4}]")
	expect(t, must(j.Places(ctx, 4, 3)), "[{a 3 5}]")
	expect(t, must(j.Places(ctx, 5, 3)), "[]")
	expect(t, must(j.After(ctx, "b", 2)).Position, "4")
	expect(t, must(j.After(ctx, "b", 4)).Position, "0")
	_, err := j.At(ctx, 9)
	expect(t, err, "log position 9 is missing")
}

func TestTurnsAreTheLastFewOfOneConversation(t *testing.T) {
	j := open(t)
	var last journal.Record
	for range 8 {
		say(t, j, "a", contracts.Utterance{Conversation: "two"})
		say(t, j, "a", contracts.Utterance{Conversation: "one", Role: contracts.RoleTool})
		last = say(t, j, "a", contracts.Utterance{Conversation: "one"})
	}
	var numbers []uint64
	for _, entry := range must(j.Turns(t.Context(), last)) {
		numbers = append(numbers, entry.Seq)
	}
	expect(t, numbers, "[6 9 12 15 18 21]")
}

func TestTheFirstReadingAndTheFirstLinksWin(t *testing.T) {
	j, ctx := open(t), t.Context()
	record := say(t, j, "a", contracts.Utterance{Text: "Hello"})
	_, found, err := j.Reading(ctx, "a", 1)
	expect(t, []any{found, err}, "[false <nil>]")
	for _, name := range []string{"first", "second"} {
		expect(t, j.PutReading(ctx, record, contracts.Reading{Reader: name}), "<nil>")
	}
	read, _, _ := j.Reading(ctx, "a", 1)
	expect(t, read.Reading.Reader, "first")

	links := must(j.Links(ctx, "a", 1, func() []contracts.Link {
		must(j.Links(ctx, "a", 1, func() []contracts.Link { return []contracts.Link{{Item: "the rival's"}} }))
		return []contracts.Link{{Item: "too late"}}
	}))
	expect(t, links[0].Item, "the rival's")
	must(j.Links(ctx, "a", 1, func() []contracts.Link { panic("a replay needs no model") }))
}

func TestWhatCannotBeStoredStallsNothing(t *testing.T) {
	j, ctx := open(t), t.Context()
	record := say(t, j, "a", contracts.Utterance{Text: "Hello"})
	expect(t, j.PutReading(ctx, record, contracts.Reading{Spans: []contracts.Span{{Cut: contracts.Cut{Confidence: math.NaN()}}}}), "<nil>")
	read, _, _ := j.Reading(ctx, "a", 1)
	expect(t, []any{read.Reading.Failed, len(read.Reading.Notes)}, "[true 1]")
	expect(t, must(j.Links(ctx, "a", 1, func() []contracts.Link { return []contracts.Link{{Confidence: math.NaN()}} })), "[]")
}
