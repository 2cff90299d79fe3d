package wish

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/zone"
)

// topicsAtOnce bounds one interruption. The rest wait for the next.
const topicsAtOnce = 5

// Agenda is all that could be a reason to speak.
type Agenda struct {
	Wishes    []contracts.Wish
	Checks    []contracts.OpenCheck
	Questions []contracts.Question
}

// topics returns what is ripe, wishes first, and whether anything else is still being watched.
func (a Agenda) topics(now time.Time) (ripe []contracts.Topic, watching bool) {
	for _, w := range a.Wishes {
		switch {
		case w.Status == contracts.WishPossible, w.Told:
			ripe = append(ripe, contracts.Topic{ID: w.ID, Text: w.Text})
		case w.Status == contracts.WishWaiting, w.Status == contracts.WishBlocked:
			watching = true
		}
	}
	for _, check := range a.Checks {
		if check.Due.After(now) {
			watching = true
		} else {
			ripe = append(ripe, contracts.Topic{ID: check.ID, Text: check.Text})
		}
	}
	for _, question := range a.Questions {
		ripe = append(ripe, contracts.Topic{ID: question.ID, Text: question.Text})
	}
	return ripe, watching
}

// ShouldRun decides whether to speak. A decision to run holds only once its interruption is in the log.
func (b *Book) ShouldRun(agenda Agenda, now time.Time, language string) contracts.ShouldRunResponse {
	ripe, watching := agenda.topics(now)
	say := sayings(language, agenda, ripe)
	fresh := slices.DeleteFunc(slices.Clone(ripe), func(t contracts.Topic) bool { _, told := b.told[t.ID]; return told })
	switch {
	case len(fresh) > 0:
	case len(ripe) > 0:
		return contracts.ShouldRunResponse{Decision: contracts.RunWaiting, Reason: say.waiting}
	case watching || len(b.wishes)+len(b.interruptions) == 0:
		return contracts.ShouldRunResponse{Decision: contracts.RunNothingNew, Reason: say.nothing}
	default:
		return contracts.ShouldRunResponse{Decision: contracts.RunFinished, Reason: say.finished}
	}
	if b.policy.Budget == 0 {
		return contracts.ShouldRunResponse{Decision: contracts.RunNotNow, Reason: say.spent}
	}
	if room := b.roomAt(now); room.After(now) {
		return contracts.ShouldRunResponse{Decision: contracts.RunNotNow, Reason: say.spent, NextAt: quietEnds(b.policy, room)}
	}
	if morning := quietEnds(b.policy, now); morning.After(now) {
		return contracts.ShouldRunResponse{Decision: contracts.RunNotNow, Reason: say.quiet, NextAt: morning}
	}
	return Run(agenda, fresh[:min(len(fresh), topicsAtOnce)], now, language)
}

// Run words the decision to speak of some topics, given by their ids.
func Run(agenda Agenda, topics []contracts.Topic, now time.Time, language string) contracts.ShouldRunResponse {
	ripe, _ := agenda.topics(now)
	answer, say := contracts.ShouldRunResponse{Decision: contracts.RunNow}, sayings(language, agenda, ripe)
	var reasons []string
	for _, topic := range topics {
		if i := slices.IndexFunc(ripe, func(t contracts.Topic) bool { return t.ID == topic.ID }); i >= 0 {
			topic = ripe[i]
		}
		answer.Topics, reasons = append(answer.Topics, topic), append(reasons, fmt.Sprintf(say.news[topic.ID[:1]], topic.ID))
	}
	answer.Reason = strings.Join(reasons, say.and)
	return answer
}

// roomAt returns when the budget next allows an interruption.
func (b *Book) roomAt(now time.Time) time.Time {
	period := time.Duration(b.policy.PeriodHours) * time.Hour
	var recent []time.Time
	for _, interruption := range b.interruptions {
		if interruption.At.After(now.Add(-period)) && interruption.At.Before(now.Add(period)) {
			recent = append(recent, interruption.At)
		}
	}
	if len(recent) < b.policy.Budget {
		return now
	}
	slices.SortFunc(recent, time.Time.Compare)
	return recent[len(recent)-b.policy.Budget].Add(period)
}

// ClockLayout is how quiet hours are written.
const ClockLayout = "15:04"

// quietEnds returns the end of the quiet hours that a time falls in, or the time itself.
func quietEnds(policy contracts.InterruptionPolicy, at time.Time) time.Time {
	from, badFrom := time.Parse(ClockLayout, policy.QuietFrom)
	until, badUntil := time.Parse(ClockLayout, policy.QuietUntil)
	if badFrom != nil || badUntil != nil {
		return at
	}
	local := zone.In(at, policy.Zone)
	on := func(days int, clock time.Time) time.Time {
		return time.Date(local.Year(), local.Month(), local.Day()+days, clock.Hour(), clock.Minute(), 0, 0, local.Location())
	}
	overnight := 0
	if until.Before(from) {
		overnight = 1
	}
	for _, began := range []int{-1, 0} {
		if end := on(began+overnight, until); !at.Before(on(began, from)) && at.Before(end) {
			return end
		}
	}
	return at
}
