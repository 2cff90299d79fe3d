package fit

import (
	"math"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

const (
	// errorRate is how often an answer is taken to be a slip.
	errorRate = 0.1
	// standingTrust is the share of an answer that an item counts for, since it was not said of this wish.
	standingTrust = 1.0 / 3
	// A round has from fewestAsked to mostAsked questions. Beyond the fewest, each must be worth so many bits.
	fewestAsked, mostAsked = 2, 4
	worthAsking            = 0.2
)

// belief is how likely each direction is. A direction that was merged or pushed out has weight 0.
type belief struct {
	ids     []string
	weights []float64
	into    map[string]string
}

// optionAt returns the place of an option by its key, or -1. "None of these" comes after the others.
func optionAt(q contracts.FittingQuestion, key string) int {
	if strings.EqualFold(key, contracts.FittingNone) {
		return len(q.Options)
	}
	return slices.IndexFunc(q.Options, func(o contracts.FittingOption) bool { return strings.EqualFold(o.Key, key) })
}

// chances returns how likely each answer is under a direction. One that no option is for may give any.
func (b *belief) chances(q contracts.FittingQuestion, direction string) []float64 {
	suits, suiting := make([]bool, len(q.Options)+1), 0
	for i, option := range q.Options {
		if slices.ContainsFunc(option.For, func(id string) bool { return id == direction || b.into[id] == direction }) {
			suits[i] = true
			suiting++
		}
	}
	chances := make([]float64, len(suits))
	for i := range chances {
		switch {
		case suiting == 0:
			chances[i] = 1 / float64(len(suits))
		case suits[i]:
			chances[i] = (1 - errorRate) / float64(suiting)
		default:
			chances[i] = errorRate / float64(len(suits)-suiting)
		}
	}
	return chances
}

// observe applies Bayes' rule to the news that the answer is one of some options.
func (b *belief) observe(q contracts.FittingQuestion, options ...int) {
	b.observeWithTrust(q, 1, options...)
}

func (b *belief) observeWithTrust(q contracts.FittingQuestion, trust float64, options ...int) {
	for i, id := range b.ids {
		chances, sum := b.chances(q, id), 0.0
		for _, option := range options {
			sum += chances[option]
		}
		b.weights[i] *= math.Pow(sum, trust)
	}
	b.normalise()
}

func (b *belief) normalise() {
	if total := sum(b.weights); total > 0 {
		for i := range b.weights {
			b.weights[i] /= total
		}
	}
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

// outcomes holds, for each way in which some questions can be answered, the joint chance of that and each direction.
type outcomes [][]float64

func (b *belief) extend(before outcomes, q contracts.FittingQuestion) (after outcomes) {
	chances := make([][]float64, len(b.ids))
	for i, id := range b.ids {
		chances[i] = b.chances(q, id)
	}
	for _, joint := range before {
		for answer := range len(q.Options) + 1 {
			next := make([]float64, len(joint))
			for i := range joint {
				next[i] = joint[i] * chances[i][answer]
			}
			after = append(after, next)
		}
	}
	return after
}

// doubt is the entropy of the directions, in bits, that is expected to be left after the answers.
func (o outcomes) doubt() (bits float64) {
	for _, joint := range o {
		total := sum(joint)
		for _, chance := range joint {
			if chance > 0 {
				bits -= chance * math.Log2(chance/total)
			}
		}
	}
	return bits
}

// choose picks a round: each question in turn is the one that adds most information to those before it.
func (b *belief) choose(open []contracts.FittingQuestion) (ids []string) {
	const noise = 1e-9 // so that rounding decides no tie
	known := outcomes{b.weights}
	for len(ids) < mostAsked {
		best, bestGain, bestOutcomes, doubt := "", 0.0, known, known.doubt()
		for _, q := range open {
			if slices.Contains(ids, q.ID) {
				continue
			}
			after := b.extend(known, q)
			if gain := doubt - after.doubt(); gain > bestGain+noise {
				best, bestGain, bestOutcomes = q.ID, gain, after
			}
		}
		if best == "" || len(ids) >= fewestAsked && bestGain < worthAsking {
			break
		}
		ids, known = append(ids, best), bestOutcomes
	}
	if len(ids) < fewestAsked {
		return nil
	}
	return ids
}
