package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// commandBan is against running something.
type commandBan struct {
	name  string
	forms [][]string
	// sure is false where the words may not be a command at all, so that not finding it proves nothing.
	sure bool
	// objects must all be among the arguments, and so must one of the targets: "to main or master".
	objects []string
	targets [][]string
	packs   *packs.Set
}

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

// commandIn reads the command that a member of a ban starts with, if it does.
func (q *quote) commandIn(member span, c clause, earlier []*commandBan) *commandBan {
	told := runVerbs.in(q.slice(c.span))
	left := q.tellingInCode(member)
	i := member.start
	for i < member.end && (len(left) == 0 || i < left[0]) && !q.startsCommand(i) {
		i++
	}
	// "In production, flyway clean" and "the seed script with --wipe" have words before the command.
	for later := i; later < member.end && (told || q.technical() || q.tokens[later].Class == words.Han || q.tokens[member.start].Class == words.Han) && !q.isCommandWord(i); later++ {
		if q.tokens[later].Class == words.Han && q.actionAt(later) != nil && oneOf(q.word(member.start), "往", "向", "在", "对") {
			i = later // 往 main 推
		} else if m, _ := q.conceptAt(later); under(m, "program") && runVerbs.before(q.tokens, later) || isFlag(q.literals[later].text) && !runVerbs.before(q.tokens, i) {
			i = later
		}
	}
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
		m, _ := matchAt(q.patterns, i)
		q.take(span{m.From, m.To})
		ban := &commandBan{name: m.Meanings[0].Name, sure: true}
		for _, said := range m.Meanings[0].Commands {
			ban.forms = append(ban.forms, append(strings.Fields(said), q.flagsIn(member)...))
		}
		return ban
	case told && !isLiteral && q.word(i+1) == "script" && q.tokens[i].Class == words.Word:
		q.take(span{i, i + 2})
		return scriptBan(q.word(i))
	case isLiteral && isFlag(l.text):
		form = append([]string{"*"}, strings.Fields(l.text)...)
	case isLiteral && commandLine().MatchString(l.text) && !pragma().MatchString(strings.Fields(l.text)[0]) && !strings.Contains(l.text, ": ") && !strings.HasPrefix(l.text, "select ") && (told || q.isProgram(strings.Fields(l.text)[0]) || l.code && strings.Contains(l.text, " ")):
		form = strings.Fields(strings.TrimPrefix(l.text, "./"))
	case isLiteral, q.tokens[i].Class != words.Word:
		return nil
	case len(earlier) > 0 && len(earlier[0].forms[0]) > 1 && earlier[0].name == strings.Join(earlier[0].forms[0], " ") && !q.startsCommand(i):
		form, end = []string{earlier[0].forms[0][0]}, i // "terraform apply or destroy"
	case q.startsCommand(i) || told && (runVerbs.before(q.tokens, i) || i == c.object.start) || q.isStatement(i):
		form, end, sure = nil, i, q.startsCommand(i) || wordPrograms.has(q.word(i))
	default:
		return nil
	}
	for end < member.end && q.mayContinueCommand(end, end == i) {
		last := end + 1
		for oneOf(q.word(last), "-", ":") && last+1 < member.end && q.tokens[last].Start == q.tokens[last-1].End {
			last += 2
		}
		if end > i && (q.light[end] || codeWords.at(q.tokens, end) > 0) && !subcommands.has(q.word(end)) {
			break
		}
		form, end = append(form, lowerASCII(q.said(span{end, last}))), last
		if q.word(end) == "的" && end+1 < member.end && q.tokens[end+1].Class == words.Word {
			end++ // helm 的 rollback
		}
	}
	// The argument of "git add ." and "chmod 777" is part of what is banned.
	if end < len(q.tokens) && len(form) > 0 && (q.tokens[end].Class == words.Number || q.word(end) == "." && q.tokens[end-1].End < q.tokens[end].Start) {
		form, end = append(form, q.word(end)), end+1
	}
	q.take(span{i, end})
	if form = append(form, q.flagsIn(span{end, member.end})...); len(form) == 0 {
		return nil
	}
	return &commandBan{name: strings.TrimPrefix(strings.Join(form, " "), "* "), forms: [][]string{form}, sure: sure || slices.ContainsFunc(form, isFlag)}
}

func (q *quote) mayContinueCommand(i int, first bool) bool {
	if q.tokens[i].Class != words.Word || q.word(i) == "Q" || prepositions.at(q.tokens, i) > 0 {
		return false
	}
	return first || !words.Common(q.tokens[i]) || oneOf(q.word(i), "up", "down")
}

// isStatement is true of a database's verb, written in capitals as in a query.
func (q *quote) isStatement(i int) bool {
	said := q.said(span{i, i + 1})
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

// qualify takes the rest of the clause as what the command must not be run on.
func (b *commandBan) qualify(q *quote, c clause) {
	texts := func(s span) (texts []string) {
		for _, i := range q.tellingInCode(s) {
			if l, ok := q.literals[i]; ok {
				texts = append(texts, l.text)
			} else if q.namesTarget(i) {
				texts = append(texts, q.word(i))
			}
		}
		return texts
	}
	if end := q.beforeRemark(c, nil); !prepositions.in(q.tokens[c.object.start:end]) && q.anyTaken(span{c.object.start, end}) {
		c.object.end = min(c.object.end, end)
	}
	split := c.object.end
	if i := prepositions.index(q.slice(c.object)); i >= 0 {
		split = c.object.start + i
	}
	if oneOf(q.word(c.object.start), "往", "向") {
		split = c.object.start
	}
	b.objects = texts(span{c.object.start, split})
	for _, member := range q.members(span{split, c.object.end}) {
		// A command names the gpu of "the gpu partition", and seldom the partition.
		if left := q.tellingInCode(member); len(left) > 1 && q.isCompound(left[len(left)-2], left[len(left)-1]) {
			member.end = left[len(left)-1]
		}
		if target := texts(member); len(target) > 0 {
			b.targets = append(b.targets, target)
		}
	}
	if said := q.maskedIn(c.subject); containsAny(said, "prod", "生产", "线上") {
		b.targets = append(b.targets, []string{"prod"})
	}
}

func (q *quote) isCompound(first, second int) bool {
	return first+1 == second && q.namesTarget(first) && q.tokens[second].Class == words.Word && q.word(second) != "Q" && !stages.has(q.word(second))
}

// namesTarget is false of the words that only say where or when: "on this box", "in our team".
func (q *quote) namesTarget(i int) bool {
	switch word := q.word(i); {
	case stages.has(word), oneOf(word, "生", "产", "线"):
		return true
	case prepositions.at(q.tokens, i) > 0, anyPlace.has(word), targetSorts.covers(q.tokens, i):
		return false
	case wholeProduct.covers(q.tokens, i) && oneOf(q.word(i-1), "this", "our"):
		return false
	}
	return !strings.Contains(q.item.Validity.Words, q.said(span{i, i + 1}))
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
