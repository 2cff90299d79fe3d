package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/words"
)

// commandIn reads the command that a member of a ban starts with, if it does.
func (q *quote) commandIn(member span, c clause, earlier []*commandBan) *commandBan {
	told := runVerbs.in(q.slice(c.span))
	i := q.commandStart(member, told)
	if i == member.end || q.taken[i] {
		return nil
	}
	if isFlag(q.literals[i].text) && denials.in(q.tokens[member.start:i]) {
		return nil // "never drop the --dry-run" wants the flag
	}
	if m, ok := matchAt(q.patterns, i); ok && len(m.Meanings[0].Code) > 0 {
		return nil
	}
	var form []string
	sure, end := true, i+1
	switch l, isLiteral := q.literals[i]; {
	case q.actionAt(i) != nil:
		return q.actionBan(i, member)
	case told && q.isPlainWord(i) && q.word(i+1) == "script":
		q.take(span{i, i + 2})
		return scriptBan(q.word(i))
	case isLiteral && isFlag(l.text):
		form = append([]string{"*"}, strings.Fields(l.text)...)
	case isLiteral && q.isCommandLine(l, told):
		form = strings.Fields(strings.TrimPrefix(l.text, "./"))
	case !q.isPlainWord(i):
		return nil
	case len(earlier) > 0 && earlier[0].hasSubcommand() && !q.startsCommand(i):
		form, end = []string{earlier[0].forms[0][0]}, i // "terraform apply or destroy"
	case q.startsCommand(i), q.isStatement(i), told && (runVerbs.before(q.tokens, i) || i == c.object.start):
		end, sure = i, q.startsCommand(i) || wordPrograms.has(q.word(i))
	default:
		return nil
	}
	form, end = q.continueCommand(form, span{i, end}, member)
	q.take(span{i, end})
	if form = append(form, q.flagsIn(span{end, member.end})...); len(form) == 0 {
		return nil
	}
	return &commandBan{name: strings.TrimPrefix(strings.Join(form, " "), "* "), forms: [][]string{form}, sure: sure || slices.ContainsFunc(form, isFlag)}
}

// commandStart returns the token of a member at which a command would start. told says that the clause speaks of running.
func (q *quote) commandStart(member span, told bool) int {
	left, i := q.tellingInCode(member), member.start
	for i < member.end && (len(left) == 0 || i < left[0]) && !q.startsCommand(i) {
		i++
	}
	// "In production, flyway clean" and "the seed script with --wipe" have words before the command.
	for later := i; later < member.end && !q.isCommandWord(i); later++ {
		han := q.tokens[later].Class == words.Han
		if !told && !han && q.tokens[member.start].Class != words.Han && !q.technical() {
			break
		}
		m, _ := q.conceptAt(later)
		switch {
		case han && q.actionAt(later) != nil && oneOf(q.word(member.start), "往", "向", "在", "对"): // 往 main 推
			i = later
		case under(m, "program") && runVerbs.before(q.tokens, later), isFlag(q.literals[later].text) && !runVerbs.before(q.tokens, i):
			i = later
		}
	}
	return i
}

// actionBan is against the commands that the packs know the phrase at token i for.
func (q *quote) actionBan(i int, member span) *commandBan {
	m, _ := matchAt(q.patterns, i)
	q.take(span{m.From, m.To})
	ban := &commandBan{name: m.Meanings[0].Name, sure: true}
	for _, said := range m.Meanings[0].Commands {
		ban.forms = append(ban.forms, append(strings.Fields(said), q.flagsIn(member)...))
	}
	return ban
}

// isCommandLine tells a literal that is run from one that is code.
func (q *quote) isCommandLine(l literal, told bool) bool {
	if !commandLine().MatchString(l.text) || strings.Contains(l.text, ": ") || strings.HasPrefix(l.text, "select ") {
		return false
	}
	program, _, hasArguments := strings.Cut(l.text, " ")
	return !pragma().MatchString(program) && (told || q.isProgram(program) || l.code && hasArguments)
}

// continueCommand adds the words that follow those read so far, and returns where the command ends.
func (q *quote) continueCommand(form []string, read, member span) (_ []string, end int) {
	for end = read.end; end < member.end && q.mayContinueCommand(end, end == read.start); {
		last := end + 1
		for oneOf(q.word(last), "-", ":") && last+1 < member.end && q.tokens[last].Start == q.tokens[last-1].End {
			last += 2
		}
		filler := q.light[end] || codeWords.at(q.tokens, end) > 0
		if end > read.start && filler && !subcommands.has(q.word(end)) {
			break
		}
		form, end = append(form, lowerASCII(q.said(span{end, last}))), last
		if q.word(end) == "的" && end+1 < member.end && q.tokens[end+1].Class == words.Word {
			end++ // helm 的 rollback
		}
	}
	if end == len(q.tokens) || len(form) == 0 {
		return form, end
	}
	// The argument of "git add ." and "chmod 777" is part of what is banned.
	if loneDot := q.word(end) == "." && q.tokens[end-1].End < q.tokens[end].Start; loneDot || q.tokens[end].Class == words.Number {
		return append(form, q.word(end)), end + 1
	}
	return form, end
}

func (q *quote) mayContinueCommand(i int, first bool) bool {
	if !q.isPlainWord(i) || prepositions.at(q.tokens, i) > 0 {
		return false
	}
	return first || !words.Common(q.tokens[i]) || oneOf(q.word(i), "up", "down")
}

// isStatement is true of a database's verb, written in capitals as in a query.
func (q *quote) isStatement(i int) bool {
	said := q.saidAt(i)
	_, isCode := matchAt(q.patterns, i)
	return statements.has(q.word(i)) && said == strings.ToUpper(said) && !isCode && stages.in(q.tokens)
}

// scriptBan is against a script known only by its name, however it is started.
func scriptBan(name string) *commandBan {
	named := name + "|" + name + ".*|" + name + ":*|db:" + name
	return &commandBan{name: "the " + name + " script", forms: [][]string{
		{name + ".*"}, {"npm|pnpm|yarn|bun", "run", named}, {"pnpm|yarn|make|just|rake|rails|python|node|tsx|ts-node|bash|sh|ruby", named},
	}}
}
