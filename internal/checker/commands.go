package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	runVerbs    = vocabulary("run")
	stages      = vocabulary("stage")
	anyPlace    = vocabulary("any_place")
	subcommands = vocabulary("subcommand")
	targetSorts = vocabulary("target_sort")
	statements  = vocabulary("statement")
	admissions  = vocabulary("admission")
	handingOver = vocabulary("handing_over")
	commandLine = words.Pattern(`^[a-z./][\w./-]*(?: [\w./:=*@<>~$"'+-]+)*$`)
)

func compileCommands(q *quote) {
	for _, c := range q.clausesThat(banned) {
		var bans []*commandBan
		for _, member := range q.members(c.object) {
			if ban := q.commandIn(member, c, bans); ban != nil {
				bans = append(bans, ban)
			}
		}
		for _, ban := range bans {
			ban.packs = q.packs
			ban.qualify(q, c)
		}
		for _, ban := range bans {
			q.take(c.object)
			q.add("command", "never runs "+ban.describe(), surfaces{command, reply}, ban.judge)
		}
	}
	for _, c := range q.clausesThat(stated, wanted) {
		q.requireProgram(c)
	}
}

func (q *quote) actionAt(i int) *packs.Pattern {
	if m, ok := matchAt(q.patterns, i); ok && len(m.Meanings[0].Commands) > 0 && !q.everyday(m) && !oneOf(q.word(m.To), "message", "messages", "notifications", "conflicts") &&
		(m.Meanings[0].Name != "merge" || !strings.HasPrefix(q.word(m.To), "commit")) {
		return m.Meanings[0]
	}
	return nil
}

// everyday is true of "buy" in "never buy leather": a tool does it, and the rest of the words say what is banned.
func (q *quote) everyday(m packs.Match[*packs.Pattern]) bool {
	return m.Meanings[0].Effect == packs.EffectNone || oneOf(m.Meanings[0].Name, "send message", "make payment")
}

func (q *quote) startsCommand(i int) bool {
	m, ok := q.conceptAt(i)
	switch {
	case ok && under(m, "program"), q.actionAt(i) != nil:
		return true
	case !wordPrograms.has(q.word(i)):
		return false
	case runVerbs.before(q.tokens, i), isFlag(q.literals[i+1].text), isFlag(q.literals[i+2].text) && !q.light[i+1] && !q.light[i]:
		return true
	}
	return q.word(i-1) == "or" && runVerbs.in(q.tokens) || q.word(i) == "go" && oneOf(q.word(i+1), "test", "mod", "generate", "vet")
}

func (q *quote) isCommandWord(i int) bool { return q.word(i) == "Q" || q.startsCommand(i) }

func (q *quote) isProgram(name string) bool {
	return commandLine().MatchString(name) && !strings.ContainsAny(name, "./") && slices.Contains(q.packs.Categories(name), "program")
}

func (q *quote) flagsIn(s span) []string {
	var flags []string
	for i := s.start; i < s.end; i++ {
		if l, ok := q.literals[i]; ok && isFlag(l.text) && !q.taken[i] {
			flags = append(flags, strings.Fields(l.text)...)
			q.take(span{i, i + 1})
		}
	}
	return flags
}

// requireProgram reads "always use pnpm" as a ban on the other programs that do its job.
func (q *quote) requireProgram(c clause) {
	for _, m := range q.concepts {
		chosen := m.Meanings[0]
		if m.From < c.object.start || m.To > c.end || !chosen.Under("program") || !slices.ContainsFunc(chosen.Lineage, func(c *packs.Concept) bool { return c.Choice }) {
			continue
		}
		if !oneOf(q.word(m.From-1), "use", "uses", "using", "with", "only", "prefer", "用") && q.word(m.To) != "only" || oneOf(q.word(m.To), "or", ",") && q.startsCommand(m.To+1) {
			continue
		}
		q.take(c.span)
		q.add("command", fmt.Sprintf("runs %s and no other program for its job", chosen.Name), surfaces{command}, func(d *draft, _ contracts.Surface) finding {
			var worst finding
			for _, call := range d.calls {
				for _, found := range q.packs.Concepts(call.program, words.Tokens(call.program)) {
					if other := found.Meanings[0]; other.Rivals(chosen) && !call.rehearses() && !slices.Contains(call.args, chosen.Name) {
						worst = worse(worst, broken("runs %s, not %s", call.program, chosen.Name).at(call.at))
					} else if other == chosen {
						worst = worse(worst, met("runs %s", chosen.Name))
					}
				}
			}
			return worst
		})
	}
}
