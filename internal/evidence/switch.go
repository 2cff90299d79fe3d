package evidence

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/words"
)

// Switches reports whether news meets a decision's switch condition, given in CEL or in words.
func Switches(decision contracts.Decision, news ledger.News) bool {
	if decision.SwitchWhen == "" {
		return meets(ledger.Supposed(decision.Switch), news)
	}
	condition, err := Compile(decision.SwitchWhen)
	if err != nil || news.Observation.ID == "" {
		return false
	}
	holds, _ := condition.Holds(news.Observations, news.At)
	return holds
}

var (
	// moves are the stems that say how something comes to be so, and not what it is.
	moves       = strings.Fields("goe get rise climb fall drop come turn start becom")
	comparisons = strings.Fields("over under abov below beyond past exceed less least cost 超 过 超过 低 高 于 低于 高于")
	hedges      = []string{"hope", "maybe", "perhaps", "might", "wish", "yesterday", "可能", "希望", "也许", "昨天"}
)

// meets reports whether news says what a clause supposes: the same things, on the same side, and a figure past any bound.
func meets(clause string, news ledger.News) bool {
	text, denied := news.Statement, cues.AgainstIn(news.Statement)
	terms := words.Terms(text)
	if o := news.Observation; o.ID != "" {
		reading := typed(o.Value, news.At)
		text, denied = o.Value, reading == false || reading == 0.0 || cues.AgainstIn(o.Value)
		terms = ledger.NameTerms(o.Name + " " + o.Value)
	}
	if slices.ContainsFunc(hedges, func(hedge string) bool { return words.Contains(text, hedge) }) || cues.In(news.Statement).Has(cues.Supposing) {
		return false
	}
	limit, bounded := quantityIn(clause, news.At)
	if bounded = bounded && limit.Bound != ""; bounded {
		clause = strings.Replace(clause, limit.Text, " ", 1)
	}
	wanted := slices.DeleteFunc(words.Terms(clause), func(term string) bool {
		return slices.Contains(moves, term) || bounded && slices.Contains(comparisons, term)
	})
	if !words.AllAmong(wanted, terms) {
		return false
	}
	if !bounded {
		return denied == cues.AgainstIn(clause)
	}
	return slices.ContainsFunc(value.Find(text, news.At), func(figure contracts.Value) bool { return within(figure, limit) })
}

func within(figure, limit contracts.Value) bool {
	if !numeric(figure) || !ledger.Counterparts(figure, limit) {
		return false
	}
	if figure.Number == limit.Number {
		return !limit.Strict
	}
	switch limit.Bound {
	case contracts.BoundMax:
		return figure.Number < limit.Number
	case contracts.BoundMin:
		return figure.Number > limit.Number
	case contracts.BoundRange:
		return figure.Number > limit.Number && figure.Number <= limit.Upper
	}
	return false
}
