package view

import (
	"context"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/ledger"
)

// vet returns an entry completed, with Seq set to the revision that it was vetted at.
func (s *service) vet(ctx context.Context, space string, entry contracts.Entry) (_ contracts.Entry, err error) {
	if entry.Result != nil {
		if entry.Seq, err = s.vetBasis(ctx, space, entry.Result); err != nil {
			return entry, err
		}
	}
	err = s.read(ctx, space, present, func(st state, _ reach) error {
		switch {
		case entry.Result != nil:
			entry.Result.Footing = st.Footing(s.task(entry.Result.Situation))
			return vetIDs(st, entry.Result.Premises)
		case entry.Grant != nil:
			return vetGrant(st, *entry.Grant)
		case entry.Observation != nil && entry.Observation.Fact != "":
			if it := st.Item(entry.Observation.Fact); it == nil || it.Kind != contracts.KindFact {
				return contracts.Problemf(contracts.CodeNotFound, "there is no fact %.40q", entry.Observation.Fact)
			}
		case entry.Correction != nil:
			return vetCorrection(st, *entry.Correction)
		case entry.Answer != nil:
			return completeAnswer(st, entry.Answer)
		case entry.Decision != nil:
			return vetIDs(st, entry.Decision.Premises)
		case entry.OpenCheck != nil:
			return vetIDs(st, entry.OpenCheck.Concerns)
		}
		return nil
	})
	return entry, err
}

func vetCorrection(st state, c contracts.Correction) error {
	switch {
	case c.Action == contracts.ActionDismiss:
		if !st.HasUnread(c.Target) {
			return contracts.Problemf(contracts.CodeNotFound, "utterance %q has no unread words", c.Target)
		}
		return nil
	case c.Action == contracts.ActionCloseMatter:
	case strings.HasPrefix(c.Target, ledger.PrefixDecision):
		if c.Action != contracts.ActionConfirm && c.Action != contracts.ActionEnd {
			return contracts.Problemf(contracts.CodeInvalid, "a decision can only be confirmed or ended")
		}
		return vetIDs(st, []string{c.Target})
	case strings.HasPrefix(c.Target, ledger.PrefixCheck):
		if c.Action != contracts.ActionMet {
			return contracts.Problemf(contracts.CodeInvalid, "an open check can only be marked met")
		}
		if !slices.ContainsFunc(st.agenda.Checks(), func(open contracts.OpenCheck) bool { return open.ID == c.Target }) {
			return contracts.Problemf(contracts.CodeNotFound, "there is no open check %q", c.Target)
		}
		return nil
	case c.Tags != nil && c.Tags.Rule != nil && *c.Tags.Rule != "":
		if err := checker.ValidateRule(*c.Tags.Rule); err != nil {
			return contracts.Problemf(contracts.CodeInvalid, "rule: %v", err)
		}
	}
	return st.Refuse(c)
}

// vetIDs refuses an id that names no item, decision, observation or result in force.
func vetIDs(st state, ids []string) error {
	for _, id := range ids {
		it := st.Item(id)
		if (it == nil || !it.Status.Live()) && !st.agenda.Holds(id) && !ofLayer(st, id) {
			return contracts.Problemf(contracts.CodeNotFound, "no item or decision %.40q is in force", id)
		}
	}
	return nil
}

// ofLayer reports whether an id may be that of a layer's item, which only that layer could vet.
func ofLayer(st state, id string) bool {
	layer, _ := contracts.SplitLayer(id)
	return layer != "" && len(st.agenda.Layers()) > 0
}

func completeAnswer(st state, answer *contracts.Answer) error {
	for _, q := range st.agenda.QuestionsAbout(answer.Question) {
		if q.ID != answer.Question {
			continue
		}
		var keys []string
		for _, option := range q.Options {
			if keys = append(keys, option.Key); strings.EqualFold(option.Key, answer.Option) {
				answer.Option, answer.Corrections = option.Key, option.Corrections
				return nil
			}
		}
		return contracts.Problemf(contracts.CodeInvalid, "question %s has no option %.40q; choose one of %s", q.ID, answer.Option, strings.Join(keys, ", "))
	}
	return contracts.Problemf(contracts.CodeNotFound, "there is no open question %.40q", answer.Question)
}
