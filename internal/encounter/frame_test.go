package encounter

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
)

const day = 24 * time.Hour

func item(id, quote string) contracts.Applied {
	return contracts.Applied{Item: contracts.Item{
		ID: id, Quote: quote, Status: contracts.StatusActive, Tags: contracts.Tags{Life: contracts.LifeLasting}, Source: contracts.Source{Speaker: "user"},
	}}
}

// story is a log in which one agent meets one person.
type story struct {
	t       *testing.T
	book    *Book
	tail    Tail
	seq     uint64
	now     time.Time
	meeting contracts.Meeting
	record  Record
}

func newStory(t *testing.T, quotes ...string) *story {
	s := &story{t: t, book: NewBook(), now: time.Date(2031, 5, 4, 9, 0, 0, 0, time.UTC)}
	s.meeting.EncounterParties = Named(contracts.EncounterParties{Agent: "planner", Version: "v1.4"}, "")
	for i, quote := range quotes {
		s.record.Items = append(s.record.Items, item(fmt.Sprint(i+1, ".1"), quote))
	}
	return s
}

func (s *story) enter(entry contracts.Entry) {
	s.seq++
	entry.Seq, entry.ReceivedAt = s.seq, s.now
	s.book.Fold(entry)
	s.tail.Fold(entry)
}

func (s *story) after(d time.Duration) *story {
	s.now = s.now.Add(d)
	return s
}

func (s *story) says(speaker, text string) {
	s.enter(contracts.Entry{Utterance: &contracts.Utterance{Text: text, Speaker: speaker, Role: contracts.RoleUser, SaidAt: s.now}})
}

// turn has the person speak, expects a mode, and acknowledges the frame.
func (s *story) turn(text string, want contracts.EncounterMode) contracts.EncounterFrame {
	s.t.Helper()
	s.says(s.meeting.Person, text)
	query := Query{Agent: s.meeting.Agent, Person: s.meeting.Person, Now: s.now}
	history := s.book.Recall(query)
	s.tail.Complete(&history, query)
	frame := Frame(Turn{Meeting: s.meeting, Said: text, Now: s.now, History: history}, s.record)
	if frame.Mode != want {
		s.t.Fatalf("%q gives %s, want %s", text, frame.Mode, want)
	}
	s.enter(contracts.Entry{Encounter: &contracts.EncounterEvent{Shown: frame.Shown}})
	return frame
}

// expect takes parts that the prompt has, in order, and with a leading ! parts that it lacks.
func (s *story) expect(frame contracts.EncounterFrame, parts ...string) {
	s.t.Helper()
	rest := frame.Prompt
	for _, part := range parts {
		var ok bool
		if lacking, not := strings.CutPrefix(part, "!"); not {
			ok = !strings.Contains(frame.Prompt, lacking)
		} else {
			_, rest, ok = strings.Cut(rest, part)
		}
		if !ok {
			s.t.Errorf("want %q of:\n%s", part, frame.Prompt)
		}
	}
}

func TestNothingIsSaidTwiceUnlessAsked(t *testing.T) {
	s := newStory(t, "I'm allergic to nuts", "Keep your answers short")
	s.expect(s.turn("Hello", "first"), "planner v1.4", `nuts" (1.1)`, "do not know", "plain words", "later conversations", "one small task")
	s.after(13*day).turn("Plan dinner", "none")
	s.after(13*day).turn("Plan lunch", "none")
	s.record.Items = append(s.record.Items, item("9.1", "I live in Porto"))
	s.expect(s.after(20*day).turn("Back again", "reunion"), "20 days", "Porto", "!nuts", "!planner", "!plain words")
	s.turn("Go on", "none")
	s.expect(s.turn("What do you know about me?", "disclosure"), "nuts", "plain words")
	s.expect(s.turn("你还记得我吗？", "disclosure"), "说出你知道的", "nuts")
}

func TestEachMajorVersionIsAnnouncedOnce(t *testing.T) {
	s := newStory(t)
	for _, c := range [][2]string{{"1.4", "first"}, {"1.9", "none"}, {"", "none"}, {"2.0", "upgrade"}, {"1.9", "none"}, {"v2.3", "none"}, {"10", "upgrade"}} {
		s.meeting.Version = c[0]
		s.turn("Hello", contracts.EncounterMode(c[1]))
	}
}

