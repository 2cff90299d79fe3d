package builtin

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/model"
)

// verdict holds the span model's probabilities.
type verdict struct{ kind, strength, life, paid []float32 }

const (
	// senseShare is the weight of the encoder's opinion.
	senseShare = 0.35
	// encodedUnits is the longest message that the encoder is asked about.
	encodedUnits = 1000
	// itemThreshold is low, since a live requirement lost is the worst fault. Below one half the item is only to check.
	itemThreshold = 0.35
)

// judge returns a verdict for each range, and remembers them in the message.
func (r *Reader) judge(m *Message, ranges []Range) []verdict {
	r.weigh(m, slices.DeleteFunc(slices.Clone(ranges), func(span Range) bool { return m.judged[span].kind != nil }))
	verdicts := make([]verdict, len(ranges))
	for i, span := range ranges {
		verdicts[i] = m.judged[span]
	}
	return verdicts
}

func (r *Reader) weigh(m *Message, ranges []Range) {
	var vectors [][]float32
	if r.Embed != nil && len(ranges) > 0 && len(m.Units) <= encodedUnits {
		texts := make([]string, len(ranges))
		for i := range texts {
			texts[i] = m.Words(ranges[i])
		}
		vectors = r.Embed(texts)
	}
	var in model.Input
	for i, span := range ranges {
		m.SpanFeatures(span, &in)
		logits := r.models().Span.Logits(&in)
		if i < len(vectors) && vectors[i] != nil {
			SenseFeatures(&in, vectors[i])
			for o, logit := range senseModel().Logits(&in) {
				logits[o] = (1-senseShare)*logits[o] + senseShare*logit
			}
		}
		m.nudge(span, logits)
		r.nudgeByPacks(m, span, logits)
		heads := make([][]float32, len(SpanHeads))
		for h, size := range SpanHeads {
			heads[h], logits = model.Softmax(logits[:size]), logits[size:]
		}
		m.judged[span] = verdict{heads[0], heads[1], heads[2], heads[3]}
	}
}

// SenseFeatures turns a span's features into those of the model that sees the encoder's vector.
func SenseFeatures(in *model.Input, vector []float32) {
	in.Sparse, in.Dense = in.Sparse[:0], in.Dense[:spanFlags]
	for _, x := range vector {
		in.Dense = append(in.Dense, 8*x)
	}
}

func (v verdict) act() (contracts.Act, float32) {
	var item float32
	for _, p := range v.kind[:itemKinds] {
		item += p
	}
	other := itemKinds + model.Best(v.kind[itemKinds:])
	act := acts[Kinds[other]]
	idle := act == contracts.ActChat || act == contracts.ActQuestion || act == contracts.ActOther
	if item > v.kind[other] || idle && item > itemThreshold {
		return contracts.ActState, item
	}
	return act, v.kind[other]
}

func (v verdict) chanceOf(strengths ...string) (p float32) {
	for _, name := range strengths {
		p += v.strength[slices.Index(Strengths, name)]
	}
	return p
}

// grade returns the likeliest strength. Hard against soft is settled first, since that matters most.
func (v verdict) grade() (strength contracts.Strength, negative bool) {
	hard, soft, bare := v.chanceOf("must", "ban"), v.chanceOf("like", "dislike", "maybe"), v.chanceOf("bare")
	switch {
	case bare > hard && bare > soft:
		return contracts.StrengthUnknown, false
	case hard > soft && v.chanceOf("ban") > v.chanceOf("must"):
		return contracts.StrengthMustNot, true
	case hard > soft:
		return contracts.StrengthMust, false
	case v.chanceOf("maybe") > v.chanceOf("like", "dislike"):
		return contracts.StrengthIfPossible, false
	}
	return contracts.StrengthPrefer, v.chanceOf("dislike", "ban") > v.chanceOf("like", "must", "maybe")
}
