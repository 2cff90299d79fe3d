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
	// filed has the groups that the exception at a place is in, and watchers the places of those that lead through an item.
	filed    map[int][]*exceptions
	watchers map[string][]int
}

type cohort struct {
	number int
	sample *item
	// exceptions are its items that override others, by all that decides whether they cover a task.
	exceptions []*exceptions
	tally
}

// NewCohorts returns the cohorts of a ledger that is still empty.
func NewCohorts(l *Ledger) *Cohorts {
	return &Cohorts{
		ledger: l, byKey: map[string]*cohort{}, byConversation: map[string][]*cohort{},
		filed: map[int][]*exceptions{}, watchers: map[string][]int{},
	}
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
		}
		if c.members[place], c.priors[place] = nil, outOfForce; !it.Status.Live() {
			continue
		}
		joined := c.cohortFor(it)
		joined.add(tallyOf(it))
		if c.members[place], c.priors[place] = joined, float32(prior(it)); it.Pinned {
			c.priors[place] += pinned
		}
	}
	for _, change := range changes {
		for _, place := range c.watchers[change.New.ID] {
			c.file(place)
		}
		c.file(change.Place)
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

// exceptions are some that all cover a task, or none does.
type exceptions struct {
	key                string
	exception, general *item // one such pair
	places             map[int]bool
}

// file puts the item at a place among the exceptions that it belongs to now.
func (c *Cohorts) file(place int) {
	for _, group := range c.filed[place] {
		delete(group.places, place)
	}
	delete(c.filed, place)
	it, own := c.ledger.items[place], c.members[place]
	if own == nil {
		return
	}
	for _, id := range it.Relations.Overrides {
		for step := c.ledger.Item(id); step != nil; step = c.ledger.Item(step.Relations.ReplacedBy) {
			if !slices.Contains(c.watchers[step.ID], place) {
				c.watchers[step.ID] = append(c.watchers[step.ID], place)
			}
		}
		general := c.ledger.successor(id)
		key := strconv.AppendBool(nil, comparePeople(it, general) == narrower)
		for _, name := range dimensions(it.Scope) {
			key = append(key, byte(compareDimension(name, it.Scope[name], general.Scope[name])))
		}
		at := slices.IndexFunc(own.exceptions, func(group *exceptions) bool { return group.key == string(key) })
		if at < 0 {
			at, own.exceptions = len(own.exceptions), append(own.exceptions, &exceptions{string(key), it, general, map[int]bool{}})
		}
		group := own.exceptions[at]
		group.places[place], c.filed[place] = true, append(c.filed[place], group)
	}
}
