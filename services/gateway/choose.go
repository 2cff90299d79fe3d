package gateway

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journey"
	"github.com/heed-project/heed/internal/needs"
	"github.com/heed-project/heed/internal/stage"
)

// maxAlternativeBytes bounds one option, which is checked many times over in the search for a way out.
const maxAlternativeBytes = 32 << 10

func (r router) chooseRoutes() {
	relay(r, contracts.AccessRead, stage.Choose, http.MethodPost, "/choose", func(in *withBody[contracts.ChooseRequest]) (contracts.ChooseRequest, error) {
		err := cmp.Or(validAlternatives(in.Body.Options), completeSituation(&in.Body.Situation))
		return in.Body, err
	})
	relay(r, contracts.AccessRead, stage.Needs, http.MethodPost, "/needs", func(in *withBody[contracts.NeedsRequest]) (contracts.NeedsRequest, error) {
		if strings.TrimSpace(in.Body.Task) == "" {
			return in.Body, invalid("task is empty")
		}
		err := completeSituation(&in.Body.Situation)
		return in.Body, err
	})
	route(r, contracts.AccessPerson, "answer-need", http.MethodPost, "/needs/{id}/answer", r.answerNeed)
	route(r, contracts.AccessRead, "journey", http.MethodPost, "/journey", func(_ context.Context, _ string, in *withBody[contracts.Journey]) (contracts.JourneySums, error) {
		sums, _, err := journey.Sum(in.Body, r.Packs)
		if err != nil {
			return sums, invalid("%v", err)
		}
		return sums, nil
	})
}

func validAlternatives(options []contracts.Alternative) error {
	if len(options) == 0 {
		return invalid("there are no options to choose from")
	}
	for i, option := range options {
		if strings.TrimSpace(option.Name) == "" {
			return invalid("option %d has no name", i+1)
		}
		if slices.ContainsFunc(options[:i], func(other contracts.Alternative) bool { return other.Name == option.Name }) {
			return invalid("two options are named %.80q", option.Name)
		}
		written, err := json.Marshal(option)
		if err = cmp.Or(err, validPlan(option.Plan), validSize(fmt.Sprintf("option %d", i+1), string(written), maxAlternativeBytes)); err != nil {
			return err
		}
	}
	return nil
}

func (g *gateway) answerNeed(ctx context.Context, space string, in *writeOn[contracts.NeedAnswer]) (contracts.Receipt, error) {
	// A retry makes the same utterance id, and so adds nothing.
	once := sha256.Sum256([]byte(cmp.Or(stage.CallerOf(ctx).Retry, rand.Text())))
	said, fallback, err := needs.Answer(g.Packs, in.ID, in.Body, fmt.Sprintf("%x", once[:6]))
	if err != nil {
		return contracts.Receipt{}, err
	}
	if said.Reading == nil {
		// Own words are read as any others. Only a bare answer, such as "Porto", needs telling that it is one.
		trial := said
		if _, err := g.completeUtterance(&trial); err != nil {
			return contracts.Receipt{}, err
		}
		reading, err := stage.Read.Do(ctx, g.Env, space, trial)
		if err != nil {
			return contracts.Receipt{}, err
		}
		if !slices.ContainsFunc(reading.Spans, func(span contracts.Span) bool { return span.Act == contracts.ActState }) {
			said.Reading = []contracts.Claim{fallback}
		}
	}
	return g.say(ctx, space, &write[contracts.Utterance]{Space: space, Wait: in.Wait, Body: said})
}
