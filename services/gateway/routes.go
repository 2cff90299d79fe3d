package gateway

import (
	"context"
	"net/http"
	"os"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/version"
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
	answerInput struct {
		Space string `path:"space"`
		ID    string `path:"id"`
		Wait  bool   `query:"wait"`
		Body  contracts.AnswerRequest
	}
	rereadInput struct {
		Space string `path:"space"`
		ID    string `path:"id"`
		Body  contracts.RereadRequest
	}
	output[T any] struct{ Body T }
)

func (g *gateway) routes(api huma.API) {
	r := router{g, api}
	route(r, "say", http.MethodPost, "/utterances", g.say)
	route(r, "reread", http.MethodPost, "/utterances/{id}/reread", g.reread)
	route(r, "correct", http.MethodPost, "/corrections", g.correct)
	route(r, "answer", http.MethodPost, "/questions/{id}/answer", g.answer)
	route(r, "decide", http.MethodPost, "/decisions", g.decide)
	route(r, "open-check", http.MethodPost, "/open-checks", g.openCheck)

	relay(r, stage.Apply, http.MethodPost, "/apply", func(in *withBody[contracts.ApplyRequest]) (contracts.ApplyRequest, error) {
		err := completeSituation(&in.Body.Situation)
		return in.Body, err
	})
	relay(r, stage.Check, http.MethodPost, "/check", func(in *withBody[contracts.CheckRequest]) (contracts.CheckRequest, error) {
		err := completeCheck(&in.Body)
		return in.Body, err
	})
	relay(r, stage.Read, http.MethodPost, "/read", func(in *withBody[contracts.Utterance]) (contracts.Utterance, error) {
		_, err := g.completeUtterance(&in.Body)
		return in.Body, err
	})

	id := func(in *withID) (string, error) { return in.ID, validName("id", in.ID) }
	page := func(in *pageQuery) (contracts.PageRequest, error) { return in.PageRequest, nil }
	list := func(in *listQuery) (contracts.ListRequest, error) { return in.ListRequest, nil }
	relay(r, stage.GetUtterance, http.MethodGet, "/utterances/{id}", id)
	relay(r, stage.Why, http.MethodGet, "/items/{id}", id)
	relay(r, stage.ListItems, http.MethodGet, "/items", func(in *itemsQuery) (contracts.ItemsRequest, error) { return in.ItemsRequest, nil })
	relay(r, stage.ListChanges, http.MethodGet, "/changes", page)
	relay(r, stage.ListSignals, http.MethodGet, "/signals", page)
	relay(r, stage.ListQuestions, http.MethodGet, "/questions", list)
	relay(r, stage.ListDecisions, http.MethodGet, "/decisions", list)
	relay(r, stage.ListChecks, http.MethodGet, "/open-checks", list)

	status := &output[contracts.ServerStatus]{contracts.ServerStatus{Version: version.String(), PID: os.Getpid()}}
	huma.Register(api, huma.Operation{OperationID: "status", Method: http.MethodGet, Path: "/v1/status"},
		func(context.Context, *struct{}) (*output[contracts.ServerStatus], error) { return status, nil })
	huma.Register(api, huma.Operation{OperationID: "stop", Method: http.MethodPost, Path: "/v1/stop"},
		func(context.Context, *struct{}) (*output[contracts.ServerStatus], error) {
			g.Exit()
			return status, nil
		})
}

type router struct {
	*gateway
	api huma.API
}

type spaceKey struct{}

// route registers an operation under a space.
func route[In, Out any](r router, name, method, path string, handle func(ctx context.Context, space string, in *In) (Out, error)) {
	huma.Register(r.api, huma.Operation{
		OperationID: name, Method: method, Path: "/v1/spaces/{space}" + path, MaxBodyBytes: maxBody + 1, BodyReadTimeout: -1,
		Middlewares: huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
			next(huma.WithValue(ctx, spaceKey{}, ctx.Param("space")))
		}},
	}, func(ctx context.Context, in *In) (*output[Out], error) {
		space, _ := ctx.Value(spaceKey{}).(string)
		if err := contracts.ValidateSpace(space); err != nil {
			return nil, err
		}
		ctx, cancel := context.WithTimeout(ctx, requestLimit)
		defer cancel()
		out, err := handle(ctx, space, in)
		if err != nil {
			return nil, r.Problem(err)
		}
		return &output[Out]{out}, nil
	})
}

// relay registers a read that another service answers.
func relay[In, Request, Out any](r router, call stage.Call[Request, Out], method, path string, prepare func(*In) (Request, error)) {
	route(r, string(call), method, path, func(ctx context.Context, space string, in *In) (relayed[Out], error) {
		request, err := prepare(in)
		if err != nil {
			return nil, err
		}
		return call.Raw(ctx, r.Env, space, request)
	})
}
