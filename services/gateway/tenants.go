package gateway

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/sync/errgroup"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
)

type (
	spaceListQuery     struct{ contracts.SpacesRequest }
	retentionListQuery struct{ contracts.PageRequest }
	tenantInput        struct {
		Prefix string `path:"prefix" doc:"What the names of the tenant's spaces start with."`
	}
	tenantRetentionInput struct {
		Prefix string `path:"prefix" doc:"What the names of the tenant's spaces start with."`
		Body   contracts.RetentionRequest
	}
)

func (g *gateway) listSpaces(ctx context.Context, in *spaceListQuery) (list contracts.Spaces, err error) {
	heads, err := g.Journal.Heads(ctx)
	if err != nil {
		return list, err
	}
	markers, err := g.Store.LastMarkers(ctx)
	if err != nil {
		return list, err
	}
	for _, name := range slices.Sorted(maps.Keys(heads)) {
		wiped := erasesSpace(markers[name]) && markers[name].Seq >= heads[name]
		if strings.HasPrefix(name, in.Prefix) && !wiped && g.authorize(ctx, contracts.AccessRead, name) == nil {
			list.Spaces = append(list.Spaces, contracts.ListedSpace{Name: name, Entries: heads[name]})
		}
	}
	list.Spaces = pageByName(list.Spaces, func(s contracts.ListedSpace) string { return s.Name }, in.PageRequest, &list.Page)
	return list, nil
}

// pageByName cuts one page from records that are in the order of their names.
func pageByName[T any](records []T, name func(T) string, request contracts.PageRequest, page *contracts.Page) []T {
	page.Total = len(records)
	records = slices.DeleteFunc(records, func(record T) bool { return name(record) <= request.After })
	if limit := cmp.Or(request.Limit, stage.PageSize); len(records) > limit {
		records, page.Next = records[:limit], name(records[limit-1])
	}
	return append([]T{}, records...)
}

// authorizeTenant refuses a caller who may not reach every space that a prefix could ever have.
func (g *gateway) authorizeTenant(ctx context.Context, needs contracts.Access, prefix string) error {
	// No space has a star in its name, so only a key for the whole prefix reaches this one.
	return g.authorize(ctx, needs, prefix+"*")
}

// guardTenant admits the admin of the whole server, and that of the tenant in the path.
func (g *gateway) guardTenant(ctx huma.Context, next func(huma.Context)) {
	prefix := ctx.Param("prefix")
	err := g.authorizeTenant(ctx.Context(), contracts.AccessAdmin, prefix)
	if err == nil && contracts.ValidateSpace(prefix) != nil {
		err = invalid("prefix %.80q is not the start of a space's name", prefix)
	}
	if err != nil {
		_, w := humago.Unwrap(ctx)
		writeProblem(w, g.Problem(err))
		return
	}
	next(huma.WithValue(ctx, staysInReach{}, true))
}

func (g *gateway) eraseTenant(ctx context.Context, in *tenantInput) (contracts.TenantErasure, error) {
	erased := contracts.TenantErasure{Prefix: in.Prefix, Spaces: []contracts.ErasureReceipt{}}
	heads, err := g.Journal.Heads(ctx)
	if err != nil {
		return erased, err
	}
	// Every marker goes first, so that the rest is done even if this request is not.
	for _, space := range slices.Sorted(maps.Keys(heads)) {
		if !strings.HasPrefix(space, in.Prefix) {
			continue
		}
		marker, err := g.markSpaceErased(ctx, space)
		if err != nil {
			return erased, err
		}
		erased.Spaces = append(erased.Spaces, contracts.ErasureReceipt{Space: space, Seq: marker})
	}
	const atOnce = 8
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i, marked := range erased.Spaces {
		group.Go(func() error {
			erased.Spaces[i] = g.finishErasure(ctx, marked.Space, marked.Seq)
			return nil
		})
	}
	err = group.Wait()
	erased.Pending = slices.ContainsFunc(erased.Spaces, func(r contracts.ErasureReceipt) bool { return r.Pending })
	return erased, err
}

func (g *gateway) setRetention(ctx context.Context, in *tenantRetentionInput) (contracts.Retention, error) {
	retention := contracts.Retention{Prefix: in.Prefix, RetentionRequest: in.Body}
	if err := g.Journal.PutRetention(ctx, retention); err != nil {
		return retention, err
	}
	_, _ = stage.Expire.Do(ctx, g.Env, in.Prefix, struct{}{}) // if upkeep is away, it looks when it starts
	return retention, nil
}

func (g *gateway) listRetentions(ctx context.Context, in *retentionListQuery) (list contracts.Retentions, err error) {
	all, err := g.Journal.Retentions(ctx)
	all = slices.DeleteFunc(all, func(r contracts.Retention) bool { return g.authorizeTenant(ctx, contracts.AccessRead, r.Prefix) != nil })
	list.Retentions = pageByName(all, func(r contracts.Retention) string { return r.Prefix }, in.PageRequest, &list.Page)
	return list, err
}
