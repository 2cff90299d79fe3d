package wish

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/zone"
)

var priceWords = []string{"price", "cost", "fare", "fee", "rate", "rent", "total", "价", "费"}

// Feasibility returns the check to run on a wish whose conditions are met: against all that applies, with the figures observed.
func Feasibility(w contracts.Wish, now time.Time) contracts.ChooseRequest {
	option := contracts.Alternative{Name: w.ID, Text: w.Text}
	for _, o := range w.Observed {
		figures := value.Find(o.Value, now)
		// Savings are money too, and no cost of the wish.
		priced := slices.ContainsFunc(priceWords, func(word string) bool { return strings.Contains(strings.ToLower(o.Name), word) })
		if len(figures) == 0 || figures[0].Kind == contracts.ValueMoney && !priced {
			continue
		}
		if option.Values == nil {
			option.Values = map[string]string{}
		}
		option.Values[strings.ReplaceAll(o.Name, "_", " ")] = o.Value
	}
	return contracts.ChooseRequest{
		Situation: contracts.Situation{Task: w.Text, Now: now, Zone: w.Zone, Subjects: w.Subjects, Scope: w.Scope},
		Options:   []contracts.Alternative{option},
	}
}

// Judged returns a wish with the outcome of its feasibility check.
func Judged(w contracts.Wish, weighed contracts.WeighedOption) contracts.Wish {
	for _, result := range weighed.Results {
		switch {
		case !result.Item.Strength.Hard():
		case result.Outcome == contracts.OutcomeBroken:
			w.Status, w.Breaks = contracts.WishBlocked, append(w.Breaks, result.Item)
		case result.Outcome == contracts.OutcomeUnknown:
			w.Unjudged = append(w.Unjudged, result.Item.ID)
		}
	}
	return w
}

// Offer words the nearest way out of an infeasible choice as a wish. It waits for the price where
// that alone is in the way, and otherwise for a month.
func Offer(answer contracts.ChooseResponse, situation contracts.Situation) *contracts.WishRequest {
	if len(answer.WaysOut) == 0 {
		return nil
	}
	way := answer.WaysOut[0]
	offer := &contracts.WishRequest{
		Text: way.Option, Zone: situation.Zone, Subjects: situation.Subjects, Scope: situation.Scope,
		When: fmt.Sprintf("date >= %q", zone.In(situation.Now, situation.Zone).AddDate(0, 1, 0).Format(time.DateOnly)),
	}
	var quotes []string
	for _, relaxation := range way.Relax {
		quotes = append(quotes, relaxation.Quote)
	}
	offer.Reason = strings.Join(quotes, "; ")
	if len(way.Relax) == 1 && len(way.Relax[0].Shifts) == 1 {
		if bound := way.Relax[0].Shifts[0].Bound; bound.Kind == contracts.ValueMoney && bound.Bound == contracts.BoundMax {
			offer.When = fmt.Sprintf("obs[%q] <= %s", way.Option+" price", strconv.FormatFloat(bound.Number, 'f', -1, 64))
		}
	}
	return offer
}
