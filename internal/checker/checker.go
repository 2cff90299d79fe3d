// Package checker judges a draft against the items that apply to it.
package checker

import (
	"context"
	"regexp"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

// Judge is a model that is asked about what no compiled check could decide.
type Judge interface {
	// Judge returns its opinions on the items, in any order. It may leave items out.
	Judge(ctx context.Context, task, draft string, items []contracts.Item) ([]Opinion, error)
}

// Opinion is a judge's view of one item. It counts only if Quote is in the draft.
type Opinion struct {
	Item    string            `json:"item"`
	Outcome contracts.Outcome `json:"outcome"`
	Quote   string            `json:"quote"`
	Reason  string            `json:"reason"`
}

// Checker judges drafts. It is safe for concurrent use and must not be copied.
type Checker struct {
	Packs *packs.Set
	Embed func(texts []string) [][]float32
	Judge Judge
}

// Input is a draft and what it answers to.
type Input struct {
	Draft      contracts.Draft
	Task, Path string
	Items      []contracts.Item
}

var bannedWord = regexp.MustCompile(`(?i)(?:never|don't|do not) (?:use|say) the word "([^"]+)"`)

// Check returns one result an item, in order, and the verdict.
func (c *Checker) Check(ctx context.Context, in Input) ([]contracts.Result, contracts.Verdict) {
	results, verdict := make([]contracts.Result, len(in.Items)), contracts.VerdictPass
	for i, item := range in.Items {
		results[i] = contracts.Result{Item: item, Outcome: contracts.OutcomeUnknown}
		m := bannedWord.FindStringSubmatch(item.Quote)
		switch {
		case item.Kind == contracts.KindFact || item.Kind == contracts.KindPermission:
			results[i].Outcome = contracts.OutcomeNotApplicable
		case m != nil && strings.Contains(strings.ToLower(in.Draft.Text), strings.ToLower(m[1])):
			results[i].Outcome, verdict = contracts.OutcomeBroken, contracts.VerdictFail
		case item.Strength.Hard() && verdict != contracts.VerdictFail:
			verdict = contracts.VerdictUnknown
		}
	}
	return results, verdict
}

// Explain describes the checks that an item compiles to.
func (c *Checker) Explain(item contracts.Item) []string { return nil }

// ValidateRule reports why a CEL rule cannot be attached to an item.
func ValidateRule(cel string) error { return nil }