func TestAStrangerIsNotGreetedAsKnown(t *testing.T) {
	s := newStory(t, "I like tea", "I live in Porto")
	s.record.Items[0].Source.Inferred = true
	frame := s.turn("Hello", "first")
	if len(frame.KnownAboutUser) != 1 || frame.Uncertainty[0].Doubt != "inferred" || frame.Uncertainty[0].Source.Item != "1.1" {
		t.Errorf("known: %+v, uncertain: %+v", frame.KnownAboutUser, frame.Uncertainty)
	}
	s.expect(s.after(30*day).turn("Hello", "first"), "little is known", "30 days", "!what you are")
	s.record.Items[0].Source.Confirmed, s.meeting.ContextLost = true, true
	s.expect(s.turn("Hello", "reunion"), "lost earlier context")
}

func TestCalibrationNeedsSeveralFreshCorrections(t *testing.T) {
	s := newStory(t)
	s.turn("Hello", "first")
	s.turn("That's wrong.", "none")
	s.after(time.Hour).turn("Too formal.", "none")
	s.says("Noor", "That's wrong.")
	s.enter(contracts.Entry{Correction: &contracts.Correction{Action: contracts.ActionRetag, Target: "1.1", Tags: &contracts.TagEdit{Pinned: new(true)}}})
	s.turn("Go on", "none")
	s.enter(contracts.Entry{Correction: &contracts.Correction{Action: contracts.ActionRevive, Target: "1.1"}})
	s.expect(s.turn("I didn't ask for that.", "calibration"), "3 corrections", "(tone)", "(understanding)", "(task boundary)")
	s.turn("That's wrong.", "none")
	s.meeting.Agent = "another"
	s.turn("Hello", "first")
}

func TestPeopleAreDistinct(t *testing.T) {
	s := newStory(t, "I'm allergic to nuts", "We use pnpm here", "Make the button blue")
	s.record.Items[2].Life = contracts.LifeConversation
	s.expect(s.turn("Hello", "first"), "nuts", "!blue")
	s.meeting.Person = "Noor"
	s.expect(s.turn("Hello", "first"), `pnpm here" (2.1, user)`, "!nuts")
}

func TestAnAbsenceIsClaimedOnlyWhereCertain(t *testing.T) {
	s := newStory(t, "I like tea", "I live in Porto")
	s.turn("Hello", "first")
	s.after(13*day).says("user", "Still here")
	for range 10 * TailLength {
		s.says("Noor", "Busy")
	}
	s.after(2*day).turn("Hello", "none")
	if len(s.tail.traces) != TailLength {
		t.Errorf("the tail holds %d entries", len(s.tail.traces))
	}
}

func TestALargeRecordGivesASmallFrame(t *testing.T) {
	s := newStory(t, "I'm allergic to nuts")
	s.record.Items[0].Kind = contracts.KindFact
	for i := range 5000 {
		s.record.Items = append(s.record.Items, item(fmt.Sprint(i+2, ".1"), "We keep logs\n- for a week"))
	}
	frame := s.turn("Hello", "first")
	s.expect(frame, "nuts", "4997 more", "!\n- for a week")
	if listed := len(frame.KnownAboutUser) + len(frame.KnownAboutRelationship); listed != mostListed+1 || listed+frame.Omitted != 5001 {
		t.Errorf("%d are listed and %d omitted", listed, frame.Omitted)
	}
}

func BenchmarkFrame(b *testing.B) {
	var record Record
	for i := range contracts.MaxItems {
		record.Items = append(record.Items, item(fmt.Sprint(i+1, ".1"), "Always keep the logs of the billing service for a week"))
	}
	turn := Turn{Said: "Why is the login test slow?", Meeting: contracts.Meeting{EncounterParties: Named(contracts.EncounterParties{}, "")}}
	met := turn
	met.History.Explained = map[contracts.Explanation]Mark{contracts.ExplainedAgent: {}}
	for name, turn := range map[string]Turn{"due": turn, "none": met} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				FrameIfDue(turn, record)
			}
		})
	}
}
