package main

import (
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) showChosen(answer chosen) {
	for _, option := range answer.Options {
		a.showWeighed(option)
	}
	var rows [][]screen.Span
	for i := range answer.Clashing {
		it := &answer.Clashing[i]
		rows = append(rows, screen.Row(screen.Bad("clash"), screen.Name(it.ID), screen.Plain(described(it))))
	}
	for _, way := range answer.WaysOut {
		var asks []string
		for _, relaxation := range way.Relax {
			asks = append(asks, relaxation.Item+": "+relaxation.Text)
		}
		text := marked(strings.Join(asks, "; "), []string{labelled("still unknown:", way.Unjudged...)})
		rows = append(rows, screen.Row(screen.Strong("way out"), screen.Name(way.Option), screen.Plain(text)))
	}
	for _, unread := range answer.Unread {
		rows = append(rows, screen.Row(screen.Warn("unread"), screen.Name(unread.Utterance), screen.Plain(unread.Text)))
	}
	a.out.Rows(rows...)
	a.out.Line(screen.Strong(answer.Summary))
	a.offerWish(answer.Wish)
	if answer.Recorded != nil {
		a.showReceipt(*answer.Recorded)
	}
	a.warnBehind(answer.Behind)
}

func (a *app) showWeighed(option contracts.WeighedOption) {
	switch place := fmt.Sprintf("%d. ", option.Rank); option.Suitability {
	case contracts.SuitabilityFits:
		a.out.Line(screen.Strong(place+option.Name), screen.Plain(": "), screen.Good("fits"))
	case contracts.SuitabilityUnsure:
		a.out.Line(screen.Strong(place+option.Name), screen.Plain(": "), screen.Warn("unsure"))
	default:
		a.out.Line(screen.Strong("-  "+option.Name), screen.Plain(": "), screen.Bad("ruled out"))
	}
	var rows [][]screen.Span
	margin := screen.Plain(" ")
	for _, outcome := range outcomes {
		for _, result := range option.Results {
			if result.Outcome != outcome.Outcome {
				continue
			}
			text := marked(described(&result.Item), []string{result.Reason})
			rows = append(rows, screen.Row(margin, outcome.tone(spoken(result.Outcome)), grade(result.Item.Tags), screen.Name(result.Item.ID), screen.Plain(text)))
		}
	}
	a.out.Rows(rows...)
	if option.Journey != nil {
		rows = nil
		for _, row := range journeyRows(*option.Journey) {
			rows = append(rows, append(screen.Row(margin), row...))
		}
		a.out.Rows(rows...)
	}
	a.out.Line()
}
