package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

const (
	// streamLife ends a stream now and then, so that the key is checked again when the subscriber resumes.
	streamLife = time.Minute
	// pingEvery keeps proxies from closing a quiet stream.
	pingEvery = 15 * time.Second
)

type eventsInput struct {
	Space       string `path:"space"`
	After       int64  `query:"after" default:"-1" minimum:"-1" doc:"The revision to resume from. The default is the present one."`
	LastEventID int64  `header:"Last-Event-ID" default:"-1" minimum:"-1" doc:"Goes before after."`
}

// eventsRoute sends each change as a server-sent event whose id is its revision.
func (r router) eventsRoute() {
	settled, unwatched := r.Watch(store.Propagate, contracts.SubjectChanges)
	operation := r.operation(contracts.AccessRead, "events", http.MethodGet, spacePath+"/events")
	operation.Responses = map[string]*huma.Response{"200": {
		Description: "Events of type change, each with a Change as its data.",
		Content:     map[string]*huma.MediaType{"text/event-stream": {Schema: &huma.Schema{Type: huma.TypeString}}},
	}}
	huma.Register(r.api, operation, func(ctx context.Context, in *eventsInput) (*huma.StreamResponse, error) {
		if unwatched != nil {
			return nil, humaProblem{r.Problem(unwatched)}
		}
		head, err := r.Journal.Head(ctx, in.Space)
		if err != nil {
			return nil, humaProblem{r.Problem(err)}
		}
		after := head.Entry.Seq
		for _, asked := range []int64{in.After, in.LastEventID} {
			if asked >= 0 {
				after = uint64(asked)
			}
		}
		if after > head.Entry.Seq {
			return nil, humaProblem{r.Problem(invalid("revision %d is ahead of the log, which ends at %d", after, head.Entry.Seq))}
		}
		return &huma.StreamResponse{Body: func(stream huma.Context) {
			_, w := humago.Unwrap(stream)
			ctx, cancel := context.WithTimeout(ctx, streamLife)
			defer cancel()
			defer context.AfterFunc(r.closing, cancel)()
			_ = r.streamChanges(ctx, w, settled, in.Space, after) // the subscriber resumes from its last event
		}}, nil
	})
}

func (g *gateway) streamChanges(ctx context.Context, w http.ResponseWriter, settled *stage.Watch, space string, after uint64) error {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(streamLife + pingEvery))
	defer func() { _ = control.SetWriteDeadline(time.Time{}) }()
	events := fmt.Appendf(nil, "retry: 200\nid: %d\n\n", after)
	for {
		if _, err := w.Write(events); err != nil {
			return err
		}
		if err := control.Flush(); err != nil {
			return err
		}
		revision, err := settled.Reach(ctx, space, after+1, pingEvery)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		changes, err := store.Changes.Between(ctx, g.Store, space, after, min(revision, after+stage.PageSize))
		if err != nil {
			return err
		}
		events = append(events[:0], ":\n"...)
		for _, change := range changes {
			data, err := json.Marshal(change)
			if err != nil {
				return err
			}
			events, after = fmt.Appendf(events, "event: change\nid: %d\ndata: %s\n\n", change.Seq, data), change.Seq
		}
	}
}
