package view

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/secrets"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

// gate rules on an action. A grant is asked for or spent only if nothing that could change the
// ruling came into the log meanwhile, so of two who race to spend it, one wins and the other asks again.
func (s *service) gate(ctx context.Context, space string, request contracts.GateRequest) (contracts.GateResponse, error) {
	terms := s.termsOf(ctx, request)
	// The action is taken now, whatever day the task speaks of.
	task := s.task(request.Situation)
	task.From, task.Until = reader.TaskTime(contracts.Situation{Now: request.Now, Zone: request.Zone})
	for {
		b, err := s.briefFor(ctx, space, task)
		if err != nil {
			return contracts.GateResponse{}, err
		}
		checked := s.checkAgainst(ctx, space, b, contracts.CheckRequest{Situation: request.Situation, Draft: request.Draft})
		terms.Basis = checked.Basis
		answer, event := ledger.Gate(ledger.Action{
			Terms: terms, Results: checked.Results, Questions: b.Questions, Grants: b.grants, Freshness: b.Freshness,
			Covers: func(it contracts.Item) bool { return s.Checker.Covers(it, request.Draft) },
		})
		if event == nil && answer.Ruling == contracts.RulingAllow {
			return answer, nil
		}
		// A ruling that stores nothing needs no key, and Append refuses one that is taken.
		if earlier, retried, _ := s.Retried(ctx, space, contracts.EntryGrant); retried && earlier.Grant.Status == contracts.StandingRedeemed {
			answer.Ruling, answer.Ground, answer.Grant = contracts.RulingAllow, contracts.GroundGranted, earlier.Grant.Grants[0]
			answer.Reason, answer.Results = "an earlier try of this request spent the grant", []contracts.Result{}
			return answer, nil
		}
		if event == nil {
			return answer, nil
		}
		if b.Freshness.Behind > 0 {
			return answer, stage.Behind(b.Freshness.Behind)
		}
		entry := contracts.Entry{Kind: contracts.EntryGrant, Grant: event}
		entry, duplicate, err := s.Append(ctx, journal.Record{Space: space, Entry: entry}, stage.Basis{Revision: b.Freshness.Revision, Upsets: ledger.Upsets})
		switch {
		case errors.Is(err, stage.ErrOvertaken):
			continue
		case duplicate && entry.Grant.Status != event.Status:
			return answer, contracts.Problemf(contracts.CodeConflict, "that idempotency key asked for the grant; spend it under a new one")
		case event.Terms != nil:
			answer.Grant = ledger.ID(ledger.PrefixGrant, entry.Seq, 1)
		}
		return answer, err
	}
}

// termsOf says what a grant for an action would be bound to, and why it needs one, if it does.
func (s *service) termsOf(ctx context.Context, request contracts.GateRequest) contracts.GrantTerms {
	terms := contracts.GrantTerms{Conversation: request.Conversation}
	switch declared := request.Irreversible; {
	case declared != nil && *declared:
		terms.Why = "the caller says that it cannot be undone"
	case declared == nil || !stage.CallerOf(ctx).Role.Allows(contracts.AccessPerson):
		terms.Why, _ = s.Checker.Irreversible(request.Draft)
	}
	if terms.Why == "" {
		return terms
	}
	// What came from JSON goes back to it.
	whole, _ := json.Marshal([]any{request.Draft, request.Scope, request.Conversation})
	terms.Digest, terms.Action = fmt.Sprintf("%x", sha256.Sum256(whole)), request.Text
	if call := request.Call; call != nil {
		arguments, _ := json.Marshal(call.Arguments)
		terms.Action = call.Name + " " + string(arguments)
	}
	terms.Action, _ = secrets.Mask(terms.Action)
	return terms
}

func (s *service) grants(ctx context.Context, space string, request contracts.ListRequest) (list contracts.Grants, err error) {
	list.Grants, err = agendaPage(ctx, s, space, request, &list.Page, store.Grants, (*ledger.Dependents).Grants)
	return list, err
}

// vetGrant refuses a waiver of no item, and an answer to no grant.
func vetGrant(st state, event contracts.GrantEvent) error {
	if event.Terms != nil {
		if it := st.Item(event.Terms.Item); (it == nil || !it.Status.Live()) && !ofLayer(st, event.Terms.Item) {
			return contracts.Problemf(contracts.CodeNotFound, "no item %.40q is in force", event.Terms.Item)
		}
		return nil
	}
	if !slices.ContainsFunc(st.agenda.Grants(), func(g contracts.Grant) bool { return g.ID == event.Grants[0] }) {
		return contracts.Problemf(contracts.CodeNotFound, "there is no grant %.40q, or it is spent", event.Grants[0])
	}
	return nil
}
