package stage

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/monitor"
	"github.com/heed-project/heed/internal/quickjson"
)

// Call is a question that the gateway puts to another service, about one space.
type Call[In, Out any] string

// The calls. View answers all but the last three, which go to learn and tag.
const (
	Apply            Call[contracts.ApplyRequest, contracts.ApplyResponse] = "apply"
	Check            Call[contracts.CheckRequest, contracts.CheckResponse] = "check"
	ListItems        Call[contracts.ItemsRequest, contracts.Items]         = "items"
	ListChanges      Call[contracts.PageRequest, contracts.Changes]        = "changes"
	ListQuestions    Call[contracts.ListRequest, contracts.Questions]      = "questions"
	ListDecisions    Call[contracts.ListRequest, contracts.Decisions]      = "decisions"
	ListChecks       Call[contracts.ListRequest, contracts.OpenChecks]     = "open-checks"
	Why              Call[string, contracts.Why]                           = "why"
	GetUtterance     Call[string, contracts.StoredUtterance]               = "utterance"
	AwaitChange      Call[uint64, *contracts.Change]                       = "change"
	ListObservations Call[contracts.PageRequest, contracts.Observations]   = "observations"
	ListResults      Call[contracts.ListRequest, contracts.StoredResults]  = "results"
	ListGrants       Call[contracts.ListRequest, contracts.Grants]         = "grants"
	Gate             Call[contracts.GateRequest, contracts.GateResponse]   = "gate"
	// Vet refuses an entry that names something that is not there, and completes the rest.
	Vet         Call[contracts.Entry, contracts.Entry]         = "vet"
	ListSignals Call[contracts.PageRequest, contracts.Signals] = "signals"
	Read        Call[contracts.Utterance, contracts.Reading]   = "read"
	// ReadAt reads the words at a position of LOG, and stores nothing.
	ReadAt Call[uint64, contracts.Reading] = "read-at"
)

func (c Call[In, Out]) subject(space string) string { return "heed.call." + space + "." + string(c) }

type envelope[In any] struct {
	Caller  Caller `json:"caller"`
	Request In     `json:"request"`
}

// Raw makes the call, and returns the answer as JSON.
func (c Call[In, Out]) Raw(ctx context.Context, env *Env, space string, in In) ([]byte, error) {
	request, err := json.Marshal(envelope[In]{CallerOf(ctx), in})
	if err != nil {
		return nil, err
	}
	answer, failed, err := env.Bus.Request(ctx, c.subject(space), request)
	if err != nil {
		return nil, contracts.Problemf(contracts.CodeUnavailable, "no service answered %s: %v", c, err)
	}
	if failed {
		problem := contracts.Problemf(contracts.CodeInternal, "%s failed; the server's log has the cause", c)
		_ = quickjson.Unmarshal(answer, problem) // a handler that panicked sent no body
		return nil, problem
	}
	return answer, nil
}

// Do makes the call.
func (c Call[In, Out]) Do(ctx context.Context, env *Env, space string, in In) (out Out, err error) {
	answer, err := c.Raw(ctx, env, space, in)
	if err == nil {
		err = quickjson.Unmarshal(answer, &out)
	}
	return out, err
}

// For returns the call as a function for one space, as client.Pages takes it.
func (c Call[In, Out]) For(env *Env, space string) func(context.Context, In) (Out, error) {
	return func(ctx context.Context, in In) (Out, error) { return c.Do(ctx, env, space, in) }
}

// Route is a call with its handler.
type Route struct {
	subject string
	handle  func(ctx context.Context, space string, request []byte) ([]byte, error)
}

// To gives a call its handler.
func (c Call[In, Out]) To(handle func(ctx context.Context, space string, in In) (Out, error)) Route {
	return c.ToRaw(func(ctx context.Context, space string, in In) ([]byte, error) {
		out, err := handle(ctx, space, in)
		if err != nil {
			return nil, err
		}
		return json.Marshal(out)
	})
}

// ToRaw is To for a handler that writes the JSON itself.
func (c Call[In, Out]) ToRaw(handle func(ctx context.Context, space string, in In) ([]byte, error)) Route {
	return Route{c.subject("*"), func(ctx context.Context, space string, request []byte) ([]byte, error) {
		var in envelope[In]
		if err := quickjson.Unmarshal(request, &in); err != nil {
			return nil, contracts.Problemf(contracts.CodeMalformed, "%v", err)
		}
		return handle(WithCaller(ctx, in.Caller), space, in.Request)
	}}
}

// Serve answers calls until the Env stops.
func (e *Env) Serve(name string, routes ...Route) error {
	handlers := map[string]bus.Handler{}
	for _, route := range routes {
		handlers[route.subject] = func(ctx context.Context, subject string, request []byte) ([]byte, bool) {
			answer, err := route.handle(ctx, SpaceOf(subject), request)
			if err != nil {
				problem := e.Problem(err)
				if problem.Status >= http.StatusInternalServerError {
					monitor.Fail(ctx)
				}
				answer, _ = json.Marshal(problem)
			}
			return answer, err != nil
		}
	}
	stop, err := e.Bus.Serve(name, handlers)
	if stop != nil {
		e.OnStop(stop)
	}
	return err
}

// Problem turns any error into one that a caller may see. What is not the caller's fault is logged.
func (e *Env) Problem(err error) *contracts.Problem {
	if problem, ok := errors.AsType[*contracts.Problem](err); ok {
		return problem
	}
	if !errors.Is(err, context.Canceled) {
		e.Log.Error("request failed", "error", err)
	}
	return contracts.Problemf(contracts.CodeUnavailable, "the request could not be completed: %v", err)
}

// PageSize is the length of a page unless the request says otherwise.
const PageSize = 100

// Paginate cuts one page from records that are in the order of their ids.
func Paginate[T any](records []T, id func(*T) string, request contracts.PageRequest, page *contracts.Page) ([]T, error) {
	if entry, _ := ledger.SplitID(request.After); entry == 0 && request.After != "" {
		return nil, contracts.Problemf(contracts.CodeInvalid, "after %.40q is not the next of a page", request.After)
	}
	page.Total = len(records)
	start := slices.IndexFunc(records, func(record T) bool { return ledger.CompareIDs(id(&record), request.After) > 0 })
	if start < 0 {
		return []T{}, nil
	}
	records = records[start:]
	if limit := cmp.Or(request.Limit, PageSize); len(records) > limit {
		records = records[:limit]
		page.Next = id(&records[limit-1])
	}
	return records, nil
}
