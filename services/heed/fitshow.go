package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/fit"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

// showFitting shows the last weights, and what comes next.
func (a *app) showFitting(f contracts.Fitting) {
	a.showFittingRound(f, f.Rounds[len(f.Rounds)-1])
	for _, q := range f.Questions {
		a.showFittingQuestion(f, q)
	}
	a.out.Line()
	a.showFittingEnd(f)
}

func (a *app) showFittingTrace(f contracts.Fitting) {
	for i, round := range f.Rounds {
		for _, answer := range round.Answers {
			a.out.Line(screen.Name(answer.Question+" "), screen.Plain(fitAnswerText(round, answer)))
		}
		if round.Text != "" {
			a.out.Line(screen.Faint("said: "), screen.Plain(round.Text))
		}
		if i < len(f.Rounds)-1 {
			a.showFittingRound(f, round)
			a.out.Line()
		}
	}
	a.showFitting(f)
}

func fitAnswerText(round contracts.FittingRound, answer contracts.FittingAnswer) string {
	question, chosen := "", answer.Option
	for _, q := range round.Questions {
		if q.ID != answer.Question {
			continue
		}
		question = q.Text
		for _, option := range q.Options {
			if strings.EqualFold(option.Key, answer.Option) {
				chosen = option.Text
			}
		}
	}
	return strings.TrimSpace(question + " " + strings.TrimSpace(chosen+" "+answer.Text))
}

func (a *app) showFittingRound(f contracts.Fitting, round contracts.FittingRound) {
	const barWidth = 10
	a.out.Line(screen.Name(f.ID), screen.Faint(fmt.Sprintf(" round %d: ", round.Number)), screen.Strong(f.Request))
	var rows [][]screen.Span
	for _, w := range round.Weights {
		d, filled := fit.Direction(f, w.Direction), int(math.Round(w.Weight*barWidth))
		bar := fmt.Sprintf("%s%s %3.0f%%", strings.Repeat("█", filled), strings.Repeat("·", barWidth-filled), 100*w.Weight)
		text := d.Text
		if w.Move == contracts.FittingAdded {
			text = strings.TrimSpace(text + " " + d.LooksLike)
		}
		rows = append(rows, screen.Row(screen.Name(d.ID), screen.Plain(bar), screen.Faint(strings.TrimSpace(string(w.Move)+" "+w.Into)), screen.Plain(text)))
	}
	a.out.Rows(rows...)
	for _, known := range round.Known {
		a.out.Line(screen.Faint("known from "+cmp.Or(known.Item, "your words")+": "), screen.Plain(known.Text+" "+known.Answer))
	}
}

func (a *app) showFittingQuestion(f contracts.Fitting, q contracts.FittingQuestion) {
	rows := [][]screen.Span{screen.Row(screen.Name(q.ID), screen.Strong(q.Text))}
	for _, option := range q.Options {
		rows = append(rows, screen.Row(screen.Name("  "+option.Key), screen.Plain(option.Text)))
	}
	none := "None of these"
	if f.Language == "zh" {
		none = "都不是"
	}
	a.out.Line()
	a.out.Rows(append(rows, screen.Row(screen.Name("  "+contracts.FittingNone), screen.Faint(none)))...)
}

// showFittingEnd says where a fitting stands, and how to go on.
func (a *app) showFittingEnd(f contracts.Fitting) {
	for _, note := range f.Notes {
		a.notes.Line(screen.Warn("note: "), screen.Plain(note))
	}
	switch {
	case f.Outcome != nil:
		a.out.Line(screen.Good(string(f.Outcome.Verdict)+": "), screen.Plain(f.Outcome.Text))
		if f.Receipt != nil {
			a.showReceipt(*f.Receipt)
		} else if f.Outcome.Utterance == "" {
			a.out.Line(screen.Faint("no item was made"))
		}
	case f.Proposal != nil:
		a.showFittingProposal(f)
		a.out.Line(screen.Faint("to accept: heed fit confirm " + f.ID + "; to correct, add --direction ID or --text WORDS"))
	case len(f.Questions) > 0:
		example := "to answer: heed fit answer"
		for _, q := range f.Questions {
			example += " " + q.ID + "=…"
		}
		a.out.Line(screen.Faint(example + " (a letter, none, or your own words)"))
	case f.Status == contracts.FittingUndecided:
		a.out.Line(screen.Plain("no question is left; to choose: heed fit confirm " + f.ID + " --direction ID, or --text WORDS"))
	default:
		a.out.Line(screen.Name(f.ID), screen.Plain(" is "+string(f.Status)))
	}
}

func (a *app) showFittingProposal(f contracts.Fitting) {
	d := fit.Direction(f, f.Proposal.Direction)
	a.out.Line(screen.Good("proposed "), screen.Name(d.ID+": "), screen.Strong(d.Text), screen.Plain(" "+d.LooksLike))
}

// fitByDialogue asks round after round. At the end of input the fitting stays as it is, to be resumed.
func (a *app) fitByDialogue(ctx context.Context, space client.Space, f contracts.Fitting) (contracts.Fitting, error) {
	lines := bufio.NewScanner(os.Stdin)
	read := func() (string, bool) {
		_, _ = a.notes.Write([]byte("> ")) // the screen keeps the error
		more := lines.Scan()
		return strings.TrimSpace(lines.Text()), more
	}
	for {
		a.out.Line()
		a.showFittingRound(f, f.Rounds[len(f.Rounds)-1])
		if len(f.Questions) == 0 {
			return a.fitChoice(ctx, space, f, read)
		}
		given := map[string]string{}
		for _, q := range f.Questions {
			a.showFittingQuestion(f, q)
			line, more := read()
			for more && len(line) == 1 && !slices.ContainsFunc(q.Options, func(o contracts.FittingOption) bool { return strings.EqualFold(o.Key, line) }) {
				a.out.Line(screen.Warn("give one of the letters, none, or your own words; Enter skips"))
				line, more = read()
			}
			if line != "" {
				given[q.ID] = line
			}
		}
		if len(given) == 0 {
			return f, lines.Err()
		}
		var err error
		if f, err = space.AnswerFitting(ctx, f.ID, contracts.FittingReply{Round: f.Round, Answers: fit.ParseAnswers(given)}); err != nil {
			return f, err
		}
	}
}

func (a *app) fitChoice(ctx context.Context, space client.Space, f contracts.Fitting, read func() (string, bool)) (contracts.Fitting, error) {
	a.out.Line()
	ways := "a direction's id, or your own words; Enter leaves it open"
	if f.Proposal != nil {
		a.showFittingProposal(f)
		ways = "yes, " + ways
	}
	for {
		a.out.Line(screen.Faint(ways))
		line, _ := read()
		choice, word := contracts.FittingChoice{Round: f.Round}, strings.ToLower(line)
		switch {
		case line == "":
			return f, nil
		case slices.Contains([]string{"y", "yes", "ok", "是", "对", "好"}, word):
			if f.Proposal == nil {
				continue
			}
		case fit.Direction(f, word).ID != "":
			choice.Direction = word
		case len(line) < 4 || slices.Contains([]string{contracts.FittingNone, "不是", "不对"}, word):
			continue // a bare "no" says nothing of what is meant
		default:
			choice.Text = line
		}
		return space.ConfirmFitting(ctx, f.ID, choice)
	}
}
