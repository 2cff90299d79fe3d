package checker

import (
	"fmt"
	"slices"

	"github.com/heed-project/heed/contracts"
)

const (
	// sameMeaning is the cosine from which a sentence is taken to propose what a dislike names.
	sameMeaning = 0.5
	// Each text costs the encoder some milliseconds.
	maxSentencesCompared = 12
	maxTopicsCompared    = 12
)

// compareMeanings lets the encoder find a person's dislike under other words. Vectors do not see
// negation, so only sentences that deny nothing are compared, and nothing is ever found met.
func (c *Checker) compareMeanings(d *draft, programs []*program, results []contracts.Result) {
	if d.surface != reply {
		return
	}
	var texts []string
	var owners []int
	for i, p := range programs {
		for _, t := range p.topics {
			if results[i].Outcome == contracts.OutcomeUnknown && p.proviso == nil && t.lenient && len(texts) < maxTopicsCompared && !t.touchedOn(d) {
				texts, owners = append(texts, t.said), append(owners, i)
			}
		}
	}
	var sentences []span
	for _, s := range d.body.sentences() {
		if tokens := d.body.tokens()[s.start:s.end]; len(owners) > 0 && len(sentences) < maxSentencesCompared && !denials.in(tokens) && !denialAfter.in(tokens) && !slight.in(tokens) {
			texts, sentences = append(texts, d.body.said(s)), append(sentences, d.body.bytes(s))
		}
	}
	if len(sentences) == 0 {
		return
	}
	vectors := c.Embed(texts)
	if len(vectors) != len(texts) {
		return
	}
	for n, owner := range owners {
		for k, s := range sentences {
			if near := cosine(vectors[n], vectors[len(owners)+k]); near >= sameMeaning && results[owner].Outcome == contracts.OutcomeUnknown {
				reason := fmt.Sprintf("is close in meaning to %q (%.2f)", texts[n], near)
				results[owner] = d.result(results[owner].Item, finding{contracts.OutcomeBroken, "encoder", reason, []span{s}})
			}
		}
	}
}

// touchedOn reports whether the draft has some of the topic's telling words, which makes it close
// in meaning whichever side it takes.
func (t topic) touchedOn(d *draft) bool {
	return slices.ContainsFunc(t.telling(d), func(u unit) bool { return len(u.mentions(d.body)) > 0 })
}

func cosine(a, b []float32) float32 {
	var sum float32
	for i := range min(len(a), len(b)) {
		sum += a[i] * b[i]
	}
	return sum
}
