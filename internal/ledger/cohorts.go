package ledger

import (
	"slices"
	"strconv"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Cohorts groups a ledger's live items by all that decides whether they apply. A task is then
// held against each group, and not against each item.
type Cohorts struct {
	ledger   *Ledger
	byKey    map[string]*cohort
	byNumber []*cohort
	// general are those that are bound to no conversation.
	general        []*cohort
	byConversation map[string][]*cohort
	// By place in the ledger: the number of the item's cohort, or noCohort, and what it adds to its own rank.
	members []int32
	priors  []float32
	// filed has the groups that the exception at a place is in, and watchers the places of those that lead through an item.
	filed    map[int][]*exceptions
	watchers map[string][]int
	// words has one copy of each name and value of a scope. A survey then reads no item, which in a large ledger would miss the cache.
	words map[string]string
}

// noCohort stands for that of an item which is out of force.
const noCohort = -1

type cohort struct {
	number int32
	sample *item
	limits limits
	// exceptions are its items that override others, by all that decides whether they cover a task.
	exceptions []*exceptions
	tally
}

// NewCohorts returns the cohorts of a ledger that is still empty.
func NewCohorts(l *Ledger) *Cohorts {
	return &Cohorts{
		ledger: l, byKey: map[string]*cohort{}, byConversation: map[string][]*cohort{},
		filed: map[int][]*exceptions{}, watchers: map[string][]int{}, words: map[string]string{},
	}
}

// Put takes note of changes to the ledger.
func (c *Cohorts) Put(changes []Replacement) {
	for _, change := range changes {
		place, it := change.Place, change.New
		if place == len(c.members) {
			c.members, c.priors = append(c.members, noCohort), append(c.priors, 0)
		}
		if left := c.members[place]; left != noCohort {
			c.byNumber[left].subtract(tallyOf(change.Old))
		}
		if c.members[place], c.priors[place] = noCohort, outOfForce; !it.Status.Live() {
			continue
		}
		joined := c.cohortFor(it)
		joined.add(tallyOf(it))
		if c.members[place], c.priors[place] = joined.number, float32(prior(it)); it.Pinned {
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
	found = &cohort{number: int32(len(c.byNumber)), sample: it, limits: limitsOf(it)}
	c.byNumber = append(c.byNumber, found)
	c.share(found.limits.names)
	c.share(found.limits.values)
	if c.byKey[string(key)] = found; bound {
		c.byConversation[it.Source.Conversation] = append(c.byConversation[it.Source.Conversation], found)
	} else {
		c.general = append(c.general, found)
	}
	return found
}

func (c *Cohorts) share(words []string) {
	for i, word := range words {
		if _, known := c.words[word]; !known {
			c.words[word] = strings.Clone(word)
		}
		words[i] = c.words[word]
	}
}

// exceptions are some that all cover a task, or none does.
type exceptions struct {
	narrowing
	generals map[int][]*item // what the one at each place would hide
}

// file puts the item at a place among the exceptions that it belongs to now.
func (c *Cohorts) file(place int) {
	for _, group := range c.filed[place] {
		delete(group.generals, place)
	}
	delete(c.filed, place)
	if c.members[place] == noCohort {
		return
	}
	it, own := c.ledger.items[place], c.byNumber[c.members[place]]
	for _, id := range it.Relations.Overrides {
		for step := c.ledger.Item(id); step != nil; step = c.ledger.Item(step.Relations.ReplacedBy) {
			if !slices.Contains(c.watchers[step.ID], place) {
				c.watchers[step.ID] = append(c.watchers[step.ID], place)
			}
		}
		general := c.ledger.successor(id)
		if !mayHide(it, general) {
			continue
		}
		n := narrowingOf(it, general)
		at := slices.IndexFunc(own.exceptions, func(group *exceptions) bool {
			return group.person == n.person && slices.Equal(group.dimensions, n.dimensions)
		})
		if at < 0 {
			c.share(n.dimensions)
			at, own.exceptions = len(own.exceptions), append(own.exceptions, &exceptions{n, map[int][]*item{}})
		}
		group := own.exceptions[at]
		group.generals[place], c.filed[place] = append(group.generals[place], general), append(c.filed[place], group)
	}
}
