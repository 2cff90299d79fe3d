// Package checker judges a draft against the items that apply to it.
//
// An item's words are compiled once into checks, each of which names the surfaces that it governs.
// A check says met or broken only on evidence; everything else is unknown.
package checker

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

const compiledItemsKept = 8192

// Checker judges drafts. It is safe for concurrent use, and must not be copied or changed once used.
type Checker struct {
	Packs *packs.Set
	// Embed returns a unit vector for each text. It is nil with no encoder.
	Embed func(texts []string) [][]float32
	// Judge is nil with no LLM.
	Judge Judge

	once     sync.Once
	compiled *lru.Cache[string, *program]
}

// Input is a draft and what it answers to.
type Input struct {
	Draft contracts.Draft
	// Task is what the draft is for, and Path the file that it concerns. Both may be empty.
	Task, Path string
	Items      []contracts.Item
	// Now anchors dates such as "Friday" in the draft. The default is when the last item was said.
	Now time.Time
}

// Check returns one result an item, in order, and the verdict on them all.
func (c *Checker) Check(ctx context.Context, in Input) ([]contracts.Result, contracts.Verdict) {
	results, verdict, _ := c.CheckFully(ctx, in)
	return results, verdict
}

// CheckFully is Check, and also reports whether it ran to its end: it was not cancelled, and no judge failed.
func (c *Checker) CheckFully(ctx context.Context, in Input) (results []contracts.Result, _ contracts.Verdict, finished bool) {
	d := readDraft(in, c.Packs)
	results = make([]contracts.Result, len(in.Items))
	programs := make([]*program, len(in.Items))
	for i, item := range in.Items {
		programs[i] = c.compile(item)
		found := finding{outcome: contracts.OutcomeUnknown, reason: "the check was cancelled"}
		if ctx.Err() == nil {
			found = programs[i].run(ctx, d)
		}
		results[i] = d.result(item, found)
	}
	if c.Embed != nil && ctx.Err() == nil {
		c.compareMeanings(d, programs, results)
	}
	var failure error
	if c.Judge != nil && ctx.Err() == nil {
		failure = c.askJudge(ctx, d, results)
	}
	for i := range results {
		tradeOff(&results[i], in.Draft.TradeOffs)
	}
	return results, verdict(results), failure == nil && ctx.Err() == nil
}

// Explain describes the checks that an item compiles to, each with the surfaces that it governs.
func (c *Checker) Explain(item contracts.Item) []string { return c.compile(item).explain() }

func (c *Checker) compile(item contracts.Item) *program {
	c.once.Do(func() { c.compiled, _ = lru.New[string, *program](compiledItemsKept) })
	key := Fingerprint(item)
	p, ok := c.compiled.Get(key)
	if !ok {
		p = compile(item, c.Packs)
		c.compiled.Add(key, p)
	}
	return p
}

func tradeOff(r *contracts.Result, reasons map[string]string) {
	reason := strings.TrimSpace(reasons[r.Item.ID])
	givenUp := r.Outcome == contracts.OutcomeBroken || r.Outcome == contracts.OutcomeUnknown
	if reason != "" && givenUp && !r.Item.Strength.Hard() {
		r.Outcome, r.Reason = contracts.OutcomeTradedOff, reason
	}
}

func verdict(results []contracts.Result) contracts.Verdict {
	some := func(hard bool, outcome contracts.Outcome) bool {
		return slices.ContainsFunc(results, func(r contracts.Result) bool {
			return r.Item.Strength.Hard() == hard && r.Outcome == outcome
		})
	}
	switch {
	case some(true, contracts.OutcomeBroken):
		return contracts.VerdictFail
	case some(true, contracts.OutcomeUnknown):
		return contracts.VerdictUnknown
	case some(false, contracts.OutcomeBroken):
		return contracts.VerdictWarn
	}
	return contracts.VerdictPass
}

// Forget drops the compiled items, which hold their words.
func (c *Checker) Forget() {
	c.compile(contracts.Item{}) // the first use makes the cache
	c.compiled.Purge()
}
