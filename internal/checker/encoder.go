package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

const (
	// closerBy is how much closer than the task a sentence must be to a dislike. Closeness alone
	// shows only that the two are on one subject.
	closerBy = 0.4
	// Each text costs the encoder some milliseconds.
	maxSentencesCompared = 12
	maxDislikesCompared  = 12
)

// compareMeanings lets the encoder find a dislike under other words. It is too unsure to fail a
// draft or to find anything met, and it does not see negation, so it is given only soft items and
// sentences that deny nothing.
func (c *Checker) compareMeanings(d *draft, programs []*program, results []contracts.Result) {
	if d.surface != reply || d.task.text == "" {
		return
	}
	var dislikes []string
	var owners []int
	for i, p := range programs {
		if results[i].Outcome != contracts.OutcomeUnknown || results[i].Item.Strength.Hard() || p.proviso != nil {
			continue
		}
		for _, t := range p.topics {
			if said := t.unmentioned(d); said != "" && len(dislikes) < maxDislikesCompared {
				dislikes, owners = append(dislikes, said), append(owners, i)
			}
		}
	}
	if len(dislikes) == 0 {
		return
	}
	texts := append(slices.Clone(dislikes), d.task.text)
	var sentences []span
	for _, s := range d.body.sentences() {
		tokens := d.body.tokens()[s.start:s.end]
		if len(sentences) < maxSentencesCompared && !denials.in(tokens) && !denialAfter.in(tokens) && !slight.in(tokens) {
			texts, sentences = append(texts, d.body.said(s)), append(sentences, d.body.bytes(s))
		}
	}
	vectors := c.Embed(texts)
	if len(vectors) != len(texts) {
		return
	}
	task, said := vectors[len(dislikes)], vectors[len(dislikes)+1:]
	for n, owner := range owners {
		for k, s := range sentences {
			if cosine(vectors[n], said[k])-cosine(vectors[n], task) >= closerBy {
				reason := fmt.Sprintf("is close in meaning to %q", dislikes[n])
				results[owner] = d.result(results[owner].Item, finding{contracts.OutcomeBroken, "encoder", reason, []span{s}})
				break
			}
		}
	}
}

// unmentioned returns the topic's telling words, or nothing if the draft has one of them: it is
// then close in meaning whichever side it takes.
func (t topic) unmentioned(d *draft) string {
	var said []string
	for _, u := range t.telling(d) {
		if len(u.mentions(d.body)) > 0 {
			return ""
		}
		said = append(said, u.said+u.han)
	}
	return strings.Join(said, " ")
}

func cosine(a, b []float32) float32 {
	var sum float32
	for i := range min(len(a), len(b)) {
		sum += a[i] * b[i]
	}
	return sum
}
