package builtin

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
)

// grade settles kind, strength and life.
func (t *tagging) grade(span *contracts.Span, r Range, v verdict) {
	tags := &span.Tags
	tags.Strength, tags.Negative = v.grade()
	kind := Kinds[model.Best(v.kind[:itemKinds])]
	switch kind {
	case "goal":
		tags.Kind = contracts.KindGoal
	case "rule":
		tags.Kind = contracts.KindRule
	case "allow":
		tags.Kind, tags.Strength, tags.Negative = contracts.KindPermission, contracts.StrengthUnknown, false
	case "stop":
		tags.Kind, tags.Strength, tags.Negative = contracts.KindStop, contracts.StrengthMustNot, true
	case "fact":
		tags.Kind, tags.Strength, tags.Negative = contracts.KindFact, contracts.StrengthUnknown, false
	case "decide":
		tags.Kind, tags.Strength, tags.Negative, span.Decides = contracts.KindConstraint, contracts.StrengthUnknown, false, true
	default:
		if tags.Kind = contracts.KindConstraint; !tags.Strength.Hard() && tags.Strength != contracts.StrengthUnknown {
			tags.Kind = contracts.KindPreference
		}
	}
	tags.Paid = (kind == "fact" || kind == "decide") && v.paid[1] > 0.5
	tags.Degree = t.degree(r, tags.Strength)
	t.asDescription(tags, r)
	t.underHeading(tags, r)

	// A caller who names a matter has said where the words belong, so it takes more to lift them out.
	needed := float32(lastingThreshold)
	if t.Utterance.Scope[contracts.ScopeMatter] != "" {
		needed = 0.75
	}
	if tags.Life = contracts.LifeConversation; v.life[0] > needed || t.Utterance.Channel == contracts.ChannelFile {
		tags.Life = contracts.LifeLasting
	}
}

const lastingThreshold = 0.5

// degree returns the words that carry a strength. An order with none of them is firm by its verb.
func (t *tagging) degree(r Range, strength contracts.Strength) string {
	classes := []cues.Set{cues.Optional, cues.Soft}
	switch strength {
	case contracts.StrengthUnknown:
		return ""
	case contracts.StrengthMust:
		classes = []cues.Set{cues.Firm}
	case contracts.StrengthMustNot:
		classes = []cues.Set{cues.Ban, cues.Negation, cues.Firm}
	}
	for _, class := range classes {
		for i := r.From; i < r.To; i++ {
			if end := i; t.Units[i].cues.Has(class) {
				for end+1 < r.To && t.Units[end+1].cues.Has(class|cues.Negation|cues.Firm) && !t.Units[end+1].Parted {
					end++
				}
				return t.Utterance.Text[t.Units[i].Start:t.Units[end].End]
			}
		}
	}
	if !strength.Hard() {
		return ""
	}
	return t.Words(t.clauseWithin(r))
}
