package ledger

import (
	"slices"
	"strconv"

	"github.com/heed-project/heed/contracts"
)

// Cohorts groups a ledger's live items by all that decides whether they apply. A task is then
// held against each group, and not against each item.
type Cohorts struct {
	ledger *Ledger
	byKey  map[string]*cohort
	// general are those that are bound to no conversation.
	general        []*cohort
	byConversation map[string][]*cohort
	// By place in the ledger: the item's cohort, or nil, and what it adds to its own rank.
	members []*cohort
	priors  []float32
}

type cohort struct {
	number     int
	sample     *item
	exceptions []int // the places of those that override others
	tally
}

// NewCohorts returns the cohorts of a ledger that is still empty.
func NewCohorts(l *Ledger) *Cohorts {
	return &Cohorts{ledger: l, byKey: map[string]*cohort{}, byConversation: map[string][]*cohort{}}
}

// Put takes note of changes to the ledger.
func (c *Cohorts) Put(changes []Replacement) {
	for _, change := range changes {
		place, it := change.Place, change.New
		if place == len(c.members) {
			c.members, c.priors = append(c.members, nil), append(c.priors, 0)
		}
		if left := c.members[place]; left != nil {
			left.subtract(tallyOf(change.Old))
			left.exceptions = slices.DeleteFunc(left.exceptions, func(other int) bool { return other == place })
		}
		if c.members[place], c.priors[place] = nil, outOfForce; !it.Status.Live() {
			continue
		}
		joined := c.cohortFor(it)
		if joined.add(tallyOf(it)); len(it.Relations.Overrides) > 0 {
			joined.exceptions = append(joined.exceptions, place)
		}
		if c.members[place], c.priors[place] = joined, float32(prior(it)); it.Pinned {
			c.priors[place] += pinned
		}
	}
}

// Priors that no relevance outweighs.
const (
	pinned     = 100
	outOfForce = -100
)

// cohortFor keys an item by all that meets and atHand look at.
func (c *Cohorts) cohortFor(it *item) *cohort {
	bound := it.Life == contracts.LifeConversation
	key := make([]byte, 0, 256)
	for _, flag := range []bool{bound, it.Pinned, it.Kind == contracts.KindGoal} {
		key = strconv.AppendBool(key, flag)
	}
	if bound {
		key = strconv.AppendQuote(key, it.Source.Conversation)
	}
	key = appendLimits(strconv.AppendQuote(key, it.Subject), it)
	found := c.byKey[string(key)]
	if found != nil {
		return found
	}
	found = &cohort{number: len(c.byKey), sample: it}
	if c.byKey[string(key)] = found; bound {
		c.byConversation[it.Source.Conversation] = append(c.byConversation[it.Source.Conversation], found)
	} else {
		c.general = append(c.general, found)
	}
	return found
}
