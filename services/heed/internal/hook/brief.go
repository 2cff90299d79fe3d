package hook

import (
	"bytes"
	"context"
	"io"
	"maps"
	"os"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// brief gives the model the whole set if it has none, and otherwise what has changed or become relevant.
func (r *run) brief(ctx context.Context, task string) error {
	// Only a host's later hook is sure to reach the model, so what is given now is given then too.
	unsure := r.host.Name == "cursor" && r.host.events[r.event.Name] == atPrompt
	memory := &r.state
	if unsure {
		copied := r.state
		copied.Seen, copied.Notes, memory = maps.Clone(r.state.Seen), maps.Clone(r.state.Notes), &copied
	}
	text, err := r.briefing(ctx, memory, task)
	if err != nil {
		return err
	}
	if text == "" {
		r.state = *memory
	}
	r.state.Owed, r.state.Behind = unsure && text != "", memory.Behind
	r.reply.context = lines(r.reply.context, text)
	return nil
}

// catchUpModel briefs after a tool call, for a host that has no surer place for it.
func (r *run) catchUpModel(ctx context.Context) error {
	if r.state.Seen != nil && !r.state.Owed {
		return nil
	}
	return r.brief(ctx, r.task(ctx))
}

// delegate gives the whole set to an agent that starts with nothing.
func (r *run) delegate(ctx context.Context) (err error) {
	if err = r.catchUp(ctx, false); err == nil {
		r.reply.context, err = r.briefing(ctx, &state{}, "")
	}
	return err
}

// briefInArguments does so for Gemini CLI, where the task of the delegating call is the only way in.
func (r *run) briefInArguments(ctx context.Context) error {
	err := r.delegate(ctx)
	if task, ok := r.event.arguments()["prompt"].(string); ok && r.reply.context != "" {
		r.reply.arguments = maps.Clone(r.event.arguments())
		r.reply.arguments["prompt"] = task + "\n\n" + r.reply.context
	}
	r.reply.context = ""
	return err
}

// briefing returns what a model with this memory lacks, and adds that to the memory.
func (r *run) briefing(ctx context.Context, memory *state, task string) (string, error) {
	request := contracts.ApplyRequest{Situation: r.situation(ctx, task), Explain: len(memory.Seen) > 0, Encounter: r.meeting}
	answer, err := r.ledger.Apply(ctx, request)
	if err != nil {
		return "", err
	}
	r.frame = answer.Encounter
	ended, err := r.ended(ctx, memory, &answer)
	if err != nil {
		return "", err
	}
	loaded := map[string]bool{}
	news := memory.news(answer, r.event.conversation(), r.promptAtHand(), func(file string) bool {
		if _, known := loaded[file]; !known {
			loaded[file] = r.host.loads(r.place, file)
		}
		return loaded[file]
	})
	if news == "" && ended != "" {
		news = ledger.PromptHeading
	}
	return lines(news, ended), nil
}

// promptAtHand returns the id of the prompt that the model is about to read.
func (r *run) promptAtHand() string {
	if r.event.Prompt == "" {
		return ""
	}
	return r.state.Prompt
}

// ended names the items that the model was given and that no longer hold, and forgets them.
func (r *run) ended(ctx context.Context, memory *state, answer *contracts.ApplyResponse) (string, error) {
	const most = 8
	gone := memory.gone(answer)
	var named []string
	for _, id := range gone[:min(len(gone), most)] {
		it, err := r.item(ctx, id)
		if err != nil && !missing(err) {
			return "", err
		}
		if it.Quote != "" {
			named = append(named, "- "+clip(it.Quote, 120))
		}
	}
	for _, id := range gone {
		delete(memory.Seen, id)
	}
	if len(named) < len(gone) {
		memory.Seen = nil
		return "This replaces all that Heed has listed before.", nil
	}
	if len(named) == 0 {
		return "", nil
	}
	return lines("No longer in force:", lines(named...)), nil
}

// compactedUnannounced looks for a new summary in Gemini CLI's transcript. Its own event for compaction
// is no help, as that comes before every request.
func (r *run) compactedUnannounced() bool {
	if r.host.Name != "gemini" {
		return false
	}
	file, err := os.Open(r.event.Transcript)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	added, _ := io.ReadAll(io.NewSectionReader(file, r.state.Transcript, maxEventBytes))
	r.state.Transcript += int64(len(added))
	return bytes.Contains(added, []byte("<state_snapshot>"))
}
