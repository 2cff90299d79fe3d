package mcptools

import (
	"cmp"
	"context"

	"github.com/heed-project/heed/contracts"
)

type encounterInput struct {
	Said       string `json:"said,omitempty" jsonschema:"The person's last words"`
	Correction bool   `json:"correction,omitempty" jsonschema:"Record them as a correction of you"`
	Shown      bool   `json:"shown,omitempty"`
	Agent      string `json:"agent,omitempty"`
	Version    string `json:"version,omitempty"`
	inSpace
}

func encounterTool() tool {
	return define(about{
		name: "encounter",
		description: "How to open on meeting the person, or when asked what you know. " +
			"Set shown if you will follow it now, so it is not repeated.",
	}, func(ctx context.Context, c call, in encounterInput) (reply, error) {
		var sorted string
		if in.Correction {
			receipt, err := c.space.CorrectAgent(ctx, contracts.EncounterCorrection{Utterance: contracts.Utterance{Text: in.Said, Zone: c.zone}})
			if err != nil {
				return reply{}, err
			}
			sorted = "Recorded as a correction of " + string(receipt.Sort) + ".\n"
		}
		frame, err := c.space.Encounter(ctx, contracts.EncounterRequest{
			Situation: contracts.Situation{Task: in.Said, Zone: c.zone},
			Meeting:   contracts.Meeting{EncounterParties: contracts.EncounterParties{Agent: in.Agent, Version: in.Version}},
		})
		if err == nil && in.Shown && frame.Shown != nil {
			_, err = c.space.AcknowledgeEncounter(ctx, *frame.Shown)
		}
		return reply{Text: sorted + cmp.Or(frame.Prompt, "No opening is due."), Data: map[string]any{"mode": frame.Mode}}, err
	})
}
