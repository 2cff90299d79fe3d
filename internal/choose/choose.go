// Package choose ranks options that have been checked, and says what must give way when none fits.
// It does no I/O and reads no clock.
package choose

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/packs"
)

// MaxAlternatives is how many options one request may weigh. The smallest clash is found exactly, which takes 2^n steps at worst.
const MaxAlternatives = 20

// maxPremises is how many a decision may have.
const maxPremises = 100

// Option is an option with its check. The results of all options are for the same items, in the same order.
type Option struct {
	Name    string
	Input   checker.Input
	Results []contracts.Result
	Journey *contracts.JourneySums
}

// hard returns the positions of the hard items with an outcome.
func (o *Option) hard(outcome contracts.Outcome) (positions []int) {
	for i := range o.Results {
		if r := &o.Results[i]; r.Outcome == outcome && r.Item.Strength.Hard() {
			positions = append(positions, i)
		}
	}
	return positions
}

// Among weighs from 1 to MaxAlternatives options. While words lie unread, none fits.
func Among(ctx context.Context, options []Option, set *packs.Set, unread bool) (answer contracts.ChooseResponse) {
	breaches := make([][]int, len(options))
	for i := range options {
		breaches[i] = options[i].hard(contracts.OutcomeBroken)
		answer.Options = append(answer.Options, weigh(&options[i], unread))
	}
	rank(answer.Options)

	var first []string
	for _, option := range answer.Options {
		if option.Rank == 1 {
			first = append(first, option.Name)
		}
	}
	switch top := answer.Options[0]; {
	case top.Suitability == contracts.SuitabilityRuledOut:
		for _, position := range smallestClash(breaches) {
			answer.Clashing = append(answer.Clashing, options[0].Results[position].Item)
		}
		answer.WaysOut = waysOut(ctx, options, set)
		answer.Summary = "no option fits; it would take " + describeWays(answer.WaysOut)
	case top.Suitability == contracts.SuitabilityUnsure && unread:
		answer.Summary = "no option is known to fit, since some words lie unread"
	case top.Suitability == contracts.SuitabilityUnsure:
		answer.Summary = "no option is known to fit, since a hard item could not be judged"
	case len(first) > 1:
		answer.Summary = strings.Join(first, " and ") + " fit equally well"
	default:
		answer.Best, answer.Summary = top.Name, top.Name+" fits best"
	}
	return answer
}

func weigh(o *Option, unread bool) contracts.WeighedOption {
	weighed := contracts.WeighedOption{Name: o.Name, Suitability: contracts.SuitabilityFits, Journey: o.Journey, Results: []contracts.Result{}}
	switch {
	case len(o.hard(contracts.OutcomeBroken)) > 0:
		weighed.Suitability = contracts.SuitabilityRuledOut
	case len(o.hard(contracts.OutcomeUnknown)) > 0 || unread:
		weighed.Suitability = contracts.SuitabilityUnsure
	}
	for _, r := range o.Results {
		if r.Outcome != contracts.OutcomeNotApplicable {
			weighed.Results = append(weighed.Results, r)
			weighed.Score += points(r)
		}
	}
	return weighed
}

func points(r contracts.Result) int {
	weight := 1
	if r.Item.Strength == contracts.StrengthPrefer {
		weight = 2
	}
	switch {
	case r.Item.Strength.Hard():
		return 0
	case r.Outcome == contracts.OutcomeMet:
		return weight
	case r.Outcome == contracts.OutcomeBroken:
		return -weight
	}
	return 0
}

// rank sorts the options, and numbers those that are not ruled out. Options that tie keep the order given.
func rank(options []contracts.WeighedOption) {
	order := []contracts.Suitability{contracts.SuitabilityFits, contracts.SuitabilityUnsure, contracts.SuitabilityRuledOut}
	compare := func(a, b contracts.WeighedOption) int {
		return cmp.Or(slices.Index(order, a.Suitability)-slices.Index(order, b.Suitability), b.Score-a.Score)
	}
	slices.SortStableFunc(options, compare)
	for i := range options {
		switch {
		case options[i].Suitability == contracts.SuitabilityRuledOut:
		case i > 0 && compare(options[i-1], options[i]) == 0:
			options[i].Rank = options[i-1].Rank
		default:
			options[i].Rank = i + 1
		}
	}
}

func describeWays(ways []contracts.WayOut) string {
	var described []string
	for _, way := range ways {
		var parts []string
		for _, relaxation := range way.Relax {
			if len(relaxation.Shifts) == 0 {
				relaxation.Text = fmt.Sprintf("giving up %q", relaxation.Quote)
			}
			parts = append(parts, relaxation.Text)
		}
		if text := strings.Join(parts, " and "); !slices.Contains(described, text) {
			described = append(described, text)
		}
	}
	return strings.Join(described, ", or ")
}

// Premises returns the ids of the usable items that bore on some option: the hard ones first, then those that were judged.
func Premises(options []contracts.WeighedOption, usable func(id string) bool) []string {
	premises := []string{}
	for _, hard := range []bool{true, false} {
		for _, option := range options {
			for _, r := range option.Results {
				bore := hard || r.Outcome != contracts.OutcomeUnknown
				if r.Item.Strength.Hard() != hard || !bore || len(premises) == maxPremises {
					continue
				}
				if usable(r.Item.ID) && !slices.Contains(premises, r.Item.ID) {
					premises = append(premises, r.Item.ID)
				}
			}
		}
	}
	return premises
}
