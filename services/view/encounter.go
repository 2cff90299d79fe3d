package view

import (
	"cmp"
	"context"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/encounter"
	"github.com/heed-project/heed/internal/stage"
)

// leastFrameWait is how long an apply that will not wait for the pipeline still waits for a frame.
const leastFrameWait = 250 * time.Millisecond

func validMeeting(request contracts.ApplyRequest) error {
	if request.Encounter != nil && !request.AsOf.IsZero() {
		return contracts.Problemf(contracts.CodeInvalid, "a frame is for the present turn, so it cannot go with as_of")
	}
	return nil
}

// turn asks the service encounter what has passed between the two who meet.
func (s *service) turn(ctx context.Context, space string, request contracts.ApplyRequest) (turn encounter.Turn, err error) {
	turn = encounter.Turn{Meeting: *request.Encounter, Said: request.Task, Now: request.Now}
	turn.EncounterParties = encounter.Named(turn.EncounterParties, stage.CallerOf(ctx).Speaker)
	query := encounter.Query{Agent: turn.Agent, Person: turn.Person, Now: turn.Now}
	turn.History, err = stage.RecallMeetings.Do(ctx, s.Env, space, query)
	return turn, err
}

func (b *briefing) record() encounter.Record {
	return encounter.Record{Freshness: b.Freshness, Items: b.Set.Items, Questions: b.Questions}
}

// frame gives the model no items, so it records no use.
func (s *service) frame(ctx context.Context, space string, asked contracts.EncounterRequest) (contracts.EncounterFrame, error) {
	request := contracts.ApplyRequest{Situation: asked.Situation, Encounter: &asked.Meeting}
	if err := validMeeting(request); err != nil {
		return contracts.EncounterFrame{}, err
	}
	b, err := s.brief(ctx, space, request.Situation)
	if err != nil {
		return contracts.EncounterFrame{}, err
	}
	turn, err := s.turn(ctx, space, request)
	if err != nil {
		return contracts.EncounterFrame{}, err
	}
	return encounter.Frame(turn, b.record()), nil
}

// frameIfAsked never fails an apply. A frame that cannot be made now is still due at the next one.
func (s *service) frameIfAsked(ctx context.Context, space string, request contracts.ApplyRequest, b *briefing) *contracts.EncounterFrame {
	if request.Encounter == nil || b.Freshness.Behind > 0 {
		return nil
	}
	waitMillis := *cmp.Or(request.WaitMillis, new(int(stage.DefaultWait.Milliseconds())))
	ctx, cancel := context.WithTimeout(ctx, max(time.Duration(waitMillis)*time.Millisecond/3, leastFrameWait))
	defer cancel()
	turn, err := s.turn(ctx, space, request)
	if err != nil {
		s.Log.Warn("an apply goes without its frame", "error", err)
		return nil
	}
	return new(encounter.FrameIfDue(turn, b.record()))
}
