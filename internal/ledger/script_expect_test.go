package ledger_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

func each[T any](records []T, describe func(T) string) (phrases []string) {
	for _, record := range records {
		phrases = append(phrases, describe(record))
	}
	return phrases
}

func (p *player) inForce(l line) {
	live := slices.DeleteFunc(slices.Clone(p.Items()), func(it *contracts.Item) bool { return !it.Status.Live() })
	p.same(each(live, func(it *contracts.Item) string { return it.ID }), p.named(l.text))
}

func (p *player) item(l line) {
	it := p.Item(p.id(l.target))
	facts := []string{
		plain(it.Status), plain(it.Kind), plain(it.Strength), "life " + plain(it.Life), "about " + it.About, "for " + it.Subject,
		"said by " + it.Source.Speaker, fmt.Sprint("replies to entry ", it.Source.RepliesTo), "id " + it.ID, "replaced by " + it.Relations.ReplacedBy,
	}
	for name, value := range it.Scope {
		facts = append(facts, name+" "+value)
	}
	for _, v := range it.Values {
		facts = append(facts, strings.Join(strings.Fields(fmt.Sprint("value ", v.Bound, " ", v.Number, " ", v.Unit)), " "))
	}
	for name, ids := range map[string][]string{
		"replaces ": it.Relations.Replaces, "refines ": it.Relations.Refines,
		"exception to ": it.Relations.Overrides, "conflicts with ": it.Relations.ConflictsWith,
	} {
		facts = append(facts, each(ids, func(id string) string { return name + id })...)
	}
	if it.Source.Confirmed {
		facts = append(facts, "confirmed")
	}
	for _, phrase := range list(l.text) {
		fact, denied := strings.CutPrefix(phrase, "not ")
		if own, words := quoteIn(fact); words != "" {
			fact = own + " " + p.id(words)
		}
		if slices.Contains(facts, fact) == denied {
			p.fail("want %q of an item that is %q", phrase, facts)
		}
	}
}

func (p *player) questions(l line) {
	p.same(each(p.agenda.Questions(), func(q contracts.Question) string {
		if len(q.Options) < 2 || q.Why == "" || q.Default == "" || q.Recommended == "" || q.Options[0].Cost == "" {
			p.fail("a question lacks its options, reason, default, recommendation or costs: %+v", q)
		}
		return plain(q.Cause)
	}), list(l.text))
}

func (p *player) expectSignals(l line) {
	p.same(each(p.signals, func(s contracts.Signal) string { return s.Item + " " + plain(s.Step) }), p.named(l.text))
}

func (p *player) change(l line) {
	p.same([]string{p.history[len(p.history)-1].Change.Line}, []string{l.text})
}

func (p *player) decisions(l line) {
	p.same(each(p.dependents.Reviewed(p.dependents.Decisions()), func(d contracts.Decision) string {
		id := p.id(d.Choice.Choice)
		if len(d.Review) > 0 {
			return id + " flagged"
		}
		return id
	}), p.named(l.text))
}

func (p *player) unread(l line) {
	p.same(each(p.Unread(l.target), func(u contracts.Unread) string { return `"` + u.Text + `" ` + u.Why }), list(l.text))
}

func (p *player) last() contracts.ApplyResponse { return p.answers[len(p.answers)-1] }

func (p *player) gives(l line) {
	p.same(each(p.last().Items, func(it contracts.Applied) string {
		if len(it.DependsOn) > 0 {
			return it.ID + " depending on " + strings.Join(it.DependsOn, " and ")
		}
		return it.ID
	}), p.named(l.text))
}

func reason(o contracts.Omission) string { return o.ID + " " + string(o.Reason) }

func (p *player) leftOut(l line) {
	p.same(each(p.set.LeftOut, reason), p.named(l.text))
	counted := 0
	for _, count := range p.last().LeftOut {
		counted += count
	}
	if counted != len(p.set.LeftOut) {
		p.fail("the answer counts %d left out, of %d", counted, len(p.set.LeftOut))
	}
}

func (p *player) omitted(l line) { p.same(each(p.last().Omitted, reason), p.named(l.text)) }

func (p *player) carries(l line) {
	a := p.last()
	p.same(slices.Concat(
		slices.Repeat([]string{"a question"}, len(a.Questions)), slices.Repeat([]string{"a decision"}, len(a.Decisions)),
		slices.Repeat([]string{"a due check"}, len(a.DueChecks)),
	), list(l.text))
}

func (p *player) prompt(l line) {
	if want := strings.Join(each(l.below, func(l line) string { return l.text + "\n" }), ""); p.last().Prompt != want {
		p.fail("the prompt is\n%s\nwant\n%s", p.last().Prompt, want)
	}
}

func (p *player) basis(l line) {
	got := "changed"
	if before := p.answers[len(p.answers)-2]; before.Basis == p.last().Basis {
		got = "as before"
	}
	p.same([]string{got}, []string{l.text})
}
