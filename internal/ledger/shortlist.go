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
		_, open, _ := task.meets(c.byNumber[c.members[place]].limits, s.named)
		set.Items[i] = contracts.Applied{Item: *c.ledger.items[place], DependsOn: slices.Clone(open)}
	}
	for _, place := range strangers {
		set.LeftOut = append(set.LeftOut, omission(c.ledger.items[place], s.of(place)))
	}
	return set, places
}

// survey is how each cohort stands to one task.
type survey struct {
	*Cohorts
	task    *Task
	named   []string           // the matters in the task's words
	reasons []contracts.Reason // by a cohort's number
	hidden  map[int]bool
	rest
}

func (c *Cohorts) survey(task *Task, depth contracts.Depth) *survey {
	s := &survey{
		Cohorts: c, task: task, named: c.ledger.mattersNamed(task.Task), hidden: map[int]bool{},
		reasons: slices.Repeat([]contracts.Reason{contracts.ReasonConversation}, len(c.byNumber)), // for those that are not met
		rest:    rest{leftOut: map[contracts.Reason]int{}},
	}
	hiders, elsewhere := hiders{}, c.ledger.live
	for _, groups := range [][]*cohort{c.general, c.byConversation[task.Conversation]} {
		for _, group := range groups {
			if elsewhere -= group.count; group.count > 0 {
				s.meet(group, depth, hiders)
			}
		}
	}
	if elsewhere > 0 {
		s.leftOut[contracts.ReasonConversation] = elsewhere
	}
	for general := range hiders {
		place := c.ledger.places[general.ID]
		if applies(s.of(place)) && hiders.hide(general) {
			s.hidden[place] = true
			s.whole.subtract(tallyOf(general))
			s.leftOut[contracts.ReasonOverridden]++
		}
	}
	return s
}

func (s *survey) meet(group *cohort, depth contracts.Depth, hiders hiders) {
	reason, open, whole := s.task.meets(group.limits, s.named)
	if s.reasons[group.number] = reason; reason != "" {
		s.leftOut[reason] += group.count
		return
	}
	if s.whole.add(group.tally); depth == contracts.DepthQuick && !atHand(group.sample, open) {
		s.reasons[group.number] = contracts.ReasonDepth
	}
	for _, alike := range group.exceptions {
		if !whole || !s.task.covered(alike.narrowing, open) {
			continue
		}
		for place, generals := range alike.generals {
			for _, general := range generals {
				hiders[general] = append(hiders[general], s.ledger.items[place])
			}
		}
	}
}

// reasonEnded marks an item that is out of force. It is never shown.
const reasonEnded contracts.Reason = "ended"

// of returns why the item at a place is not wanted, if it is not.
func (s *survey) of(place int) contracts.Reason {
	if s.members[place] == noCohort {
		return reasonEnded
	}
	reason := s.reasons[s.members[place]]
	if applies(reason) && s.hidden[place] {
		return contracts.ReasonOverridden
	}
	return reason
}

// applies is true also of an item that only the depth leaves out.
func applies(reason contracts.Reason) bool { return reason == "" || reason == contracts.ReasonDepth }

// best returns, in the ledger's order, the places of the best items that are wanted, and of the best that are not.
func (s *survey) best(scores []float32, count int, everyHard bool) (places, strangers []int) {
	wanted, others := newPodium(count), newPodium(listedStrangers)
	priors := s.priors[:len(scores)]
	for place := len(scores) - 1; place >= 0; place-- {
		score := scores[place] + priors[place]
		if score <= wanted.least && !everyHard {
			continue
		}
		switch reason := s.of(place); {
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
