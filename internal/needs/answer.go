package needs

import (
	"maps"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

// Answer returns the utterance that records an answer, under an id that ends in once. An option comes with its
// reading. The person's own words come with none, and the claim returned is for when a reader finds nothing in them.
func Answer(set *packs.Set, id string, answer contracts.NeedAnswer, once string) (said contracts.Utterance, claim contracts.Claim, err error) {
	need, field := set.Field(id)
	if field == nil {
		return said, claim, contracts.Problemf(contracts.CodeNotFound, "no pack has a question %.80q", id)
	}
	said = contracts.Utterance{
		ID: answerPrefix(field) + once, Text: strings.TrimSpace(answer.Text), Speaker: answer.Speaker, Zone: answer.Zone,
		Conversation: answer.Conversation, Scope: contracts.Scope{},
	}
	maps.Copy(said.Scope, answer.Scope)
	claim = contracts.Claim{Quote: said.Text, Kind: contracts.KindPreference, Strength: contracts.StrengthPrefer}
	switch {
	case field.Lasting:
		claim.Life = contracts.LifeLasting
	case said.Scope[contracts.ScopeMatter] != "":
		claim.Life = contracts.LifeMatter
	case said.Conversation == "":
		// Otherwise this trip's length would bind every later one, and could not be closed with it.
		claim.Life, said.Scope[contracts.ScopeMatter] = contracts.LifeMatter, need.Name
	}
	if (answer.Option == "") == (said.Text == "") {
		return said, claim, contracts.Problemf(contracts.CodeInvalid, "answer with either an option or a text")
	}
	if said.Text != "" {
		claim.Kind, claim.Strength = contracts.KindConstraint, contracts.StrengthUnknown
		return said, claim, nil
	}
	var keys []string
	for _, option := range field.Answers {
		if keys = append(keys, option.Key); !strings.EqualFold(option.Key, answer.Option) {
			continue
		}
		said.Text = option.Say.In(answer.Language)
		if claim.Quote = said.Text; option.Hard {
			claim.Kind, claim.Strength = contracts.KindConstraint, contracts.StrengthMust
		}
		said.Reading = []contracts.Claim{claim}
		return said, claim, nil
	}
	return said, claim, contracts.Problemf(contracts.CodeInvalid, "question %s has no option %.40q; choose one of %s", id, answer.Option, strings.Join(keys, ", "))
}
