// Package evidence holds conditions and a plan's figures against what was observed or reported. It is pure.
package evidence

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/words"
)

const maxCost = 100_000

// Condition is a CEL expression over observations and the date.
//
// An observation stands under its name, and under obs["name"] where that is no identifier. It is a
// number if its value is one, with or without a unit, true or false for yes and no, and else a string.
// now is the time, and date the day, such as "2027-03-01".
type Condition struct{ program cel.Program }

var environment = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(cel.ParserExpressionSizeLimit(4000), cel.ParserRecursionLimit(contracts.MaxNesting))
})

// Compile parses a condition. Its names are not checked, since they may be observed later.
func Compile(source string) (Condition, error) {
	env, err := environment()
	if err != nil {
		return Condition{}, fmt.Errorf("set up CEL: %w", err)
	}
	tree, issues := env.Parse(source)
	if issues.Err() != nil {
		return Condition{}, fmt.Errorf("the condition is not valid CEL: %w", issues.Err())
	}
	program, err := env.Program(tree, cel.CostLimit(maxCost))
	if err != nil {
		return Condition{}, err
	}
	if constant, _, _ := program.Eval(cel.NoVars()); constant != nil && !types.IsError(constant) && constant.Type() != types.BoolType {
		return Condition{}, fmt.Errorf("the condition gives %v, not true or false", constant.Value())
	}
	return Condition{program}, nil
}

// Holds evaluates the condition. One that needs something not yet observed does not hold, and the error says why.
func (c Condition) Holds(observations []contracts.Observation, now time.Time) (bool, error) {
	byName := map[string]any{}
	for _, o := range observations {
		if o.Result == contracts.LookupFound {
			byName[o.Name] = typed(o.Value, now)
		}
	}
	variables := maps.Clone(byName)
	variables["obs"], variables["now"], variables["date"] = byName, now, now.Format(time.DateOnly)
	result, _, err := c.program.Eval(variables)
	if err != nil {
		return false, err
	}
	holds, ok := result.Value().(bool)
	if !ok {
		return false, fmt.Errorf("the condition gives %v, not true or false", result.Value())
	}
	return holds, nil
}

var truths = map[string]bool{"true": true, "yes": true, "是": true, "有": true, "false": false, "no": false, "none": false, "否": false, "无": false, "没有": false}

func typed(text string, now time.Time) any {
	text = strings.TrimSpace(text)
	if truth, known := truths[strings.ToLower(text)]; known {
		return truth
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil && !math.IsInf(number, 0) && !math.IsNaN(number) {
		return number
	}
	// The number is taken as it was written: "3 km" is 3.
	if found, ok := quantityIn(text, now); ok && found.Text == text && found.Kind != contracts.ValueClock {
		if found.Kind == contracts.ValueMoney {
			return found.Number
		}
		if number, ok := words.FirstNumber(text); ok {
			return number
		}
	}
	return text
}

func quantityIn(text string, now time.Time) (contracts.Value, bool) {
	for _, found := range value.Find(text, now) {
		if numeric(found) {
			return found, true
		}
	}
	return contracts.Value{}, false
}

func numeric(v contracts.Value) bool {
	return v.Kind != contracts.ValueDate && v.Kind != contracts.ValuePath && v.Kind != contracts.ValueLiteral
}

// Mentions reports whether a condition names an observation.
func Mentions(source, name string) bool {
	inName := func(r rune) bool { return r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	return slices.Contains(strings.FieldsFunc(source, func(r rune) bool { return !inName(r) }), name) ||
		strings.Contains(source, `["`+name+`"]`) || strings.Contains(source, `['`+name+`']`) || strings.Contains(source, "obs."+name)
}
