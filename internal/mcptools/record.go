package mcptools

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

type recordInput struct {
	Kind         string          `json:"kind" enum:"observation,decision,result"`
	Name         string          `json:"name" jsonschema:"What was looked up, decided or made"`
	Value        string          `json:"value" jsonschema:"The figure with its unit, the choice, or the work"`
	Source       string          `json:"source,omitempty"`
	Grade        contracts.Grade `json:"grade,omitempty" enum:"live,shared_experience,estimate"`
	Premises     []string        `json:"premises,omitempty" jsonschema:"Ids that it rests on"`
	Switch       string          `json:"switch,omitempty" jsonschema:"When to decide otherwise"`
	Irreversible bool            `json:"irreversible,omitempty"`
	Basis        string          `json:"basis,omitempty"`
	Revision     uint64          `json:"revision,omitempty"`
	Task         string          `json:"task,omitempty"`
	situation
	inSpace
}

func recordTool() tool {
	return define(about{
		name: "record",
		description: "Record your own work, so that it is flagged when a premise changes. " +
			"A result needs the basis, revision, task, conversation and scope of its apply.",
	}, record)
}

func record(ctx context.Context, c call, in recordInput) (reply, error) {
	var (
		receipt contracts.Receipt
		err     error
	)
	switch in.Kind {
	case "observation":
		receipt, err = c.space.Observe(ctx, contracts.Figure{Name: in.Name, Value: in.Value, Source: in.Source, Grade: in.Grade})
	case "decision":
		receipt, err = c.space.Decide(ctx, contracts.Choice{
			Question: in.Name, Choice: in.Value, By: "agent", Premises: in.Premises, Switch: in.Switch, Irreversible: in.Irreversible,
		})
	default:
		receipt, err = c.space.Submit(ctx, contracts.Work{
			Name: in.Name, Text: in.Value, Basis: in.Basis, Revision: in.Revision, Situation: in.of(in.Task, c), Premises: in.Premises,
		})
	}
	return receiptReply(receipt), err
}
