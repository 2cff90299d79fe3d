package history

import (
	"fmt"
	"slices"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// sound is three writes in turn, each with a read after it, and one write that was neither acknowledged nor stored.
func sound() Space {
	var space Space
	core := ledger.New()
	for i, text := range []string{"Never push on red.", "Never skip review.", "Never log tokens."} {
		seq, tick := uint64(i+1), int64(10*i)
		said := &contracts.Utterance{ID: fmt.Sprint("u", seq), Text: text, Role: contracts.RoleUser}
		span := contracts.Span{Cut: contracts.Cut{End: len(text), Act: contracts.ActState, Confidence: 1}, Quote: text}
		span.Tags = contracts.Tags{Kind: contracts.KindRule, Strength: contracts.StrengthPrefer, Life: contracts.LifeLasting}
		step := ledger.Step{Entry: contracts.Entry{Seq: seq, Kind: contracts.EntryUtterance, Utterance: said}, Reading: contracts.Reading{Spans: []contracts.Span{span}}}
		core.Fold(step)
		space.Log = append(space.Log, contracts.ArchivedEntry{Entry: step.Entry, Reading: &step.Reading})
		space.Writes = append(space.Writes, Write{ID: said.ID, Text: text, Start: tick, End: tick + 1, Seq: seq})
		space.Reads = append(space.Reads, Read{Start: tick + 2, Freshness: contracts.Freshness{Revision: seq}, Items: applicable(core)})
	}
	for _, it := range core.Items() {
		space.Items = append(space.Items, *it)
	}
	space.Writes = append(space.Writes, Write{ID: "unanswered", Start: 5})
	return space
}

// behind makes the last read answer from the revision before.
func behind(s *Space, by uint64, words string) {
	s.Reads[2].Items = s.Reads[1].Items
	s.Reads[2].Freshness = contracts.Freshness{Revision: 2, Behind: by, Unread: []contracts.Unread{{Utterance: "u3", Text: words}}}
}

func TestCheck(t *testing.T) {
	cases := []struct {
		name  string
		spoil func(*Space)
		want  []Kind
	}{
		{"a sound history", func(*Space) {}, nil},
		{"a write stored with its answer lost", func(s *Space) { s.Writes[1].Seq = 0 }, nil},
		{"a read that owns up", func(s *Space) { behind(s, 1, s.Writes[2].Text) }, nil},
		{"a read beside a write", func(s *Space) { behind(s, 0, ""); s.Reads[2].Start = s.Writes[2].Start }, nil},
		{"a read that is behind and lacks the words", func(s *Space) { behind(s, 1, "") }, []Kind{Stale}},
		{"a read that does not say it is behind", func(s *Space) { behind(s, 0, s.Writes[2].Text) }, []Kind{Stale}},
		{"old items under a new revision", func(s *Space) { s.Reads[2].Items = s.Reads[1].Items }, []Kind{Diverged}},
		{"an item that differs", func(s *Space) { s.Items[1].Status = contracts.StatusEnded }, []Kind{Diverged}},
		{"an item too few", func(s *Space) { s.Items = s.Items[1:] }, []Kind{Diverged}},
		{"other words", func(s *Space) { s.Writes[0].Text = "Push." }, []Kind{Lost}},
		{"an acknowledgement of nothing", func(s *Space) { s.Writes[3].Seq, s.Writes[3].End = 4, 99 }, []Kind{Lost}},
		{"an entry from nobody", func(s *Space) { s.Writes = s.Writes[1:] }, []Kind{Invented}},
		{"a later write with an earlier number", func(s *Space) { s.Writes[0].Start, s.Writes[0].End = 50, 51 }, []Kind{OutOfOrder}},
		{"a gap", func(s *Space) { s.Log = s.Log[1:] }, []Kind{Lost, OutOfOrder}},
		{"poison that was read", func(s *Space) { s.Writes[0].Poison = true }, []Kind{SetAside}},
	}
	for _, c := range cases {
		space := sound()
		c.spoil(&space)
		var got []Kind
		for _, violation := range Check(space) {
			got = append(got, violation.Kind)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, Check(space), c.want)
		}
	}
}

func TestPlantedFaultsAreCaught(t *testing.T) {
	space := sound()
	for _, kind := range Plants {
		if !Catches(space, kind) || Catches(Space{}, kind) {
			t.Errorf("%s must be caught where it can be planted, and only there", kind)
		}
	}
	if found := Check(space); len(found) > 0 || len(space.Items) != 3 {
		t.Errorf("the original has %d items, and %v", len(space.Items), found)
	}
}
