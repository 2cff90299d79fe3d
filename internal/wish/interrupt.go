package wish

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/words"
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

type wording struct {
	waiting, nothing, finished, spent, quiet, and string
	news                                          map[string]string // by the prefix of an id
}

func sayings(language string, agenda Agenda, ripe []contracts.Topic) wording {
	sample := ""
	if len(ripe) > 0 {
		sample = ripe[0].Text
	} else if last := len(agenda.Wishes) - 1; last >= 0 {
		sample = agenda.Wishes[last].Text
	}
	if language == "zh" || language == "" && words.HasHan(sample) {
		return wording{
			waiting: "已经告知，正在等待回复", nothing: "没有需要打扰的新情况", finished: "关注的事项都已结束",
			spent: "有新情况，但本期的打扰次数已用完", quiet: "有新情况，但现在是免打扰时段", and: "；",
			news: map[string]string{ledger.PrefixWish: "心愿 %s 的条件已满足", ledger.PrefixCheck: "待核实事项 %s 已到期", ledger.PrefixQuestion: "问题 %s 需要回答"},
		}
	}
	return wording{
		waiting: "the person has been told, and has not answered", nothing: "nothing has happened that is worth an interruption", finished: "all that was watched is closed",
		spent: "there is news, but the budget of interruptions is spent", quiet: "there is news, but these are quiet hours", and: "; ",
		news: map[string]string{ledger.PrefixWish: "wish %s has become possible", ledger.PrefixCheck: "check %s is due", ledger.PrefixQuestion: "question %s needs an answer"},
	}
}
