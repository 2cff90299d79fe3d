package value

import (
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/scan"
)

var (
	moneyWords = scan.NewSet(`cost|costs|costing|budget|spend|spending|spent|pay|paying|paid|price|priced|prices|fee|fare|rent|salary|
		afford|cheaper|expensive|charge|refund|预算|价格|价位|价钱|消费|花费|费用|人均|票价|门票|房价|租金|房租|工资|报销|花`)
	weightWords = scan.NewSet("weigh|weighs|weighing|weight|heavier|lighter|lift|lifting|carry|luggage|suitcase|lose")
	yearWords   = scan.NewSet("older than|newer than|before|after|since|year")
)

// inferFromClause types a bare number by the words before it: "must not cost more than 6000".
func (f *finder) inferFromClause(a *amount) {
	isBare := a.isBare()
	isPounds := a.Unit == "GBP" && strings.HasPrefix(f.At(a.next-1), "pound")
	if !isBare && !isPounds {
		return
	}
	if isBare && a.Number >= 10 && (a.Per == "night" || a.Per == "person") {
		a.Kind = contracts.ValueMoney
		return
	}
	for j := f.clauseStart(a.first, max(f.free, a.first-8)); j < a.next; j++ {
		switch {
		case isBare && moneyWords.Starts(f.Tokens, j) && !f.Is(a.first-1, "for"):
			a.Kind = contracts.ValueMoney
			return
		case isPounds && (weightWords.Starts(f.Tokens, j) || f.Is(a.next, "of")):
			a.Kind, a.Unit = contracts.ValueMeasure, "g"
			a.Number, a.Upper = scan.Round(a.Number*gramsPerPound), scan.Round(a.Upper*gramsPerPound)
			return
		case isBare && isYear(a.Number) && yearWords.Starts(f.Tokens, j):
			a.Unit = UnitYear
			return
		}
	}
}

func isYear(n float64) bool { return n >= 1900 && n < 2100 && n == float64(int(n)) }
