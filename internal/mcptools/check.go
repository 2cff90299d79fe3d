package mcptools

import (
	"context"
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
)

type checkInput struct {
	Draft     string            `json:"draft" jsonschema:"Text, shell command or unified diff"`
	Task      string            `json:"task,omitempty"`
	Surface   contracts.Surface `json:"surface,omitempty" enum:"reply,command,edit,commit"`
	Gate      bool              `json:"gate,omitempty" jsonschema:"The draft is an action that you will now take. Go ahead only on allow"`
	TradeOffs map[string]string `json:"trade_offs,omitempty" jsonschema:"Your reason for giving up a soft item, by id"`
	situation
	inSpace
}

func checkTool() tool {
	return define(about{
		name: "check", everyTurn: true,
		description: "Check a draft against the person's requirements before you send it. Mend what is broken; judge what is unknown yourself.",
	}, check)
}

func check(ctx context.Context, c call, in checkInput) (reply, error) {
	situation, draft := in.of(in.Task, c), contracts.Draft{Text: in.Draft, Surface: in.Surface, TradeOffs: in.TradeOffs}
	if in.Gate {
		return gate(ctx, c, contracts.GateRequest{Situation: situation, Draft: draft})
	}
	checked, err := c.space.Check(ctx, contracts.CheckRequest{Situation: situation, Draft: draft})
	if err != nil {
		return reply{}, err
	}
	broken := []string{}
	for _, result := range checked.Results {
		if result.Outcome == contracts.OutcomeBroken {
			broken = append(broken, result.Item.ID)
		}
	}
	return reply{
		Text: "verdict: " + string(checked.Verdict) + resultLines(checked.Results) + unreadLines(checked.Freshness),
		Data: map[string]any{"verdict": checked.Verdict, "broken": broken, "basis": checked.Basis},
	}, nil
}

func gate(ctx context.Context, c call, request contracts.GateRequest) (reply, error) {
	ruled, err := c.space.Gate(ctx, request)
	if err != nil {
		return reply{}, err
	}
	answer := reply{
		Text: fmt.Sprintf("%s: %s", ruled.Ruling, ruled.Reason) + resultLines(ruled.Results) + unreadLines(ruled.Freshness),
		Data: map[string]any{"ruling": ruled.Ruling, "ground": ruled.Ground},
	}
	if ruled.Ruling == contracts.RulingAsk && ruled.Grant != "" {
		answer.Pending, answer.Again = []string{ruled.Grant}, true
	}
	return answer, nil
}

// resultLines gives what is broken, and then what could not be judged.
func resultLines(results []contracts.Result) (text string) {
	for _, outcome := range []contracts.Outcome{contracts.OutcomeBroken, contracts.OutcomeUnknown} {
		some := slices.DeleteFunc(slices.Clone(results), func(result contracts.Result) bool { return result.Outcome != outcome })
		text += listed(some, len(some), resultLine)
	}
	return text
}

func resultLine(result contracts.Result) string {
	line := string(result.Outcome) + " " + itemLine(result.Item)
	if result.Outcome == contracts.OutcomeBroken && result.Reason != "" {
		line += ": " + result.Reason
	}
	if len(result.Places) > 0 {
		line += fmt.Sprintf(" (line %d: %.200q)", result.Places[0].Line, result.Places[0].Text)
	}
	return line
}
