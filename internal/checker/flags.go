package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// compileFlags reads "always run pytest with -x".
func compileFlags(q *quote) {
	for _, c := range q.clausesThat(wanted) {
		whole := c.span
		program := slices.IndexFunc(q.slice(whole), func(t words.Token) bool {
			return q.isProgram(t.Text) || wordPrograms.has(t.Text) && !oneOf(t.Text, "make", "just", "time", "which")
		})
		flag := slices.IndexFunc(q.slice(whole), func(t words.Token) bool {
			return t.Text == "Q" && isFlag(q.text[t.Start:t.End][strings.Count(q.text[t.Start:t.Start+1], "`"):])
		})
		if program < 0 || flag < 0 || q.anyTaken(whole) {
			continue
		}
		form := []string{q.word(c.start + program)}
		if next := c.start + program + 1; next < c.end && !q.light[next] && q.isPlainWord(next) || q.word(next) == "test" {
			form = append(form, q.word(next))
		}
		rest := slices.DeleteFunc(q.tellingInCode(whole), func(i int) bool { return q.word(i) == "Q" || slices.Contains(form, q.word(i)) })
		flags := q.flagsIn(whole)
		if len(rest) > 0 || len(flags) != 1 {
			q.addOpaque(whole)
			continue
		}
		q.take(whole)
		q.requireFlag(form, flags[0])
	}
}

func (q *quote) requireFlag(form []string, flag string) {
	name := strings.Join(form, " ")
	q.add("command", fmt.Sprintf("runs %s only with %s", name, flag), surfaces{command}, func(d *draft, _ contracts.Surface) finding {
		var worst finding
		for _, call := range d.calls {
			switch {
			case !call.runs(form...) || call.rehearses():
			case call.hasFlag(flag):
				worst = worse(worst, met("runs %s with %s", name, flag))
			default:
				return broken("runs %s without %s", name, flag).at(call.at)
			}
		}
		return worst
	})
}
