package ledger_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/value"
)

func (p *player) say(l line) {
	said := &contracts.Utterance{
		ID: fmt.Sprintf("@%d", p.revision()+1), Text: l.text, Speaker: contracts.DefaultSpeaker,
		Role: contracts.RoleUser, Channel: contracts.ChannelTyped, SaidAt: p.now(),
	}
	for _, option := range l.options {
		switch name, rest, _ := strings.Cut(option, " "); {
		case name == "by":
			said.Speaker = rest
		case name == "as":
			said.Role, said.Speaker = contracts.Role(rest), rest
		case name == "in":
			said.Conversation = rest
		case name == "at":
			said.SaidAt = p.time(rest)
		case name == "aloud":
			said.Channel = contracts.ChannelVoice
		case name == "file":
			said.Channel, said.File = contracts.ChannelFile, rest
		case !scoped(&said.Scope, name, rest):
			p.fail("say does not know %q", option)
		}
	}
	step := p.read(said, l.below)
	step.Entry.Kind = contracts.EntryUtterance
	p.fold(step)
}

func (p *player) utterance(words string) contracts.Entry {
	for _, f := range p.history {
		if said := f.Step.Entry.Utterance; said != nil && strings.Contains(said.Text, words) {
			return f.Step.Entry
		}
	}
	p.fail("nobody said %q", words)
	return contracts.Entry{}
}

func (p *player) reread(l line) {
	first := p.utterance(l.target)
	step := p.read(first.Utterance, l.below)
	step.Entry.Kind, step.Entry.Rereads = contracts.EntryReread, first.Seq
	p.fold(step)
}

// read stands in for the reader and the linker.
func (p *player) read(said *contracts.Utterance, lines []line) ledger.Step {
	step := ledger.Step{Entry: contracts.Entry{Utterance: said}}
	step.Reading = contracts.Reading{Reader: "script", Follows: p.previous(said), RepliesTo: p.revision()}
	for i := range lines {
		p.at = lines[i]
		quote := cmp.Or(p.at.target, said.Text)
		start := strings.Index(said.Text, quote)
		if start < 0 || p.at.verb != "read" {
			p.fail("only a reading of its words may stand under a message")
		}
		span := contracts.Span{Quote: quote, Cut: contracts.Cut{Start: start, End: start + len(quote), Act: contracts.ActState, Confidence: 1}}
		span.Tags = contracts.Tags{Kind: contracts.KindConstraint, Strength: contracts.StrengthUnknown, Values: value.Find(quote, said.SaidAt)}
		for _, phrase := range list(p.at.text) {
			switch own, words := quoteIn(phrase); {
			case phrase == "failed":
				return ledger.Step{Entry: step.Entry, Reading: contracts.Reading{Failed: true}}
			case relations[own] != "" && words != "":
				step.Links = append(step.Links, contracts.Link{Span: i, Item: p.id(words), Relation: relations[own], Confidence: 1})
				if own == "retracts" {
					span.Act = contracts.ActRetract
				}
			case words != "" && own == "answering":
				span.Tags.InReplyTo = words
			case words != "":
				span.Doubts = append(span.Doubts, contracts.Qualm{Cause: contracts.Cause(coded(own)), Words: words})
			default:
				p.mark(&span, phrase)
			}
		}
		step.Reading.Spans = append(step.Reading.Spans, span)
	}
	return step
}

var relations = map[string]contracts.Relation{
	"replaces": contracts.RelationReplaces, "exception to": contracts.RelationExcepts, "repeats": contracts.RelationRepeats,
	"refines": contracts.RelationRefines, "retracts": contracts.RelationRetracts, "clashes with": contracts.RelationClashes,
	"may replace": contracts.RelationUnclear, "points at": contracts.RelationRefines,
}

func (p *player) mark(span *contracts.Span, phrase string) {
	switch phrase {
	case "accept", "decline", "retract", "undo", "keep", "close", "question", "chat", "other", "unread":
		span.Act = contracts.Act(phrase)
	case "revises":
		span.Revises = true
	case "decides":
		span.Decides = true
	case "inferred":
		span.Inferred = true
	case "unsure":
		span.Confidence = 0.2
	default:
		p.tag(&span.Tags, phrase)
	}
}

func (p *player) tag(tags *contracts.Tags, phrase string) {
	name, rest, _ := strings.Cut(phrase, " ")
	switch name {
	case "goal", "constraint", "preference", "rule", "permission", "stop", "fact":
		tags.Kind = contracts.Kind(name)
	case "must", "prefer", "if":
		tags.Strength, tags.Negative = contracts.Strength(coded(phrase)), phrase == "must not"
	case "lasting":
		tags.Life = contracts.LifeLasting
	case "life":
		tags.Life = contracts.Life(rest)
	case "paid":
		tags.Paid = true
	case "once":
		tags.Validity.Once = true
	case "about":
		tags.About = rest
	case "for":
		tags.Subject = rest
	case "condition":
		tags.Condition = rest
	case "from":
		tags.Validity.From, tags.Validity.Words = p.time(rest), phrase
	case "until":
		tags.Validity.Until, tags.Validity.Words = p.time(rest), phrase
	case "on":
		tags.Validity.From, tags.Validity.Until, tags.Validity.Words = p.time(rest), p.time(rest).AddDate(0, 0, 1), phrase
	case "every":
		day := slices.Index(strings.Fields("Sunday Monday Tuesday Wednesday Thursday Friday Saturday"), rest)
		tags.Validity.Weekdays, tags.Validity.Words = append(tags.Validity.Weekdays, time.Weekday(day)), phrase
	default:
		if !scoped(&tags.Scope, name, rest) {
			p.fail("there is no tag %q", phrase)
		}
	}
}

