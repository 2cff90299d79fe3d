package ledger

import (
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// ask words a doubt as a multiple-choice question. The first option is the recommended one.
func ask(doubt Doubt) contracts.Question {
	q := contracts.Question{Cause: doubt.Cause}
	said, old := doubt.New, Cited{}
	if said.ID != "" {
		q.Items = append(q.Items, said.ID)
	}
	for i, cited := range doubt.Old {
		if q.Items = append(q.Items, cited.ID); i == 0 {
			old = cited
		}
	}
	option := func(text, cost string, corrections ...contracts.Correction) {
		q.Options = append(q.Options, contracts.Option{Key: string(rune('a' + len(q.Options))), Text: text, Cost: cost, Corrections: corrections})
	}
	confirm := contracts.Correction{Action: contracts.ActionConfirm, Target: said.ID}
	drop := contracts.Correction{Action: contracts.ActionEnd, Target: said.ID}
	replace := func(targets ...Cited) (corrections []contracts.Correction) {
		for _, target := range targets {
			correction := contracts.Correction{Action: contracts.ActionReplace, Target: target.ID, Other: said.ID}
			if said.ID == "" {
				correction.Action = contracts.ActionEnd
			}
			corrections = append(corrections, correction)
		}
		return corrections
	}

	switch {
	case doubt.Cause == contracts.CauseUnclearTarget:
		q.Text = fmt.Sprintf("Does %s change %s?", quoted(said), quotedList(doubt.Old))
		q.Why, q.Default = "The words may change something said before, but do not say what.", "all of them stand."
		option("No, all of them stand", "An outdated item may stay in force.", confirm)
		for _, target := range doubt.Old {
			option("Yes, "+quoted(target), "That item ends.", replace(target)...)
		}
	case doubt.Cause == contracts.CauseRelayed:
		q.Text = fmt.Sprintf("An agent reports that you said %s, which loosens %s. Did you?", quoted(said), quotedList(doubt.Old))
		q.Why, q.Default = "Only the person can loosen a hard item or lift a stop.", "it is pending, and nothing is loosened."
		option("No", "The report is dropped.", drop)
		option("Yes, I said that", "What stood before gives way.", doubt.Held...)
	case doubt.Cause == contracts.CauseKeep:
		q.Text = fmt.Sprintf("Keep %s for every conversation?", quoted(said))
		q.Why, q.Default = "It has now been said in two conversations.", "it binds only where it was said."
		option("Yes, keep it", "It binds everywhere until it is changed.",
			contracts.Correction{Action: contracts.ActionKeep, Target: said.ID}, replace(old)[0])
		option("No, only here", "It may have to be said again.")
	case doubt.Cause == contracts.CausePaid:
		q.Text = fmt.Sprintf("%s goes against %s. Give that up?", quoted(said), quotedList(doubt.Old))
		q.Why, q.Default = "That is paid for or cannot be undone, so words alone do not change it.", "what is paid for stands."
		option("No, keep what is paid for", "The new wish is dropped.", drop)
		option("Yes, give it up", "What was paid may be lost.", replace(doubt.Old...)...)
	case len(doubt.Old) == 0:
		q.Text = fmt.Sprintf("Is “%s” right in %s?", doubt.Words, quoted(said))
		q.Why, q.Default = qualmReasons[doubt.Cause], "it applies, marked as unconfirmed."
		option("Yes, it is right", "It binds as it was read.", confirm)
		option("No, I will say it again", "The item ends.", drop)
	default:
		q.Text = fmt.Sprintf("%s goes against %s. Which holds?", quoted(said), quotedList(doubt.Old))
		q.Why, q.Default = qualmReasons[doubt.Cause], "the earlier one holds."
		option("The earlier one", "The new item ends.", drop)
		option("The new one", "The earlier item ends.", replace(doubt.Old...)...)
		option("Both, since they do not clash", "Every output must meet both.", confirm)
	}
	q.Recommended = q.Options[0].Key
	return q
}

// askToGiveUp asks about a paid decision whose premise has gone.
func askToGiveUp(d contracts.Decision, lost contracts.Effect) contracts.Question {
	q := ask(Doubt{Cause: contracts.CausePaid, Old: []Cited{{ID: d.ID}}})
	q.Text = fmt.Sprintf("“%s” rested on “%s”, which was %s. Give it up?", d.Choice.Choice, lost.Words, lost.Kind)
	q.Options[0].Cost = "It may not fit what is wanted now."
	q.Options[0].Corrections = []contracts.Correction{{Action: contracts.ActionConfirm, Target: d.ID}}
	if lost.By != "" {
		q.Items = []string{lost.By, d.ID}
	}
	return q
}

var qualmReasons = map[contracts.Cause]string{
	contracts.CauseClash:        "A wish or a means does not overrule a goal or a hard constraint.",
	contracts.CauseBounds:       "No value lies within both limits.",
	contracts.CauseDoubtfulWord: "The voice transcript may have misheard a word.",
	contracts.CauseWeekday:      "That weekday does not fall on that date.",
	contracts.CauseClockChange:  "A clock change skips or doubles that local time.",
}

func quoted(c Cited) string { return "“" + c.Quote + "”" }

func quotedList(all []Cited) string {
	parts := make([]string, len(all))
	for i, c := range all {
		parts[i] = quoted(c)
	}
	return strings.Join(parts, " or ")
}
