package fit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// Confirm ends a fitting with the person's choice. It returns nil for a choice that was confirmed already,
// so that a confirmation which broke off before its item was made can be sent again.
func (f *Fitting) Confirm(choice contracts.FittingChoice, settings contracts.FittingSettings) (*contracts.FittingEvent, error) {
	if done := f.trace.Outcome; done != nil && repeats(choice, done) {
		return nil, nil
	}
	if err := f.shown(choice.Round); err != nil {
		return nil, err
	}
	outcome := &contracts.FittingOutcome{Verdict: contracts.FittingPicked, Direction: choice.Direction, Text: strings.TrimSpace(choice.Text), Lasting: choice.Lasting}
	if proposal := f.View().Proposal; proposal != nil {
		if outcome.Verdict = contracts.FittingCorrected; outcome.Text == "" {
			outcome.Direction = cmp.Or(outcome.Direction, proposal.Direction)
		}
		if outcome.Direction == proposal.Direction {
			outcome.Verdict = contracts.FittingAccepted
		}
	}
	if ids := rivals(f.trace); outcome.Direction != "" && !slices.Contains(ids, outcome.Direction) {
		return nil, invalid("fitting %s has no direction %.20q; choose one of %s", f.trace.ID, outcome.Direction, strings.Join(ids, ", "))
	}
	if outcome.Direction == "" && outcome.Text == "" {
		return nil, invalid("fitting %s proposes nothing yet; name a direction, or say it in your own words", f.trace.ID)
	}
	if !words.Legible(cmp.Or(outcome.Text, Direction(f.trace, outcome.Direction).Text)) {
		return nil, invalid("that choice has no words, or they were erased; say it in your own")
	}
	if !choice.NoItem && !settings.NoItems {
		outcome.Utterance = UtteranceID(f.start)
	}
	return &contracts.FittingEvent{Start: f.start, Status: contracts.FittingConfirmed, Outcome: outcome}, nil
}

// UtteranceID names the utterance that makes the item of the fitting which an entry starts.
func UtteranceID(start uint64) string { return "fit-" + ID(start) }

func repeats(choice contracts.FittingChoice, done *contracts.FittingOutcome) bool {
	if choice.NoItem && done.Utterance != "" || choice.Lasting != done.Lasting {
		return false
	}
	if choice.Text != "" {
		return strings.TrimSpace(choice.Text) == done.Text
	}
	return cmp.Or(choice.Direction, done.Direction) == done.Direction && (choice.Direction != "" || done.Verdict == contracts.FittingAccepted)
}

// Utterance returns the words that make a confirmed fitting's item. Unless it is lasting, the item
// stays with its task: the matter or conversation, or else a matter named after the fitting.
func Utterance(f contracts.Fitting, speaker string) contracts.Utterance {
	said := contracts.Utterance{ID: f.Outcome.Utterance, Text: f.Outcome.Text, Speaker: speaker, Conversation: f.Conversation, Scope: contracts.Scope{}}
	maps.Copy(said.Scope, f.Scope)
	claim := contracts.Claim{Quote: said.Text, Kind: contracts.KindGoal, Strength: contracts.StrengthPrefer, Life: contracts.LifeMatter}
	switch {
	case f.Outcome.Lasting:
		claim.Kind, claim.Life = contracts.KindPreference, contracts.LifeLasting
		delete(said.Scope, contracts.ScopeMatter)
	case said.Scope[contracts.ScopeMatter] != "":
	case said.Conversation != "":
		claim.Life = contracts.LifeConversation
	default:
		said.Scope[contracts.ScopeMatter] = f.ID
	}
	claim.Negative = clauseOf(said.Text).against
	said.Reading = []contracts.Claim{claim}
	return said
}

// Pairs sets what the person confirmed against each direction that lost. What an erasure has blanked is left out.
func Pairs(f contracts.Fitting) (pairs []contracts.FittingPair) {
	if f.Outcome == nil || !words.Legible(f.Request) || !words.Legible(f.Outcome.Text) {
		return nil
	}
	for _, id := range rivals(f) {
		loser := Direction(f, id).Text
		if id != f.Outcome.Direction && words.Legible(loser) && !alike(loser, f.Outcome.Text) {
			pairs = append(pairs, contracts.FittingPair{Prompt: f.Request, Chosen: f.Outcome.Text, Rejected: loser, Verdict: f.Outcome.Verdict, Scope: "intent"})
		}
	}
	return pairs
}

// Stats counts how the fittings ended.
func (b *Book) Stats() (stats contracts.FittingStats) {
	verdicts := map[contracts.FittingVerdict]int{}
	for _, f := range b.Fittings {
		if f.trace.Outcome != nil {
			verdicts[f.trace.Outcome.Verdict]++
		} else if !f.Open() {
			stats.Abandoned++
		}
	}
	stats.Accepted, stats.Corrected, stats.Picked = verdicts[contracts.FittingAccepted], verdicts[contracts.FittingCorrected], verdicts[contracts.FittingPicked]
	stats.CorrectionRate = float64(stats.Corrected) / float64(max(stats.Accepted+stats.Corrected, 1))
	return stats
}
