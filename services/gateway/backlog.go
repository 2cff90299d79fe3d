package gateway

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/monitor"
	"github.com/heed-project/heed/internal/store"
)

const (
	// holdLimit is how long a write waits for room. So a bulk writer is paced while the pipeline moves, and refused when it does not.
	holdLimit    = time.Second
	measureEvery = 50 * time.Millisecond
	retryAfter   = 2 // seconds
	// bytesAnEntry weighs a long body as several writes, since it may make many entries.
	bytesAnEntry = 512
)

// allowance is how many writes may pass before a backlog is measured again. It is at most an
// eighth of the limit, which bounds how far each further gateway can overshoot.
type allowance struct {
	mu       sync.Mutex
	limit    int64
	left     int64
	measured time.Time
}

func newAllowance(limit int) *allowance {
	return &allowance{limit: int64(limit), left: int64(limit / 8)}
}

func (a *allowance) take(weight int64, measure func() (uint64, error)) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.left <= 0 && time.Since(a.measured) >= measureEvery {
		backlog, err := measure()
		if err != nil {
			backlog = 0 // the write will meet the same fault, and name it
		}
		// Only a full backlog is remembered, so that those who wait do not keep the bus busy.
		if a.left = min(a.limit-int64(backlog), max(a.limit/8, 1)); a.left <= 0 {
			a.measured = time.Now()
		}
	}
	if a.left <= 0 {
		return false
	}
	a.left -= weight
	return true
}

// await takes from the allowance, or reports false if there was no room in time.
func (a *allowance) await(ctx context.Context, weight int64, measure func(context.Context) (uint64, error)) bool {
	deadline := time.Now().Add(holdLimit)
	once := func() (uint64, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), holdLimit)
		defer cancel()
		return measure(ctx)
	}
	for !a.take(weight, once) {
		if time.Now().After(deadline) || ctx.Err() != nil {
			return false
		}
		time.Sleep(measureEvery)
	}
	return true
}

// valve holds back writers while too much waits to be read. split and tag take all spaces in
// one order, so the limit for a space is also the most that it can put before another's entry.
type valve struct {
	*gateway
	whole  *allowance
	spaces *lru.Cache[string, *allowance]
}

// limitBacklog puts the valve on each route that is registered after it and writes, behind the check of the role.
func (g *gateway) limitBacklog(api huma.API) {
	spaces, _ := lru.New[string, *allowance](4096) // fails only on a size below 1
	v := valve{g, newAllowance(g.Backlog), spaces}
	api.OpenAPI().OnAddOperation = append(api.OpenAPI().OnAddOperation, func(_ *huma.OpenAPI, op *huma.Operation) {
		if addsEntries(op) {
			op.Middlewares = append(op.Middlewares, v.admit)
		}
	})
}

// addsEntries leaves out an admin's work and erasing, which may be what clears the backlog.
func addsEntries(op *huma.Operation) bool {
	if op.Method == http.MethodGet || op.Method == http.MethodDelete || !strings.HasPrefix(op.Path, spacePath) {
		return false
	}
	role := op.Extensions["x-heed-role"]
	return role == contracts.AccessAgent || role == contracts.AccessPerson
}

func (v valve) admit(ctx huma.Context, next func(huma.Context)) {
	r, w := humago.Unwrap(ctx)
	space, weight := ctx.Param("space"), 1+max(r.ContentLength, 0)/bytesAnEntry
	own, known := v.spaces.Get(space)
	if !known {
		own = newAllowance(v.SpaceBacklog)
		v.spaces.Add(space, own)
	}
	switch {
	case !own.await(ctx.Context(), weight, func(ctx context.Context) (uint64, error) { return v.behind(ctx, space) }):
		v.refuse(w, "space", v.SpaceBacklog)
	case !v.whole.await(ctx.Context(), weight, v.backlog):
		v.refuse(w, "server", v.Backlog)
	default:
		next(ctx)
	}
}

func (v valve) refuse(w http.ResponseWriter, what string, limit int) {
	v.Monitor.Refused(what)
	problem := contracts.Problemf(contracts.CodeUnavailable,
		"the %s has a backlog of %d entries or more, which is its limit; nothing was stored, so try again shortly", what, limit)
	problem.RetryAfter = retryAfter
	writeProblem(w, problem)
}

func (v valve) behind(ctx context.Context, space string) (uint64, error) {
	head, err := v.Journal.Head(ctx, space)
	if err != nil {
		return 0, err
	}
	cursor, err := v.Store.Cursor(ctx, store.Propagate, space)
	return head.Entry.Seq - min(cursor.Seq, head.Entry.Seq), err
}

func (v valve) backlog(ctx context.Context) (uint64, error) {
	queues, err := monitor.Measure(ctx, v.Bus)
	return queues.Backlog(), err
}
