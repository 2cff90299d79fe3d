package gateway

import (
	"context"
	"net/http"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/store"
)

// batchBacklog is how many unsettled entries a space may have before batches must wait.
// It keeps the reads that wait for the pipeline answerable during an import.
const batchBacklog = 1000

func (r router) importRoutes() {
	route(r, contracts.AccessAgent, "say-all", http.MethodPost, "/utterances/batch", r.sayAll)
	route(r, contracts.AccessRead, "known-utterances", http.MethodPost, "/utterances/known", r.knownUtterances)
	route(r, contracts.AccessPerson, "sync-rule-file", http.MethodPost, "/rule-files/sync", r.syncRuleFile)
}

func (g *gateway) sayAll(ctx context.Context, space string, in *withBody[contracts.UtteranceBatch]) (out contracts.BatchReceipts, err error) {
	if err := g.admitBatch(ctx, space); err != nil {
		return out, err
	}
	out.Results = make([]contracts.BatchResult, len(in.Body.Utterances))
	var fault *contracts.Problem
	for i, said := range in.Body.Utterances {
		if fault != nil { // so that a retry keeps the order
			out.Results[i].Problem = fault
			continue
		}
		receipt, err := g.say(ctx, space, &write[contracts.Utterance]{Body: said})
		if err == nil {
			out.Results[i].Receipt = &receipt
			continue
		}
		problem := g.Problem(err)
		if out.Results[i].Problem = problem; problem.Status >= http.StatusInternalServerError {
			fault = problem
		}
	}
	return out, nil
}

func (g *gateway) admitBatch(ctx context.Context, space string) error {
	head, err := g.Journal.Head(ctx, space)
	if err != nil {
		return err
	}
	settled, err := g.Store.Cursor(ctx, store.Propagate, space)
	if err != nil || head.Entry.Seq < settled.Seq+batchBacklog {
		return err
	}
	return backlogged(head.Entry.Seq - settled.Seq)
}

func backlogged(entries uint64) error {
	problem := contracts.Problemf(contracts.CodeUnavailable, "the space has %d entries still to read; try again shortly", entries)
	problem.RetryAfter = 1
	return problem
}

func (g *gateway) knownUtterances(ctx context.Context, space string, in *withBody[contracts.UtteranceIDs]) (contracts.KnownUtterances, error) {
	known := contracts.KnownUtterances{Receipts: []contracts.Receipt{}}
	for _, id := range in.Body.IDs {
		if id == "" || validName("id", id) != nil {
			return known, invalid("an id is empty, or holds a control character")
		}
		folds, err := g.Store.Named(ctx, space, store.NameOf(contracts.Entry{Utterance: &contracts.Utterance{ID: id}}))
		if err != nil {
			return known, err
		}
		if len(folds) > 0 {
			known.Receipts = append(known.Receipts, contracts.Receipt{ID: id, Seq: folds[0].Entry.Seq, Duplicate: true})
		}
	}
	return known, nil
}
