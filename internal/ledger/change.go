package ledger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// change writes an entry's change line.
func change(step Step, outcome Outcome, minutes Minutes, settled Settled) contracts.Change {
	entry := step.Entry
	c := contracts.Change{
		Seq: entry.Seq, Kind: entry.Kind, ReceivedAt: entry.ReceivedAt, By: entry.By,
		Effects: slices.Clone(outcome.Effects), Notes: step.Reading.Notes,
	}
	if entry.Utterance != nil {
		c.Utterance = entry.Utterance.ID
	}
	note := func(standing contracts.Standing, fresh contracts.EffectKind, id, words string) {
		c.Effects = append(c.Effects, contracts.Effect{Kind: effectOf(standing, fresh), ID: id, Words: words})
	}
	for _, q := range minutes.Questions {
		note(q.Status, contracts.EffectAsked, q.ID, q.Text)
	}
	for _, decision := range minutes.Decisions {
		note(decision.Status, contracts.EffectDecided, decision.ID, decision.Choice.Choice)
	}
	for _, check := range minutes.Checks {
		if entry.Timer != nil {
			note(check.Status, contracts.EffectDue, check.ID, check.Text)
		} else {
			note(check.Status, contracts.EffectOpened, check.ID, check.Text)
		}
	}
	for _, grant := range minutes.Grants {
		note(grant.Status, contracts.EffectRequested, grant.ID, cmp.Or(grant.Action, grant.Item))
	}
	if last := len(minutes.Observations) - 1; last >= 0 {
		note("", contracts.EffectObserved, minutes.Observations[last].ID, Reported(minutes.Observations[last]))
	}
	c.Effects = append(c.Effects, settled.effects...)
	c.Line = changeLine(entry, c.Effects)
	return c
}

func effectOf(standing contracts.Standing, fresh contracts.EffectKind) contracts.EffectKind {
	switch standing {
	case contracts.StandingAnswered:
		return contracts.EffectAnswered
	case contracts.StandingDone:
		return contracts.EffectMet
	case contracts.StandingMoot, contracts.StandingWithdrawn:
		return contracts.EffectEnded
	case contracts.StandingGranted, contracts.StandingRefused, contracts.StandingRedeemed:
		return contracts.EffectKind(standing)
	}
	return fresh
}

func changeLine(entry contracts.Entry, effects []contracts.Effect) string {
	parts := make([]string, len(effects))
	for i, effect := range effects {
		if parts[i] = string(effect.Kind) + " " + effect.ID; effect.By != "" {
			parts[i] += " by " + effect.By
		}
	}
	switch {
	case len(parts) > 0:
		return strings.Join(parts, ", ")
	case entry.Utterance != nil && entry.Utterance.Role != contracts.RoleUser:
		return "no change: only the person's own words bind"
	case entry.Kind == contracts.EntryUtterance:
		return "no change: nothing here to keep"
	case entry.Kind != contracts.EntryReread && len(Corrections(entry)) == 0 && entry.Answer == nil:
		return strings.TrimSpace("recorded: " + string(entry.Kind) + " " + concerned(entry))
	}
	return "no change"
}

// concerned returns the id of the wish, episode or fitting that an entry is a step of, so that its steps can be found in the log.
func concerned(entry contracts.Entry) string {
	switch {
	case entry.Wish != nil && entry.Wish.Wish != nil:
		return ID(PrefixWish, entry.Seq, 1)
	case entry.Wish != nil:
		return entry.Wish.Target
	case entry.Episode != nil:
		return cmp.Or(entry.Episode.Episode, ID(PrefixEpisode, entry.Seq, 1))
	case entry.Fitting != nil && (entry.Fitting.Start != 0 || entry.Fitting.Opening != nil):
		return fmt.Sprint(PrefixFitting, cmp.Or(entry.Fitting.Start, entry.Seq))
	}
	return ""
}
