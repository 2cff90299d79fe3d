package ledger

import (
	"slices"

	"github.com/heed-project/heed/contracts"
)

const (
	// ListedInFull is the most live items of which an answer names every omitted one.
	ListedInFull = 256
	// A shortlist has as many items as could fit if all their lines were short, and some runners-up.
	shortLine = 40
	runnersUp = 32
	// listedStrangers is how many items that bear on the task, but do not apply, are kept for a diagnosis.
	listedStrangers = 16
)

// rest is what a shortlist only counts.
type rest struct {
	whole   tally // all that applies, listed or not
	leftOut map[contracts.Reason]int
}

// Request is how much of the applicable set is wanted.
type Request struct {
	Depth  contracts.Depth
	Budget int // in tokens; 0 for none
}

// room is the bytes that items may fill. With no budget, hard ones take none of it.
func (r Request) room() int {
	if r.Budget > 0 {
		return r.Budget*bytesPerToken - frameBytes
	}
	return softTokens * bytesPerToken
}

// Shortlist is Applicable for a large ledger. It lists only the items that could get into an answer, by their
// scores, which go by place, and counts the others. It also returns the places of those that it lists.
func (c *Cohorts) Shortlist(task Task, request Request, scores []float32) (Set, []int) {
	s := c.survey(&task, request.Depth)
	places, strangers := s.best(scores, runnersUp+min(max(request.room(), 0)/shortLine, len(scores)), request.Budget == 0)
	set := Set{Items: make([]contracts.Applied, len(places)), rest: &s.rest}
	for i, place := range places {
		set.Items[i].Item, set.Items[i].DependsOn = *c.ledger.items[place], s.of(place).open
	}
	for _, place := range strangers {
		set.LeftOut = append(set.LeftOut, omission(c.ledger.items[place], s.of(place).reason))
	}
	return set, places
}

// survey is how each cohort stands to one task.
type survey struct {
	*Cohorts
	standings []standing // by a cohort's number
	hidden    map[int]bool
	rest
}

type standing struct {
	met    bool // it is of the task's conversation, or of none
	reason contracts.Reason
	open   []string
}

func (c *Cohorts) survey(task *Task, depth contracts.Depth) *survey {
	s := &survey{Cohorts: c, standings: make([]standing, len(c.byKey)), hidden: map[int]bool{}, rest: rest{leftOut: map[contracts.Reason]int{}}}
	named, hiders, elsewhere := c.ledger.mattersNamed(task.Task), hiders{}, c.ledger.live
	for _, group := range slices.Concat(c.general, c.byConversation[task.Conversation]) {
		if elsewhere -= group.count; group.count == 0 {
			continue
		}
		reason, open, whole := task.meets(group.sample, named)
		if s.standings[group.number] = (standing{true, reason, open}); reason != "" {
			s.leftOut[reason] += group.count
			continue
		}
		if s.whole.add(group.tally); depth == contracts.DepthQuick && !atHand(group.sample, open) {
			s.standings[group.number].reason = contracts.ReasonDepth
		}
		for _, alike := range group.exceptions {
			if whole && task.covered(alike.exception, alike.general, open) {
				for place := range alike.places {
					hiders.note(c.ledger, task, c.ledger.items[place], open)
				}
			}
		}
	}
	if elsewhere > 0 {
		s.leftOut[contracts.ReasonConversation] = elsewhere
	}
	for general := range hiders {
		place := c.ledger.places[general.ID]
		if reason := s.of(place).reason; (reason == "" || reason == contracts.ReasonDepth) && hiders.hide(general) {
			s.hidden[place] = true
			s.whole.subtract(tallyOf(general))
			s.leftOut[contracts.ReasonOverridden]++
		}
	}
	return s
}

// reasonEnded marks an item that is out of force. It is never shown.
const reasonEnded contracts.Reason = "ended"

func (s *survey) of(place int) standing {
	switch group := s.members[place]; {
	case group == nil:
		return standing{reason: reasonEnded}
	case !s.standings[group.number].met:
		return standing{reason: contracts.ReasonConversation}
	case s.hidden[place]:
		return standing{reason: contracts.ReasonOverridden}
	default:
		return s.standings[group.number]
	}
}

// best returns, in the ledger's order, the places of the best items that are wanted, and of the best that are not.
func (s *survey) best(scores []float32, count int, everyHard bool) (places, strangers []int) {
	wanted, others := newPodium(count), newPodium(listedStrangers)
	priors := s.priors[:len(scores)]
	for place := len(scores) - 1; place >= 0; place-- {
		score := scores[place] + priors[place]
		if score <= wanted.least && !everyHard {
			continue
		}
		switch reason := s.of(place).reason; {
		case reason == reasonEnded:
		case reason != "":
			others.offer(place, score)
		case everyHard && s.ledger.items[place].Strength.Hard():
			places = append(places, place)
		default:
			wanted.offer(place, score)
		}
	}
	places = append(places, wanted.places()...)
	slices.Sort(places)
	return places, others.places()
}

func nameOnlyRunnersUp(answer *contracts.ApplyResponse) {
	named := min(len(answer.Omitted), runnersUp)
	for _, out := range answer.Omitted[named:] {
		if answer.Unlisted++; out.Hard {
			answer.UnlistedHard++
		}
	}
	answer.Omitted = answer.Omitted[:named]
}
