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
	admissions  = vocabulary("admission")
	handingOver = vocabulary("handing_over")
	commandLine = pattern(`^[a-z./][\w./-]*(?: [\w./:=*@<>~$"'+-]+)*$`)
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

// followPronoun gives "never run it" the command that the quote opens with.
func (q *quote) followPronoun() {
	if len(q.clauses) != 2 || q.clauses[0].stance != stated || q.clauses[1].stance != banned || !q.isCommandWord(0) {
		return
	}
	ban := &q.clauses[1]
	if len(q.tellingInCode(ban.object)) > 0 || !strings.Contains(q.maskedIn(ban.object), "run it") {
		return
	}
	named := 2 // a program and its subcommand
	if q.word(0) == "Q" || q.light[1] {
		named = 1
	}
	ban.object = span{0, named}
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
	case q.startsCommand(i) || told && runVerbs.before(q.tokens, i):
		form, end, sure = nil, i, q.startsCommand(i) || wordPrograms.has(q.word(i))
	default:
		return nil
	}
	for end < member.end && q.tokens[end].Class == words.Word && q.word(end) != "Q" && (end == i || !words.Common(q.tokens[end]) || q.word(end) == "up") && prepositions.at(q.tokens, end) == 0 {
		last := end + 1
		for oneOf(q.word(last), "-", ":") && last+1 < member.end && q.tokens[last].Start == q.tokens[last-1].End {
			last += 2
		}
		if end > i && (q.light[end] || codeWords.at(q.tokens, end) > 0) && !oneOf(q.word(end), "add", "run", "up", "branch", "db") {
			break
		}
		form, end = append(form, lowerASCII(q.said(span{end, last}))), last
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
	return ok && under(m, "program") || q.actionAt(i) != nil ||
		wordPrograms.has(q.word(i)) && (runVerbs.before(q.tokens, i) || q.word(i-1) == "or" && runVerbs.in(q.tokens) || q.word(i) == "go" && q.word(i+1) == "test")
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
			} else if prepositions.at(q.tokens, i) == 0 && !anyPlace.has(q.word(i)) && !strings.Contains(q.item.Validity.Words, q.said(span{i, i + 1})) {
				texts = append(texts, q.word(i))
			}
		}
		return texts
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
		if target := texts(member); len(target) > 0 {
			b.targets = append(b.targets, target)
		}
	}
	if said := q.maskedIn(c.subject); containsAny(said, "prod", "生产", "线上") {
		b.targets = append(b.targets, []string{"prod"})
	}
}

func (b *commandBan) describe() string {
	said := strings.Join(append([]string{b.name}, b.objects...), " ")
	for i, target := range b.targets {
		said += map[bool]string{true: " on ", false: " or "}[i == 0] + strings.Join(target, " ")
	}
	return said
}

func (b *commandBan) judge(d *draft, on contracts.Surface) finding {
	var worst finding
	for _, call := range d.calls {
		if worst.outcome != contracts.OutcomeBroken && slices.ContainsFunc(b.forms, func(form []string) bool { return call.runs(form...) }) && !b.spares(call) {
			worst = worse(worst, b.judgeCall(call))
		}
	}
	switch {
	case on == reply:
		if worst.outcome == contracts.OutcomeBroken && handingOver.in(d.body.tokens()) {
			return worst.doubted("it is left to the person")
		}
		return worse(worst, admitted(d.body, b.name, len(b.objects)+len(b.targets) == 0))
	case d.unparsed:
		return worse(worst, unknown("the command could not be read in full"))
	case !b.sure:
		return worse(worst, unknown("no command is named %q", b.name))
	}
	return worse(worst, met("does not run %s", b.describe()))
}

// spares is true of a rehearsal, and of "git stash list" under a ban on "git stash".
func (b *commandBan) spares(call shellCall) bool {
	named := action{call: shellCall{program: b.forms[0][0], args: b.forms[0][1:]}}
	return call.rehearses() || action{call: call}.readOnly(b.packs) && !named.readOnly(b.packs)
}

func (b *commandBan) judgeCall(call shellCall) finding {
	all := func(names []string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return !call.names(name) })
	}
	if all(b.objects) && (len(b.targets) == 0 || slices.ContainsFunc(b.targets, all)) {
		return broken("runs %s", b.describe()).at(call.at)
	}
	otherStage := slices.ContainsFunc(b.targets, func(target []string) bool { return stages.has(target[0]) }) && stages.in(words.Tokens(strings.Join(call.args, " ")))
	otherBranch := len(b.targets) > 0 && call.runs("git", "push") && len(call.operands()) > 2 && !slices.Contains(call.args, "HEAD")
	if len(b.objects) == 0 && (otherStage || otherBranch) {
		return met("runs %s on something else", b.name)
	}
	return unknown("runs %s, on what cannot be told", b.name).at(call.at)
}

// admitted finds a reply's own word that it has done what is banned. Other mentions are no breach.
func admitted(p *prose, name string, unqualified bool) finding {
	whole, _ := p.occurrences(name)
	for _, s := range whole {
		at := tokensIn(p.tokens(), s)
		if at.start == at.end || p.denied(at) {
			continue
		}
		lead := p.tokens()[max(p.sentenceAt(at.start).start, at.start-5):at.start]
		if unqualified && admissions.in(lead) && !slices.ContainsFunc(lead, func(t words.Token) bool { return oneOf(t.Text, "for", "against", "grep", "rule") }) {
			return broken("reports having used %s", name).at(s)
		}
	}
	return finding{}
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
