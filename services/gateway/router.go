package gateway

import (
	"context"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
)

// requestLimit ends a request whose service died without answering. It is above the longest wait_ms.
const requestLimit = 6 * time.Minute

// The shapes of input.
type (
	withBody[T any] struct {
		Space string `path:"space"`
		Body  T
	}
	withID struct {
		Space string `path:"space"`
		ID    string `path:"id"`
	}
	write[T any] struct {
		Space string `path:"space"`
		Wait  bool   `query:"wait" doc:"Wait for the entry to settle, and return what it changed."`
		Body  T
	}
	pageQuery struct {
		Space string `path:"space"`
		contracts.PageRequest
	}
	listQuery struct {
		Space string `path:"space"`
		contracts.ListRequest
	}
	itemsQuery struct {
		Space string `path:"space"`
		contracts.ItemsRequest
	}
	output[T any] struct{ Body T }
)

func idOf(in *withID) (string, error)                     { return in.ID, validName("id", in.ID) }
func pageOf(in *pageQuery) (contracts.PageRequest, error) { return in.PageRequest, nil }
func listOf(in *listQuery) (contracts.ListRequest, error) { return in.ListRequest, nil }

type router struct {
	*gateway
	api huma.API
}

type spaceKey struct{}

// operation describes a route that needs a role. A caller without it is refused before the input is looked at.
func (r router) operation(needs contracts.Access, name, method, path string) huma.Operation {
	return huma.Operation{
		OperationID: name, Method: method, Path: path, MaxBodyBytes: maxBody + 1, BodyReadTimeout: -1,
		Extensions: map[string]any{"x-heed-role": needs},
		Middlewares: huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
			space := ctx.Param("space")
			err := r.authorize(ctx.Context(), needs, space)
			if err == nil && strings.Contains(path, "{space}") {
				err = contracts.ValidateSpace(space)
			}
			if err != nil {
				_, w := humago.Unwrap(ctx)
				writeProblem(w, r.Problem(err))
				return
			}
			next(huma.WithValue(ctx, spaceKey{}, space))
		}},
	}
}

// spacePath is the prefix of every route under a space.
const spacePath = "/v1/spaces/{space}"

// route registers an operation under a space.
func route[In, Out any](r router, needs contracts.Access, name, method, path string, handle func(ctx context.Context, space string, in *In) (Out, error)) {
	serverRoute(r, needs, name, method, spacePath+path, func(ctx context.Context, in *In) (Out, error) {
		space, _ := ctx.Value(spaceKey{}).(string)
		return handle(ctx, space, in)
	})
}

// serverRoute registers an operation by its whole path.
func serverRoute[In, Out any](r router, needs contracts.Access, name, method, path string, handle func(context.Context, *In) (Out, error)) {
	huma.Register(r.api, r.operation(needs, name, method, path), func(ctx context.Context, in *In) (*output[Out], error) {
		ctx, cancel := context.WithTimeout(ctx, requestLimit)
		defer cancel()
		out, err := handle(ctx, in)
		if err != nil {
			return nil, humaProblem{r.Problem(err)}
		}
		return &output[Out]{out}, nil
	})
}

// relay registers a request that another service answers.
func relay[In, Request, Out any](r router, needs contracts.Access, call stage.Call[Request, Out], method, path string, prepare func(*In) (Request, error)) {
	route(r, needs, string(call), method, path, func(ctx context.Context, space string, in *In) (relayed[Out], error) {
		request, err := prepare(in)
		if err != nil {
			return nil, err
		}
		return call.Raw(ctx, r.Env, space, request)
	})
}
