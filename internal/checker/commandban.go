package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

func (b *commandBan) describe() string {
	said := strings.Join(append([]string{b.name}, b.objects...), " ")
	for i, target := range b.targets {
		said += pick(i == 0, " on ", " or ") + strings.Join(target, " ")
	}
	return said
}

func (b *commandBan) judge(d *draft, on contracts.Surface) finding {
	var worst finding
	for _, call := range d.calls {
		if worst.outcome != contracts.OutcomeBroken && b.matches(call) && !b.spares(call) {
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

func (b *commandBan) matches(call shellCall) bool {
	if slices.ContainsFunc(b.forms, func(form []string) bool { return call.runs(form...) }) || call.queries(lowerASCII(b.name)) {
		return true
	}
	// What is no known program may be another's subcommand, or a task: "never run db:reset".
	return !b.sure && call.program != "git" && slices.ContainsFunc(b.forms, func(form []string) bool {
		return call.runs(append([]string{"*"}, form...)...)
	})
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
	otherStage := slices.ContainsFunc(b.targets, func(target []string) bool { return stages.has(target[0]) }) && call.namesStage()
	otherBranch := len(b.targets) > 0 && call.pushesNamedBranch()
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
		if unqualified && admissions.in(lead) && !anyOf(lead, "for", "against", "grep", "rule") {
			return broken("reports having used %s", name).at(s)
		}
	}
	return finding{}
}

// hasSubcommand reports whether the ban is named by a program and more words, as they were said.
func (b *commandBan) hasSubcommand() bool {
	return len(b.forms[0]) > 1 && b.name == strings.Join(b.forms[0], " ")
}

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
