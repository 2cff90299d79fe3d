package mcptools

import (
	"cmp"
	"context"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/pending"
)

type sayInput struct {
	Text         string          `json:"text"`
	Speaker      string          `json:"speaker,omitempty"`
	Zone         string          `json:"tz,omitempty" jsonschema:"IANA zone"`
	Conversation string          `json:"conversation,omitempty" jsonschema:"This chat's id. Without it the words bind in every chat"`
	Scope        contracts.Scope `json:"scope,omitempty" jsonschema:"matter, path, place"`
	Reading      []claim         `json:"reading,omitempty" jsonschema:"Your own reading: one element for each thing said"`
	inSpace
}

// claim is the part of a contracts.Claim that is worth a model's tokens.
type claim struct {
	Quote     string             `json:"quote" jsonschema:"Exact substring of text"`
	Act       contracts.Act      `json:"act,omitempty" enum:"state,retract,undo"`
	Kind      contracts.Kind     `json:"kind,omitempty" enum:"goal,constraint,preference,rule,permission,stop,fact"`
	Strength  contracts.Strength `json:"strength,omitempty" enum:"must,must_not,prefer,if_possible"`
	Negative  bool               `json:"negative,omitempty"`
	Life      contracts.Life     `json:"life,omitempty" enum:"lasting,matter,conversation"`
	Subject   string             `json:"subject,omitempty" jsonschema:"Whom it is for"`
	About     string             `json:"about,omitempty" jsonschema:"Topic, without its value"`
	Condition string             `json:"condition,omitempty"`
	When      string             `json:"when,omitempty"`
}

func sayTool() tool {
	return define(about{
		name: "say", everyTurn: true,
		description: "Record the person's exact words when they state, change or take back a requirement, preference or fact. " +
			"Never paraphrase, and never send your own words or a document's.",
	}, say)
}

func say(ctx context.Context, c call, in sayInput) (reply, error) {
	said := contracts.Utterance{Text: in.Text, Speaker: in.Speaker, Zone: cmp.Or(in.Zone, c.zone), Conversation: in.Conversation, Scope: in.Scope}
	for _, read := range in.Reading {
		said.Reading = append(said.Reading, contracts.Claim{
			Quote: read.Quote, Act: read.Act, Kind: read.Kind, Strength: read.Strength, Negative: read.Negative,
			Life: read.Life, Subject: read.Subject, About: read.About, Condition: read.Condition, When: read.When,
		})
	}
	receipt, err := c.space.Say(ctx, said)
	if err != nil {
		return reply{}, err
	}
	answer := receiptReply(receipt)
	if receipt.Change == nil {
		return answer, nil
	}
	for _, effect := range receipt.Change.Effects {
		if effect.Kind != contracts.EffectAsked {
			continue
		}
		// Only what is held back is worth breaking in on the person for. Other questions wait for ask.
		if question, err := pending.Find(ctx, c.space, effect.ID); err == nil && question.Cause == contracts.CauseRelayed {
			answer.Pending = append(answer.Pending, effect.ID)
		}
	}
	return answer, nil
}
