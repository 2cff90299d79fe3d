package gateway

import (
	"cmp"
	"context"
	"net/http"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
)

func (r router) gateRoutes() {
	route(r, contracts.AccessAgent, "gate", http.MethodPost, "/gate", r.gate)
	relay(r, contracts.AccessRead, stage.ListGrants, http.MethodGet, "/grants", listOf)
	route(r, contracts.AccessPerson, "waive", http.MethodPost, "/grants", r.waive)
	route(r, contracts.AccessPerson, "answer-grant", http.MethodPost, "/grants/{id}/answer", r.answerGrant)
}

func (g *gateway) gate(ctx context.Context, space string, in *withBody[contracts.GateRequest]) (relayed[contracts.GateResponse], error) {
	request := &in.Body
	switch {
	case request.Text == "" && request.Call == nil || request.Plan != nil:
		return nil, invalid("the gate needs one action: a tool_call, or a command as the draft")
	case !request.AsOf.IsZero():
		return nil, invalid("the gate rules on the present, so it takes no as_of")
	case !request.Now.IsZero() && !stage.CallerOf(ctx).Role.Allows(contracts.AccessPerson):
		return nil, contracts.Problemf(contracts.CodeForbidden, "only a person's key may tell the gate what time it is")
	case request.Call == nil && request.Surface == "":
		request.Surface = contracts.SurfaceCommand
	}
	if err := cmp.Or(validSize("draft", request.Text, contracts.MaxDraftBytes), completeSituation(&request.Situation)); err != nil {
		return nil, err
	}
	return stage.Gate.Raw(ctx, g.Env, space, *request)
}

func (g *gateway) waive(ctx context.Context, space string, in *write[contracts.Waiver]) (contracts.Receipt, error) {
	event := &contracts.GrantEvent{Terms: &contracts.GrantTerms{Item: in.Body.Item, Conversation: in.Body.Conversation}, Status: contracts.StandingGranted}
	receipt, err := g.enter(ctx, space, contracts.Entry{Kind: contracts.EntryGrant, Grant: event}, in.Wait)
	receipt.ID = ledger.ID(ledger.PrefixGrant, receipt.Seq, 1)
	return receipt, err
}

func (g *gateway) answerGrant(ctx context.Context, space string, in *writeOn[contracts.GrantAnswer]) (contracts.Receipt, error) {
	event := &contracts.GrantEvent{Grants: []string{in.ID}, Status: contracts.StandingRefused}
	if in.Body.Allow {
		event.Status = contracts.StandingGranted
	}
	receipt, err := g.enter(ctx, space, contracts.Entry{Kind: contracts.EntryGrant, Grant: event}, in.Wait)
	receipt.ID = in.ID
	return receipt, err
}
