package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/fit"
	"github.com/heed-project/heed/internal/stage"
)

// maxGuessBytes bounds the directions and questions of one step.
const maxGuessBytes = 32 << 10

func (r router) fittingRoutes() {
	relay(r, contracts.AccessAgent, stage.StartFitting, http.MethodPost, "/fittings", r.fittingRequest)
	relay(r, contracts.AccessRead, stage.ListFittings, http.MethodGet, "/fittings", listOf)
	relay(r, contracts.AccessRead, stage.GetFitting, http.MethodGet, "/fittings/{id}", idOf)
	relay(r, contracts.AccessAgent, stage.AnswerFitting, http.MethodPost, "/fittings/{id}/rounds", r.fittingReply)
	route(r, contracts.AccessPerson, "confirm-fitting", http.MethodPost, "/fittings/{id}/confirm", r.confirmFitting)
	shift := func(verb string, to contracts.FittingStatus) {
		route(r, contracts.AccessAgent, verb+"-fitting", http.MethodPost, "/fittings/{id}/"+verb, func(ctx context.Context, space string, in *withID) (contracts.Fitting, error) {
			return stage.ShiftFitting.Do(ctx, r.Env, space, stage.OnFitting[contracts.FittingStatus]{ID: in.ID, Body: to})
		})
	}
	shift("pause", contracts.FittingPaused)
	shift("resume", contracts.FittingAsking)
	shift("abandon", contracts.FittingAbandoned)
	relay(r, contracts.AccessRead, stage.ListFittingPairs, http.MethodGet, "/fitting-pairs", pageOf)
	relay(r, contracts.AccessPerson, stage.SetFitting, http.MethodPost, "/fitting-settings", func(in *withBody[contracts.FittingSettings]) (contracts.FittingSettings, error) {
		return in.Body, nil
	})
}

func (g *gateway) fittingRequest(in *withBody[contracts.FittingRequest]) (contracts.FittingRequest, error) {
	request := in.Body
	if request.Delegated {
		return request, contracts.Problemf(contracts.CodeForbidden, "a delegated agent cannot start a fitting; hand the question back to the agent that talks with the person")
	}
	if strings.TrimSpace(request.Request) == "" {
		return request, invalid("request is empty")
	}
	g.mask(&request.Request)
	return request, cmp.Or(validScope(request.Scope), validName("conversation", request.Conversation), g.cleanGuesses(request.FittingGuesses))
}

func (g *gateway) fittingReply(in *bodyOn[contracts.FittingReply]) (stage.OnFitting[contracts.FittingReply], error) {
	g.mask(&in.Body.Text)
	for i := range in.Body.Answers {
		g.mask(&in.Body.Answers[i].Text)
	}
	return stage.OnFitting[contracts.FittingReply]{ID: in.ID, Body: in.Body}, g.cleanGuesses(in.Body.FittingGuesses)
}

// cleanGuesses masks secrets in place, and bounds the size.
func (g *gateway) cleanGuesses(guesses contracts.FittingGuesses) error {
	for i := range guesses.Directions {
		g.mask(&guesses.Directions[i].Text, &guesses.Directions[i].LooksLike)
	}
	for i, q := range guesses.Questions {
		g.mask(&guesses.Questions[i].Text)
		for j, option := range q.Options {
			g.mask(&q.Options[j].Text)
			for k := range option.Words {
				g.mask(&option.Words[k])
			}
		}
	}
	written, err := json.Marshal(guesses)
	return cmp.Or(err, validSize("the list of directions and questions", string(written), maxGuessBytes))
}

// confirmFitting records the choice, and then says it. The utterance's id is the fitting's, so a retry makes no second item.
func (g *gateway) confirmFitting(ctx context.Context, space string, in *bodyOn[contracts.FittingChoice]) (contracts.Fitting, error) {
	speaker := in.Body.Speaker
	if err := cmp.Or(validName("speaker", speaker), attribute(stage.CallerOf(ctx), &contracts.Utterance{Speaker: speaker})); err != nil {
		return contracts.Fitting{}, err
	}
	g.mask(&in.Body.Text)
	fitting, err := stage.ConfirmFitting.Do(ctx, g.Env, space, stage.OnFitting[contracts.FittingChoice]{ID: in.ID, Body: in.Body})
	if err != nil || fitting.Outcome == nil || fitting.Outcome.Utterance == "" {
		return fitting, err
	}
	receipt, err := g.say(ctx, space, &write[contracts.Utterance]{Space: space, Wait: true, Body: fit.Utterance(fitting, speaker)})
	fitting.Receipt = &receipt
	return fitting, err
}
