package gateway

import (
	"context"
	"net/http"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/stage"
)

type (
	statsQuery struct {
		Space string `path:"space"`
		contracts.StatsRequest
	}
	itemUsesQuery struct {
		Space string `path:"space"`
		ID    string `path:"id"`
		contracts.PageRequest
	}
)

func (r router) learnRoutes() {
	route(r, contracts.AccessPerson, "repair", http.MethodPost, "/signals/{id}/repair", r.repairSignal)
	route(r, contracts.AccessPerson, "set-budget", http.MethodPost, "/budget", r.setStandingBudget)
	route(r, contracts.AccessAgent, "feedback", http.MethodPost, "/feedback", r.giveFeedback)
	relay(r, contracts.AccessRead, stage.GetStats, http.MethodGet, "/stats", func(in *statsQuery) (contracts.StatsRequest, error) {
		return in.StatsRequest, validZone(in.Zone)
	})
	relay(r, contracts.AccessRead, stage.ListItemUses, http.MethodGet, "/items/{id}/uses", func(in *itemUsesQuery) (stage.ItemUsesRequest, error) {
		return stage.ItemUsesRequest{PageRequest: in.PageRequest, Item: in.ID}, validName("id", in.ID)
	})
}

func (g *gateway) repairSignal(ctx context.Context, space string, in *writeOn[contracts.RepairRequest]) (contracts.Receipt, error) {
	masked := g.mask(&in.Body.Rule)
	if rule := in.Body.Rule; rule != "" {
		if in.Body.Act != "" && in.Body.Act != contracts.RepairMake {
			return contracts.Receipt{}, invalid("a rule goes with the act make, not %s", in.Body.Act)
		}
		if err := checker.ValidateRule(rule); err != nil {
			return contracts.Receipt{}, invalid("rule: %v", err)
		}
	}
	receipt, err := stage.RepairSignal.Do(ctx, g.Env, space, stage.SignalAnswer{Signal: in.ID, RepairRequest: in.Body})
	receipt.ID, receipt.Masked = in.ID, masked
	return g.settled(ctx, space, receipt, in.Wait && err == nil), err
}

func (g *gateway) setStandingBudget(ctx context.Context, space string, in *write[contracts.StandingBudget]) (contracts.Receipt, error) {
	receipt, err := stage.SetStandingBudget.Do(ctx, g.Env, space, in.Body)
	return g.settled(ctx, space, receipt, in.Wait && err == nil), err
}

func (g *gateway) giveFeedback(ctx context.Context, space string, in *write[contracts.Feedback]) (contracts.Receipt, error) {
	if (in.Body.Basis == "") == (len(in.Body.Items) == 0) {
		return contracts.Receipt{}, invalid("feedback needs either the basis of an answer or some items")
	}
	receipt, err := stage.GiveFeedback.Do(ctx, g.Env, space, in.Body)
	return g.settled(ctx, space, receipt, in.Wait && err == nil), err
}
