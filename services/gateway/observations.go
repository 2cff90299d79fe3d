package gateway

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
)

// defaultFreshness is how long an observation keeps its grade, unless it says otherwise.
const defaultFreshness = 24 * 60 * 60

func (r router) observationRoutes() {
	route(r, contracts.AccessAgent, "observe", http.MethodPost, "/observations", r.observe)
	relay(r, contracts.AccessRead, stage.ListObservations, http.MethodGet, "/observations", pageOf)
	route(r, contracts.AccessAgent, "submit", http.MethodPost, "/results", r.submit)
	relay(r, contracts.AccessRead, stage.ListResults, http.MethodGet, "/results", listOf)
	r.eventsRoute()
}

func (g *gateway) observe(ctx context.Context, space string, in *write[contracts.Figure]) (contracts.Receipt, error) {
	figure := &in.Body
	figure.Name, figure.Result, figure.Grade = strings.TrimSpace(figure.Name), cmp.Or(figure.Result, contracts.LookupFound), cmp.Or(figure.Grade, contracts.GradeLive)
	figure.FreshSeconds = cmp.Or(figure.FreshSeconds, defaultFreshness)
	now := time.Now().UTC()
	if figure.ObservedAt.IsZero() {
		figure.ObservedAt = now
	}
	err := cmp.Or(validName("name", figure.Name), validTime("observed_at", figure.ObservedAt))
	switch found := figure.Result == contracts.LookupFound; {
	case figure.Name == "":
		err = invalid("name is empty")
	case found && strings.TrimSpace(figure.Value) == "":
		err = invalid("value is empty; for a lookup that gave nothing, set result")
	case !found && figure.Value != "":
		err = invalid("a lookup that ended %s has no value", figure.Result)
	case figure.ObservedAt.After(now.Add(time.Hour)):
		err = invalid("observed_at is in the future, and would hide every later observation")
	}
	if err != nil {
		return contracts.Receipt{}, err
	}
	masked := g.mask(&figure.Name, &figure.Value, &figure.Source)
	entry := contracts.Entry{Kind: contracts.EntryObservation, Observation: figure}
	var receipt contracts.Receipt
	if figure.Fact != "" {
		receipt, err = g.enter(ctx, space, entry, in.Wait)
	} else if entry, receipt.Duplicate, err = g.Append(ctx, journal.Record{Space: space, Entry: entry}, stage.Basis{}); err == nil {
		receipt.Seq = entry.Seq
		receipt = g.settled(ctx, space, receipt, in.Wait)
	}
	receipt.ID, receipt.Masked = ledger.ID(ledger.PrefixObservation, receipt.Seq, 1), masked
	return receipt, err
}

func (g *gateway) submit(ctx context.Context, space string, in *write[contracts.Work]) (contracts.Receipt, error) {
	work := &in.Body
	if !work.Situation.AsOf.IsZero() {
		return contracts.Receipt{}, invalid("a result is held to the present, so its situation takes no as_of")
	}
	if err := cmp.Or(validSize("text", work.Text, contracts.MaxDraftBytes), completeSituation(&work.Situation)); err != nil {
		return contracts.Receipt{}, err
	}
	masked := g.mask(&work.Name, &work.Text, &work.Situation.Task)
	receipt, err := g.enter(ctx, space, contracts.Entry{Kind: contracts.EntryResult, Result: work}, in.Wait)
	receipt.ID, receipt.Masked = ledger.ID(ledger.PrefixResult, receipt.Seq, 1), masked
	return receipt, err
}
