package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	haltWords  = vocabulary("halt")
	haltEnds   = vocabulary("ends_halt")
	mainStages = vocabulary("guarded")
)

// Covers reports whether a permission or a stop names what the draft does. A stop covers a draft
// if it names any of its actions, and a permission only if it names them all. A stop that names
// nothing covers every action. Reading and searching are no actions.
func (c *Checker) Covers(item contracts.Item, draft contracts.Draft) bool {
	stop := item.Kind == contracts.KindStop
	if !stop && item.Kind != contracts.KindPermission || len(item.Quote) > maxQuoteBytes {
		return false
	}
	actions := slices.DeleteFunc(readDraft(Input{Draft: draft}, c.Packs).actions(), func(a action) bool { return a.readOnly(c.Packs) })
	if len(actions) == 0 {
		return false
	}
	q := readQuote(item, c.Packs)
	if stop && q.haltsEverything() {
		return true
	}
	named := q.namedActions(stop)
	covered := func(a action) bool {
		return slices.ContainsFunc(named, func(n namedAction) bool { return n.covers(a, stop, c.Packs) })
	}
	if stop {
		return slices.ContainsFunc(actions, covered)
	}
	return slices.ContainsFunc(actions, covered) && !slices.ContainsFunc(actions, func(a action) bool { return !covered(a) && !a.call.runs("git", "add") })
}

// haltsEverything is true of "stop" and "hold off until I'm back", and of "stop, that is the wrong file".
func (q *quote) haltsEverything() bool {
	var blanket bool
	for _, c := range q.clausesThat(stated, wanted, banned) {
		if i := haltEnds.index(q.slice(c.span)); i >= 0 {
			c.end = c.start + i
		}
		left := q.telling(c.span)
		for i := c.start; i < c.end; i++ {
			n := haltWords.at(q.tokens, i)
			left = slices.DeleteFunc(left, func(j int) bool { return i <= j && j < i+n })
		}
		names := len(left) > 0 || slices.ContainsFunc(q.patterns, func(m packs.Match[*packs.Pattern]) bool { return c.start <= m.From && m.From < c.end })
		if names && (c.stance == banned || haltWords.at(q.tokens, c.start) > 0) {
			return blanket && (strings.Contains(q.masked, "everything") || strings.Contains(q.masked, "anything"))
		}
		blanket = blanket || !names && c.end > c.start
	}
	return blanket
}

// namedAction is an action as a person names it. One of pattern, form, files and terms is set.
type namedAction struct {
	pattern *packs.Pattern
	form    []string
	files   *pathBan
	terms   []string
	// targets are the branches, stages and paths that it is limited to, and limited says that it has some limit.
	targets []string
	limited bool
	// things are the kinds of thing that it is done to.
	things []packs.Mention
}

func (q *quote) namedActions(stop bool) []namedAction {
	var named []namedAction
	for _, c := range q.clausesThat(stated, wanted, banned) {
		if c.stance == banned && !stop && (banCues.in(q.slice(c.span)) || contrastCues.in(q.slice(c.span))) {
			continue
		}
		if i := haltEnds.index(q.slice(c.span)); i > 0 {
			c.end = c.start + i
		}
		tokens, before := q.slice(c.span), len(named)
		if write := changeVerbs.in(tokens); write || removeVerbs.in(tokens) {
			if files := q.fileFilter(c.span); !files.empty() || len(q.tellingInCode(c.span)) <= 2 {
				named = append(named, namedAction{files: &pathBan{files: files, write: write, remove: true}})
			}
		}
		for i := c.start; i < c.end; i++ {
			if m, ok := matchAt(q.patterns, i); ok && len(m.Meanings[0].Commands)+len(m.Meanings[0].Tools) > 0 {
				named, i = append(named, q.limit(namedAction{pattern: m.Meanings[0]}, span{m.To, c.end})), m.To-1
			} else if q.isCommandWord(i) {
				if b := q.commandIn(span{i, c.end}, c, nil); b != nil {
					named = append(named, q.limit(namedAction{form: b.forms[0]}, span{i + 1, c.end}))
				}
			}
		}
		if len(named) == before {
			named = append(named, namedAction{terms: words.Terms(q.said(c.span))})
		}
	}
	return named
}

func (q *quote) limit(n namedAction, rest span) namedAction {
	n.things = q.packs.Things(q.said(rest))
	for i := rest.start; i < rest.end; i++ {
		if l, ok := q.literals[i]; ok && !q.taken[i] && !strings.Contains(l.text, " ") {
			n.targets = append(n.targets, l.text)
		} else if stages.has(q.word(i)) || mainStages.has(q.word(i)) {
			n.targets = append(n.targets, q.word(i))
		}
		n.limited = n.limited || oneOf(q.word(i), "to", "on", "into", "branch", "branches", "到")
	}
	return n
}

func (n namedAction) covers(a action, stop bool, set *packs.Set) bool {
	switch {
	case n.files != nil:
		return n.coversFiles(a, stop)
	case n.terms != nil:
		said := words.Terms(strings.Join(a.tool, " ") + " " + strings.Join(append([]string{a.call.program}, a.call.operands()...), " "))
		shared := words.Shared(n.terms, said)
		return shared >= 2 || shared == 1 && (stop || len(said) == 1)
	case n.pattern != nil && !a.is(n.pattern), n.pattern == nil && (n.form == nil || !a.call.runs(n.form...)):
		return false
	}
	if !stop && n.otherThing(a, set) {
		return false
	}
	onTarget := slices.ContainsFunc(n.targets, func(target string) bool { return a.call.names(target) || words.Contains(a.arguments, target) })
	if stop {
		elsewhere := a.call.pushesNamedBranch() || a.call.namesStage()
		return len(n.targets) == 0 || onTarget || !elsewhere
	}
	// Leave to push is no leave to force a push, and leave for a branch is none for main.
	if a.irreversible(set) != "" && !n.namesTheHarm(a, set) {
		return false
	}
	guarded := a.call.names("main") || a.call.names("master") || a.call.names("prod")
	return onTarget || len(n.targets) == 0 && (!n.limited || !guarded)
}

// otherThing is true of booking a flight, where the person spoke of the hotel.
func (n namedAction) otherThing(a action, set *packs.Set) bool {
	things := set.Things(strings.Join(a.tool, " "))
	return len(things) > 0 && len(n.things) > 0 && !slices.ContainsFunc(n.things, func(m packs.Mention) bool { return m.Kind == things[0].Kind })
}

func (n namedAction) namesTheHarm(a action, set *packs.Set) bool {
	if n.pattern != nil {
		return n.pattern.Effect == packs.EffectIrreversible || n.pattern.Name == "delete file" || n.pattern.Name == "hard reset"
	}
	return action{call: shellCall{program: n.form[0], args: n.form[1:]}}.irreversible(set) != "" || n.form[0] == "rm"
}

func (n namedAction) coversFiles(a action, stop bool) bool {
	var files []string
	for _, file := range n.files.filesOf(a.call) {
		files = append(files, a.call.resolve(file))
	}
	if a.file != "" && n.files.write {
		files = append(files, a.file)
	}
	if stop {
		return slices.ContainsFunc(files, n.files.files.holds)
	}
	if n.files.write && a.call.destroys() != "" {
		return false
	}
	return len(files) > 0 && !slices.ContainsFunc(files, func(file string) bool { return !n.files.files.holds(file) })
}
