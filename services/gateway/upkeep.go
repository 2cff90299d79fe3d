package gateway

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

func (r router) upkeepRoutes() {
	relay(r, contracts.AccessAdmin, stage.Replay, http.MethodPost, "/replay",
		func(in *withBody[contracts.ReplayRequest]) (contracts.ReplayRequest, error) { return in.Body, nil })
	route(r, contracts.AccessRead, "failed", http.MethodGet, "/failed", r.listFailed)
	route(r, contracts.AccessPerson, "retry-failed", http.MethodPost, "/failed/retry", r.retryFailed)

	route(r, contracts.AccessPerson, "erase", http.MethodDelete, "", r.eraseSpace)
	route(r, contracts.AccessPerson, "erase-utterance", http.MethodDelete, "/utterances/{id}", r.eraseUtterance)
	route(r, contracts.AccessPerson, "erase-entry", http.MethodDelete, "/entries/{seq}", r.eraseEntry)

	serverRoute(r, contracts.AccessRead, "spaces", http.MethodGet, "/v1/spaces", r.listSpaces)

	group := huma.NewGroup(r.api)
	group.UseMiddleware(r.guardTenant)
	tenants := router{r.gateway, group}
	serverRoute(tenants, contracts.AccessAdmin, "erase-tenant", http.MethodDelete, "/v1/tenants/{prefix}", r.eraseTenant)
	serverRoute(tenants, contracts.AccessAdmin, "set-retention", http.MethodPut, "/v1/tenants/{prefix}/retention", r.setRetention)
	serverRoute(r, contracts.AccessRead, "retentions", http.MethodGet, "/v1/retentions", r.listRetentions)
}

// settledPage waits for all that was acknowledged, and says how far that is settled.
func (g *gateway) settledPage(ctx context.Context, space string) (contracts.Page, error) {
	list, err := stage.ListChanges.Do(ctx, g.Env, space, contracts.PageRequest{Limit: 1})
	return contracts.Page{Revision: list.Revision, Behind: list.Behind}, err
}

func (g *gateway) failedEntries(ctx context.Context, space string) (list contracts.FailedEntries, err error) {
	if list.Page, err = g.settledPage(ctx, space); err != nil {
		return list, err
	}
	unread, err := store.Unread.Between(ctx, g.Store, space, 0, list.Revision)
	list.Failed = slices.DeleteFunc(unread, func(u contracts.Unread) bool { return u.Settled || u.Why != contracts.UnreadFailed })
	return list, err
}

func (g *gateway) listFailed(ctx context.Context, space string, in *pageQuery) (contracts.FailedEntries, error) {
	list, err := g.failedEntries(ctx, space)
	if err == nil {
		list.Failed, err = stage.Paginate(list.Failed, store.Unread.ID, in.PageRequest, &list.Page)
	}
	return list, err
}

func (g *gateway) retryFailed(ctx context.Context, space string, in *withBody[contracts.RetryRequest]) (contracts.Retries, error) {
	retries, wanted := contracts.Retries{Retries: []contracts.Receipt{}}, in.Body.Utterance
	list, err := g.failedEntries(ctx, space)
	if err != nil {
		return retries, err
	}
	failed := slices.DeleteFunc(list.Failed, func(u contracts.Unread) bool { return u.Utterance != cmp.Or(wanted, u.Utterance) })
	if len(failed) == 0 && wanted != "" {
		return retries, contracts.Problemf(contracts.CodeNotFound, "no utterance %.80q has failed", wanted)
	}
	for _, words := range failed {
		entry, err := g.appendRetry(ctx, space, words.Entry)
		if err != nil {
			return retries, err
		}
		retries.Retries = append(retries.Retries, contracts.Receipt{ID: words.Utterance, Seq: entry.Seq})
	}
	for i, receipt := range retries.Retries {
		// One wait that runs out is enough.
		if retries.Retries[i] = g.settled(ctx, space, receipt, true); retries.Retries[i].Change == nil {
			break
		}
	}
	return retries, nil
}

func (g *gateway) appendRetry(ctx context.Context, space string, seq uint64) (contracts.Entry, error) {
	folds, err := g.Store.Folded(ctx, space, seq-1, seq)
	if len(folds) == 0 || err != nil {
		return contracts.Entry{}, cmp.Or(err, stage.Behind(1))
	}
	reread := contracts.Entry{Kind: contracts.EntryReread, Rereads: seq}
	// One request makes several entries, and each needs a key of its own.
	if key := stage.CallerOf(ctx).Retry; key != "" {
		reread.Key = key + "/" + strconv.FormatUint(seq, 10)
	}
	entry, _, err := g.Append(ctx, journal.Record{Space: space, Origin: folds[0].Position, Entry: reread}, stage.Basis{})
	return entry, err
}