// parseCorrection reads `action "target"`, then `with "other"` or new tags.
func (p *player) parseCorrection(text string) contracts.Correction {
	parts := list(text)
	action, target := quoteIn(parts[0])
	c := contracts.Correction{Action: contracts.Action(coded(action)), Target: target}
	switch c.Action {
	case contracts.ActionCloseMatter:
	case contracts.ActionDismiss:
		c.Target = p.utterance(target).Utterance.ID
	default:
		c.Target = p.id(target)
	}
	var tags contracts.Tags
	for _, phrase := range parts[1:] {
		if own, other := quoteIn(phrase); own == "with" {
			c.Other = p.id(other)
			continue
		}
		p.tag(&tags, phrase)
		c.Tags = &contracts.TagEdit{Kind: tags.Kind, Strength: tags.Strength, Life: tags.Life, Scope: tags.Scope}
		if tags.Subject != "" {
			c.Tags.Subject = &tags.Subject
		}
		if tags.Validity.Words != "" {
			c.Tags.Validity = &tags.Validity
		}
	}
	return c
}

func (p *player) correction(l line) { p.correct(p.parseCorrection(l.text)) }

func (p *player) refused(l line) {
	c := p.parseCorrection(l.text)
	if err := p.Refuse(c); err == nil || !strings.Contains(err.Error(), l.target) {
		p.fail("the refusal is %v, want %q", err, l.target)
	}
	if changed := p.correct(c).Outcome.Items; len(changed) > 0 {
		p.fail("a refused correction changed %v", changed)
	}
}

// choose answers the oldest open question with the option whose text starts so.
func (p *player) choose(l line) {
	for _, q := range p.agenda.Questions() {
		for _, option := range q.Options {
			if strings.HasPrefix(option.Text, l.text) {
				p.answer(q, option)
				return
			}
		}
	}
	p.fail("no option starts with %q in %+v", l.text, p.agenda.Questions())
}

func (p *player) decide(l line) {
	choice := &contracts.Choice{Question: l.target, Choice: l.text}
	for _, option := range l.options {
		switch own, words := quoteIn(option); own {
		case "resting on":
			choice.Premises = append(choice.Premises, p.id(words))
		case "switch":
			choice.Switch = words
		case "paid":
			choice.Irreversible = true
		default:
			p.fail("decide does not know %q", option)
		}
	}
	p.fold(ledger.Step{Entry: contracts.Entry{Kind: contracts.EntryDecision, Decision: choice}})
}

func (p *player) toVerify(l line) {
	p.fold(ledger.Step{Entry: contracts.Entry{Kind: contracts.EntryOpenCheck, OpenCheck: &contracts.Unverified{Text: l.text, Due: p.now()}}})
}

func (p *player) apply(l line) {
	task := ledger.Task{Situation: contracts.Situation{Task: l.text}, From: p.now(), Until: p.now().Add(time.Second)}
	depth, budget := contracts.DepthFull, 0
	for _, option := range l.options {
		switch name, rest, _ := strings.Cut(option, " "); {
		case name == "for":
			task.Subjects = append(task.Subjects, rest)
		case name == "in":
			task.Conversation = rest
		case name == "at":
			task.From, task.Until = p.time(rest), p.time(rest).Add(time.Second)
		case name == "on":
			task.From, task.Until = p.time(rest), p.time(rest).AddDate(0, 0, 1)
		case name == "until":
			task.Until = p.time(rest)
		case name == "naming":
			task.Things = append(task.Things, rest)
		case name == "quick":
			depth = contracts.DepthQuick
		case name == "budget":
			budget, _ = strconv.Atoi(rest)
		case !scoped(&task.Scope, name, rest):
			p.fail("apply does not know %q", option)
		}
	}
	answer, set := p.brief(task, depth, budget)
	p.answers, p.set = append(p.answers, answer), set
	use := ledger.Use{Revision: p.revision(), Conversation: task.Conversation, LeftOut: slices.Concat(answer.Omitted, set.LeftOut)}
	for _, it := range answer.Items {
		use.Delivered = append(use.Delivered, it.ID)
	}
	p.uses = slices.Insert(p.uses, 0, use)
}

func (p *player) checked(l line) {
	outcomes := map[string]contracts.Outcome{p.id(l.target): contracts.Outcome(l.text)}
	p.uses = slices.Insert(p.uses, 0, ledger.Use{Revision: p.revision(), Outcomes: outcomes})
}
