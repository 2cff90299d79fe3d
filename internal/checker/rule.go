package checker

import (
	"context"
	"fmt"
	"sync"
	"time"

	"cel.dev/cel-go/cel"

	"github.com/heed-project/heed/contracts"
)

const (
	maxRuleRunes = 4 << 10
	maxRuleCost  = 5_000_000
)

// rule is a person's own check in CEL.
type rule struct {
	source  string
	program cel.Program
	err     error
}

var ruleEnvironment = sync.OnceValues(func() (*cel.Env, error) {
	texts := cel.ListType(cel.StringType)
	return cel.NewEnv(
		cel.Variable("draft", cel.StringType), cel.Variable("surface", cel.StringType),
		cel.Variable("task", cel.StringType), cel.Variable("path", cel.StringType), cel.Variable("words", cel.IntType),
		cel.Variable("commands", cel.ListType(texts)), cel.Variable("files", texts), cel.Variable("added", texts),
		cel.Variable("tool", cel.StringType), cel.Variable("arguments", cel.MapType(cel.StringType, cel.DynType)),
		cel.Variable("steps", cel.ListType(cel.MapType(cel.StringType, cel.DynType))), cel.Variable("total", cel.DoubleType),
		cel.CrossTypeNumericComparisons(true), cel.ParserExpressionSizeLimit(maxRuleRunes), cel.ParserRecursionLimit(contracts.MaxNesting),
	)
})

// ValidateRule reports why a CEL expression cannot be attached to an item, if it cannot.
func ValidateRule(cel string) error { return compileRule(cel).err }

func compileRule(source string) *rule {
	r := &rule{source: source}
	env, err := ruleEnvironment()
	if err != nil {
		r.err = fmt.Errorf("set up CEL: %w", err)
		return r
	}
	switch tree, issues := env.Compile(source); {
	case issues.Err() != nil:
		r.err = fmt.Errorf("the rule is not valid CEL: %w", issues.Err())
	case !tree.OutputType().IsExactType(cel.BoolType) && !tree.OutputType().IsExactType(cel.DynType):
		r.err = fmt.Errorf("the rule gives %s, not true or false", tree.OutputType())
	default:
		r.program, r.err = env.Program(tree, cel.CostLimit(maxRuleCost), cel.InterruptCheckFrequency(100), cel.EvalOptions(cel.OptOptimize))
	}
	return r
}

func (r *rule) run(ctx context.Context, d *draft) finding {
	f := r.evaluate(ctx, d)
	f.method = "cel"
	return f
}

func (r *rule) evaluate(ctx context.Context, d *draft) finding {
	if r.err != nil {
		return unknown("%v", r.err)
	}
	result, _, err := r.program.ContextEval(ctx, d.variables())
	if err != nil {
		return unknown("the rule could not be evaluated: %v", err)
	}
	switch holds, ok := result.Value().(bool); {
	case !ok:
		return unknown("the rule gave %v, not true or false", result.Value())
	case !holds:
		return broken("%s is false", r.source)
	case d.unparsed:
		return unknown("the command could not be read in full")
	}
	return met("%s is true", r.source)
}

func (d *draft) variables() map[string]any {
	commands, files, added := [][]string{}, []string{}, []string{}
	for _, call := range d.calls {
		commands = append(commands, append([]string{call.program}, call.args...))
	}
	for _, c := range d.changes {
		if c.path != "" {
			files = append(files, c.path)
		}
		for _, l := range c.added {
			added = append(added, l.text)
		}
	}
	tool, arguments := "", map[string]any{}
	if d.call != nil {
		tool, arguments = d.call.Name, d.call.Arguments
	}
	steps, total := []map[string]any{}, 0.0
	if d.plan != nil {
		for _, s := range d.plan.Steps {
			step := map[string]any{"title": s.Title, "place": s.Place, "currency": s.Currency, "values": s.Values}
			for name, moment := range map[string]time.Time{"start": s.Start, "end": s.End} {
				if !moment.IsZero() {
					step[name] = moment
				}
			}
			if s.Cost != nil {
				step["cost"], total = *s.Cost, total+*s.Cost
			}
			steps = append(steps, step)
		}
	}
	count, _ := countWords(d.body)
	return map[string]any{
		"draft": d.text, "surface": string(d.surface), "task": d.task.text, "path": d.path, "words": count,
		"commands": commands, "files": files, "added": added, "tool": tool, "arguments": arguments, "steps": steps, "total": total,
	}
}
