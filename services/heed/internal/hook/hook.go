package hook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/spool"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

// DefaultPatience is how long a hook waits for Heed before it lets the work go on.
const DefaultPatience = 5 * time.Second

// Config is what a hook needs besides its event.
type Config struct {
	Client *client.Client
	Data   home.Dir
	// Space is the project's own when empty.
	Space    string
	Zone     string
	Patience time.Duration
}

// run is the handling of one event.
type run struct {
	Config
	host   Host
	event  event
	place  place
	ledger client.Space
	state  state
	reply  reply
	// meeting is set where the briefing is to ask for a frame, and frame is the answer.
	meeting *contracts.Meeting
	frame   *contracts.EncounterFrame
}

// Run reads one event, and returns what to print as JSON. Only an event that cannot be understood is an error.
func Run(ctx context.Context, config Config, host Host, in io.Reader) (any, error) {
	e, err := readEvent(in)
	if err != nil {
		return nil, err
	}
	// Cursor also runs Claude Code's hooks. They stand in for its own only where those are missing.
	borrowed := host.Name == "claude" && e.CursorVersion != ""
	events := host.events
	if borrowed {
		host, _ = HostNamed("cursor")
	}
	r := &run{Config: config, host: host, event: e, place: placeOf(host, &e)}
	at := cmp.Or(host.events[e.Name], events[e.Name])
	if at == ignored || borrowed && host.hooked(r.place.root) {
		return output{}, nil
	}
	r.Space = cmp.Or(r.Space, r.place.space)
	if err := contracts.ValidateSpace(r.Space); err != nil {
		return nil, err
	}
	r.ledger = r.Client.Space(r.Space)
	ctx, cancel := context.WithTimeout(ctx, r.Patience)
	defer cancel()
	r.handle(ctx, at)
	return host.encode(&r.event, at, r.reply), nil
}

func (r *run) handle(ctx context.Context, at moment) {
	if at == atPrompt && r.switched() {
		return
	}
	if r.Data.Off(r.Space) {
		if at == atStart {
			r.notify("Heed is off in this project. Type `heed on` to switch it on.")
		}
		return
	}
	defer r.holdState(ctx)()
	var err error
	switch at {
	case atStart:
		err = r.start(ctx)
	case atPrompt:
		err = r.prompt(ctx)
	case beforeTool:
		err = r.gate(ctx)
	case afterTool:
		err = r.catchUpModel(ctx)
	case atDelegation:
		err = r.delegate(ctx)
	case atCompaction:
		r.state.Seen, r.state.Compacted = nil, true
	case atAnswer:
		err = r.noteAnswer(ctx)
	case atStop:
		err = r.stop(ctx)
	case ignored:
	}
	r.showFrame(ctx)
	// A turn may have a hundred tool calls, and one warning does for them all.
	atTool := at == beforeTool || at == afterTool
	if err != nil && (!atTool || once(&r.state.Told, toldUnchecked)) {
		r.notify("%s", r.trouble(err))
	}
}

func (r *run) holdState(ctx context.Context) (release func()) {
	name := r.host.Name + "-" + digest(r.event.conversation()) + ".json"
	return hold(ctx, filepath.Join(r.Data.Sessions(r.Space), name), &r.state)
}

func (r *run) start(ctx context.Context) error {
	prune(r.Data.Sessions(r.Space), time.Now())
	// A resumed conversation still holds what it was given, except in Gemini CLI.
	if r.event.Source != "resume" || r.host.Name == "gemini" {
		r.state.Seen = nil
	}
	if r.event.Source == "compact" {
		r.state.Compacted = true
	}
	if err := r.catchUp(ctx, true); err != nil {
		return err
	}
	// Elsewhere the frame waits for a prompt, since a session may end without one.
	if r.host.Name == "cursor" {
		r.askForFrame()
	}
	return r.brief(ctx, "")
}

// catchUp gives the ledger what it lacks: spooled words, and rule files that have changed.
func (r *run) catchUp(ctx context.Context, search bool) error {
	_, setAside, err := spool.In(r.Data, r.Space).Flush(ctx, r.ledger)
	for _, path := range setAside {
		r.notify("Heed could not record the words in %s.", path)
	}
	if err != nil {
		return err
	}
	return r.syncRules(ctx, search)
}

// situation leaves time to answer from what has been read, where reading is slow.
func (r *run) situation(ctx context.Context, task string) contracts.Situation {
	deadline, _ := ctx.Deadline()
	wait := min(max(int(time.Until(deadline).Milliseconds()*3/5), 0), 300_000)
	return contracts.Situation{Task: task, Zone: r.Zone, Conversation: r.event.conversation(), WaitMillis: &wait}
}

// notify adds one line for the person.
func (r *run) notify(format string, args ...any) {
	r.reply.notices = append(r.reply.notices, screen.OneLine(fmt.Sprintf(format, args...)))
}

// trouble puts a failure as a sentence for the person.
func (r *run) trouble(err error) string {
	if spool.Refused(err) {
		return fmt.Sprintf("Heed could not take this (%s), so the work goes on unchecked.", clip(err.Error(), 300))
	}
	cause := clip(err.Error(), 300)
	if errors.Is(err, context.DeadlineExceeded) {
		cause = fmt.Sprintf("no answer in %s", r.Patience)
	}
	return fmt.Sprintf("Heed is down (%s), so the work goes on unchecked. `heed doctor` names the fix.", cause)
}
