package mcptools

import (
	"context"
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/episode"
)

type episodeInput struct {
	Do      string `json:"do" enum:"resume,write,confirm"`
	Agent   string `json:"agent" jsonschema:"Your name"`
	Human   string `json:"human"`
	Text    string `json:"text,omitempty" jsonschema:"The task, the lesson, or the id"`
	Trigger string `json:"trigger,omitempty" enum:"identity,definition,boundary,behaviour,decision,unfinished"`
	Words   string `json:"words,omitempty" jsonschema:"Theirs, exactly"`
	Why     string `json:"why,omitempty"`
	Next    string `json:"next,omitempty"`
	inSpace
}

func episodeTool() tool {
	return define(about{name: "episode", description: "Resume from past turning points when you start. Write one when it happens."}, runEpisode)
}

func runEpisode(ctx context.Context, c call, in episodeInput) (reply, error) {
	switch in.Do {
	case "resume":
		answer, err := c.space.Resume(ctx, contracts.ResumeRequest{Agent: in.Agent, Human: in.Human, Task: in.Text})
		return reply{Text: answer.Prompt, Data: map[string]any{"matched": answer.Matched, "revision": answer.Revision}}, err
	case "confirm":
		return episodeReply(c.space.ConfirmEpisode(ctx, in.Text, contracts.EpisodeConfirmation{Side: contracts.EpisodeMachine, Agent: in.Agent, Human: in.Human}))
	}
	note := episode.Note{Agent: in.Agent, Human: in.Human, Trigger: in.Trigger, Lesson: in.Text, Words: in.Words, Why: in.Why, Next: in.Next}
	return episodeReply(c.space.WriteEpisode(ctx, note.Record()))
}

func episodeReply(receipt contracts.EpisodeReceipt, err error) (reply, error) {
	e := receipt.Episode
	text := fmt.Sprintf("%s is %s, at %s.", e.ID, e.Status, e.Priority)
	var needs []string
	for _, gap := range e.Missing {
		needs = append(needs, gap.Need)
	}
	if len(needs) > 0 {
		text += " To be stable it lacks: " + strings.Join(needs, ", ") + "."
	}
	return reply{Text: text, Data: map[string]any{"id": e.ID, "status": e.Status}}, err
}
