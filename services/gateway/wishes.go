package gateway

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/evidence"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/wish"
)

func (r router) wishRoutes() {
	route(r, contracts.AccessAgent, "add-wish", http.MethodPost, "/wishes", r.addWish)
	relay(r, contracts.AccessRead, stage.ListWishes, http.MethodGet, "/wishes", listOf)
	route(r, contracts.AccessPerson, "answer-wish", http.MethodPost, "/wishes/{id}/answer", r.answerWish)
	route(r, contracts.AccessAgent, "should-run", http.MethodPost, "/should-run", r.shouldRun)
	relay(r, contracts.AccessRead, stage.ListInterruptions, http.MethodGet, "/interruptions", pageOf)
	route(r, contracts.AccessPerson, "set-interruption-policy", http.MethodPost, "/interruption-policy", r.setInterruptionPolicy)
}

func validCondition(field, source string) error {
	if _, err := evidence.Compile(source); err != nil {
		return invalid("%s: %v", field, err)
	}
	return nil
}

func (g *gateway) addWish(ctx context.Context, space string, in *withBody[contracts.WishRequest]) (contracts.Receipt, error) {
	request := &in.Body
	if strings.TrimSpace(request.Text) == "" {
		return contracts.Receipt{}, invalid("text is empty")
	}
	if err := cmp.Or(validCondition("when", request.When), validZone(request.Zone), validScope(request.Scope)); err != nil {
		return contracts.Receipt{}, err
	}
	masked := g.mask(&request.Text, &request.Reason)
	receipt, err := stage.EnterWish.Do(ctx, g.Env, space, contracts.WishEvent{Wish: request})
	receipt.Masked = masked
	return receipt, err
}

func (g *gateway) answerWish(ctx context.Context, space string, in *bodyOn[contracts.WishAnswer]) (contracts.Receipt, error) {
	if when := in.Body.When; when != "" {
		if in.Body.Answer != contracts.AnswerLater {
			return contracts.Receipt{}, invalid("when goes only with the answer later")
		}
		if err := validCondition("when", when); err != nil {
			return contracts.Receipt{}, err
		}
	}
	return stage.EnterWish.Do(ctx, g.Env, space, contracts.WishEvent{Target: in.ID, Answer: &in.Body})
}

func (g *gateway) shouldRun(ctx context.Context, space string, in *withBody[contracts.ShouldRunRequest]) (contracts.ShouldRunResponse, error) {
	request := in.Body
	if request.Now.IsZero() {
		request.Now = time.Now().UTC()
	} else if !request.Peek {
		if err := g.authorize(ctx, contracts.AccessPerson, space); err != nil {
			return contracts.ShouldRunResponse{}, err
		}
	}
	if err := validTime("now", request.Now); err != nil {
		return contracts.ShouldRunResponse{}, err
	}
	return stage.ShouldRun.Do(ctx, g.Env, space, request)
}

func (g *gateway) setInterruptionPolicy(ctx context.Context, space string, in *withBody[contracts.InterruptionPolicy]) (contracts.Receipt, error) {
	policy := &in.Body
	if policy.QuietFrom != "" || policy.QuietUntil != "" {
		_, badFrom := time.Parse(wish.ClockLayout, policy.QuietFrom)
		_, badUntil := time.Parse(wish.ClockLayout, policy.QuietUntil)
		if badFrom != nil || badUntil != nil {
			return contracts.Receipt{}, invalid("quiet_from and quiet_until must both be times of day, such as 22:00")
		}
	}
	if err := validZone(policy.Zone); err != nil {
		return contracts.Receipt{}, err
	}
	return stage.EnterWish.Do(ctx, g.Env, space, contracts.WishEvent{Policy: policy})
}
