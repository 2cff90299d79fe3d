package gateway

import (
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
)

func (g *gateway) routes(api huma.API) {
	r := router{g, api}
	route(r, contracts.AccessAgent, "say", http.MethodPost, "/utterances", g.say)
	route(r, contracts.AccessPerson, "reread", http.MethodPost, "/utterances/{id}/reread", g.reread)
	route(r, contracts.AccessPerson, "correct", http.MethodPost, "/corrections", g.correct)
	route(r, contracts.AccessPerson, "answer", http.MethodPost, "/questions/{id}/answer", g.answer)
	route(r, contracts.AccessAgent, "decide", http.MethodPost, "/decisions", g.decide)
	route(r, contracts.AccessAgent, "open-check", http.MethodPost, "/open-checks", g.openCheck)

	relay(r, contracts.AccessRead, stage.Apply, http.MethodPost, "/apply", func(in *withBody[contracts.ApplyRequest]) (contracts.ApplyRequest, error) {
		err := completeSituation(&in.Body.Situation)
		return in.Body, err
	})
	relay(r, contracts.AccessRead, stage.Check, http.MethodPost, "/check", func(in *withBody[contracts.CheckRequest]) (contracts.CheckRequest, error) {
		err := completeCheck(&in.Body)
		return in.Body, err
	})
	relay(r, contracts.AccessRead, stage.Read, http.MethodPost, "/read", func(in *withBody[contracts.Utterance]) (contracts.Utterance, error) {
		_, err := g.completeUtterance(&in.Body)
		return in.Body, err
	})

	relay(r, contracts.AccessRead, stage.GetUtterance, http.MethodGet, "/utterances/{id}", idOf)
	relay(r, contracts.AccessRead, stage.GetReceipt, http.MethodGet, "/receipts/{id}", idOf)
	relay(r, contracts.AccessRead, stage.Why, http.MethodGet, "/items/{id}", idOf)
	relay(r, contracts.AccessRead, stage.ListItems, http.MethodGet, "/items", func(in *itemsQuery) (contracts.ItemsRequest, error) { return in.ItemsRequest, nil })
	relay(r, contracts.AccessRead, stage.ListChanges, http.MethodGet, "/changes", pageOf)
	relay(r, contracts.AccessRead, stage.ListSignals, http.MethodGet, "/signals", pageOf)
	relay(r, contracts.AccessRead, stage.ListQuestions, http.MethodGet, "/questions", listOf)
	relay(r, contracts.AccessRead, stage.ListDecisions, http.MethodGet, "/decisions", listOf)
	relay(r, contracts.AccessRead, stage.ListChecks, http.MethodGet, "/open-checks", listOf)

	for _, more := range []func(){
		r.gateRoutes, r.observationRoutes, r.learnRoutes, r.importRoutes, r.layerRoutes, r.keyRoutes,
		r.statusRoutes, r.upkeepRoutes, r.archiveRoutes, r.encounterRoutes, r.episodeRoutes, r.fittingRoutes, r.wishRoutes, r.chooseRoutes, r.consoleRoutes,
	} {
		more()
	}
}
