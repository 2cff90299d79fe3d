package client

import (
	"context"
	"net/url"
	"strconv"

	"github.com/heed-project/heed/contracts"
)

// Items returns a page of items. For the page after it, set After to its Next.
func (s Space) Items(ctx context.Context, r contracts.ItemsRequest) (contracts.Items, error) {
	return get[contracts.Items](ctx, s, "/items", listQuery(r.ListRequest).
		with("status", string(r.Status)).with("kind", string(r.Kind)).with("subject", r.Subject).
		with("conversation", r.Conversation).with("search", r.Search).with("as_of", r.AsOf))
}

// Changes returns a page of change lines, one for each entry.
func (s Space) Changes(ctx context.Context, r contracts.PageRequest) (contracts.Changes, error) {
	return get[contracts.Changes](ctx, s, "/changes", pageQuery(r))
}

// Signals returns a page of signals.
func (s Space) Signals(ctx context.Context, r contracts.PageRequest) (contracts.Signals, error) {
	return get[contracts.Signals](ctx, s, "/signals", pageQuery(r))
}

// Questions returns a page of questions.
func (s Space) Questions(ctx context.Context, r contracts.ListRequest) (contracts.Questions, error) {
	return get[contracts.Questions](ctx, s, "/questions", listQuery(r))
}

// Decisions returns a page of decisions.
func (s Space) Decisions(ctx context.Context, r contracts.ListRequest) (contracts.Decisions, error) {
	return get[contracts.Decisions](ctx, s, "/decisions", listQuery(r))
}

// OpenChecks returns a page of open checks.
func (s Space) OpenChecks(ctx context.Context, r contracts.ListRequest) (contracts.OpenChecks, error) {
	return get[contracts.OpenChecks](ctx, s, "/open-checks", listQuery(r))
}

type query url.Values

func (q query) with(name, value string) query {
	if value != "" {
		q[name] = []string{value}
	}
	return q
}

func (q query) withNumber(name string, value int64) query {
	if value != 0 {
		q[name] = []string{strconv.FormatInt(value, 10)}
	}
	return q
}

func pageQuery(r contracts.PageRequest) query {
	return query{}.with("after", r.After).withNumber("limit", int64(r.Limit))
}

func listQuery(r contracts.ListRequest) query {
	q := pageQuery(r.PageRequest)
	if r.All {
		q.with("all", "true")
	}
	return q
}
