package episode

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// Nothing here reads an emotion, a hidden need, an analogy or an effect on the relationship:
// an agent cannot persuade with what it is never given. Nor does it read a recorded permission.

type question int

const (
	whoIAm question = iota
	whoYouAre
	whatWeAre
	wentThrough
	theirWords
	whatChanged
	whyIJudge
	whereIStopped
	whatComesNext
)

func (l line) answer(a *contracts.ResumeAnswers) {
	lists := []*[]contracts.ResumeLine{&a.WhoIAm, &a.WhoYouAre, &a.WhatWeAre, &a.WentThrough, &a.Words, &a.Changed, &a.Why, &a.Stopped, &a.Next}
	*lists[l.question] = append(*lists[l.question], contracts.ResumeLine{Text: l.text, Episode: l.from.id, Settled: l.from.settled()})
}

func spoken(lines ...line) []line {
	return slices.DeleteFunc(lines, func(l line) bool { return l.text == "" })
}

// identityOf answers each question from the first episode in the order of loading that can.
func identityOf(candidates []*candidate) (lines []line) {
	find := func(q question, read func(*Record) string) {
		for _, c := range candidates {
			if c.leftOut != "" && c.leftOut != unrelated {
				continue
			}
			if text := read(&c.record); text != "" {
				lines = append(lines, line{q, text, c})
				return
			}
		}
	}
	find(whoIAm, func(r *Record) string {
		return joined([]string{r.Memory.Subject.ID, r.Memory.Subject.Persona, r.Memory.Subject.Definition})
	})
	find(whoYouAre, humanOf)
	find(whatWeAre, func(r *Record) string {
		bond := r.Memory.Relationship
		return joined([]string{bond.Type, bond.Name, firstText(r.Memory.Restore.Relationship, bond.After)})
	})
	return lines
}

// checkpointOf takes the latest checkpoint: of those that bear on the task, if some do.
func checkpointOf(candidates []*candidate, hasTask bool) []line {
	var latest *candidate
	for _, c := range candidates {
		restore := c.record.Memory.Restore
		usable := c.leftOut == "" || (c.leftOut == unrelated && !hasTask)
		if !usable || !hasText(restore.Position, restore.Next) && !hasText(restore.Unfinished...) {
			continue
		}
		if latest == nil || outranks(c, latest) {
			latest = c
		}
	}
	if latest == nil {
		return nil
	}
	latest.leftOut = ""
	restore := latest.record.Memory.Restore
	return spoken(line{whereIStopped, joined([]string{restore.Position}, restore.Unfinished), latest}, line{whatComesNext, firstText(restore.Next), latest})
}

func outranks(c, other *candidate) bool {
	if bears := c.bearing > 0; bears != (other.bearing > 0) {
		return bears
	}
	return c.touched > other.touched
}

// conclusionOf flags a conclusion that the record marks as inferred.
func conclusionOf(r *Record) string {
	summary := summaryOf(r)
	return flagged(r, summary, understandingField, "hldp.lock", "shared_experience.correction", "shared_experience.turning_point", "shared_experience.event_summary")
}

func flagged(r *Record, text string, fields ...string) string {
	switch {
	case text == "" || !slices.ContainsFunc(fields, func(name string) bool { return slices.Contains(r.Heed.Inferred, name) }):
		return text
	case words.HasHan(text):
		return text + "（推断）"
	}
	return text + " (inferred)"
}

func detailsOf(c *candidate) []line {
	r, m := &c.record, &c.record.Memory
	event := flagged(r, firstText(m.Shared.Event), "shared_experience.event_summary")
	if strings.HasSuffix(event, summaryOf(r)) {
		event = ""
	}
	change := joined(m.Machine.ExecutionChange, m.Machine.DecodingChange, r.Machine.Effects, m.Restore.Rules, m.Restore.State)
	if before, now := joined(m.Machine.Before), joined(m.Machine.After); change == "" && before != "" && now != "" {
		change = before + " → " + now
	}
	why := m.History.Why
	if nodes := r.Heed.Corrections; len(nodes) > 0 {
		why = joined([]string{why, nodes[len(nodes)-1].Reason})
	}
	return spoken(line{wentThrough, event, c}, line{theirWords, firstText(m.Human.Expression), c},
		line{whatChanged, flagged(r, change, "machine_side.execution_change", "machine_side.decoding_change", "restore.decoding_rules"), c},
		line{whyIJudge, flagged(r, firstText(why), "hldp.why"), c})
}
