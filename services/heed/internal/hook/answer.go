package hook

import (
	"context"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// mostSentBack is how often in one turn an answer is sent back.
const mostSentBack = 2

// stop sends a failing answer back, or else records it as the context of the next prompt.
func (r *run) stop(ctx context.Context) error {
	if r.event.Status != "" && r.event.Status != "completed" {
		return nil // the person has interrupted
	}
	faults, err := r.faultsAtStop(ctx)
	if len(faults) > 0 && r.maySendBack() {
		r.state.SentBack++
		r.reply.decision = deny
		r.reply.reason = lines(feedbackLead+". It breaks:", r.cite(faults), "Give the answer again so that it keeps to this.", waysOut(faults[0].Item.ID))
		return nil
	}
	if len(faults) > 0 {
		r.reply.notices = append(r.reply.notices, lines("Heed lets this answer stand, though it still breaks:", r.cite(faults)))
	}
	if answer := r.event.answer(); answer != "" {
		if failure := r.record(ctx, r.utterance(contracts.RoleAssistant, answer)); err == nil {
			err = failure
		}
	}
	r.state.Answers++
	r.state.Faults, r.state.Waived = nil, nil
	return err
}

// maySendBack also ends the loop where the count cannot be saved, by the host's word that this is a retry.
func (r *run) maySendBack() bool {
	if max(r.state.SentBack, r.event.LoopCount) >= mostSentBack {
		return false
	}
	return !r.event.Retrying || r.state.SentBack > 0 || r.state.Seen != nil
}

func (r *run) faultsAtStop(ctx context.Context) (faults []contracts.Result, err error) {
	if r.event.answer() != "" {
		return r.faults(ctx)
	}
	for _, id := range r.state.Faults {
		it, err := r.item(ctx, id)
		if err != nil {
			return nil, err
		}
		faults = append(faults, contracts.Result{Item: it})
	}
	return faults, nil
}

// noteAnswer is for Cursor, which shows the answer to one hook and lets another send it back.
func (r *run) noteAnswer(ctx context.Context) error {
	if r.state.Faults = nil; r.event.answer() == "" {
		return nil
	}
	if err := r.record(ctx, r.utterance(contracts.RoleAssistant, r.event.answer())); err != nil {
		return err
	}
	faults, err := r.faults(ctx)
	for _, fault := range faults {
		r.state.Faults = append(r.state.Faults, fault.Item.ID)
	}
	return err
}

// faults returns the settled hard items that the answer breaks. The person is told of those in doubt.
func (r *run) faults(ctx context.Context) (faults []contracts.Result, err error) {
	if err := r.catchUp(ctx, false); err != nil {
		return nil, err
	}
	draft := contracts.Draft{Text: r.event.answer(), Surface: contracts.SurfaceReply}
	checked, err := r.ledger.Check(ctx, contracts.CheckRequest{Situation: r.situation(ctx, r.task(ctx)), Draft: draft})
	broken := slices.DeleteFunc(checked.Results, func(result contracts.Result) bool {
		return result.Outcome != contracts.OutcomeBroken || !result.Item.Strength.Hard() || slices.Contains(r.state.Waived, result.Item.ID)
	})
	if err != nil || len(broken) == 0 {
		return nil, err
	}
	open, err := r.ledger.Questions(ctx, contracts.ListRequest{PageRequest: contracts.PageRequest{Limit: 1000}})
	if err != nil {
		return nil, err
	}
	var doubtful []contracts.Result
	for _, result := range broken {
		if inDoubt(&result.Item, open.Questions) {
			doubtful = append(doubtful, result)
		} else {
			faults = append(faults, result)
		}
	}
	if len(doubtful) > 0 {
		r.reply.notices = append(r.reply.notices, lines("Heed asks: this answer may break a rule that is unconfirmed or under question.", r.cite(doubtful)))
	}
	return faults, nil
}

func inDoubt(it *contracts.Item, open []contracts.Question) bool {
	if it.Status == contracts.StatusToCheck || it.Source.Inferred && !it.Source.Confirmed {
		return true
	}
	return askedAbout(open, it.ID)
}

// task fetches the prompt that is being answered, since the state keeps only its id.
func (r *run) task(ctx context.Context) string {
	if r.state.Prompt == "" || r.state.Behind {
		return ""
	}
	said, _ := r.ledger.Utterance(ctx, r.state.Prompt)
	return said.Text
}
