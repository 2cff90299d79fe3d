package remote

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// claim is a contracts.Claim with its scope spelled out, since a strict schema has no maps.
type claim struct {
	contracts.Claim
	Place, Path, Matter string
}

// heldTo drops the limits that are not in the message, and reports whether there were any. The validator
// would leave them on the candidate, where an invented "on Friday" hides it for the rest of the week.
func (c claim) heldTo(m message) (held contracts.Claim, invented bool) {
	for _, limit := range []*string{&c.Subject, &c.Condition, &c.When, &c.Place, &c.Path, &c.Matter} {
		if *limit != "" && !m.says(*limit) {
			*limit, c.Inferred, invented = "", true, true
		}
	}
	for name, value := range (contracts.Scope{contracts.ScopePlace: c.Place, contracts.ScopePath: c.Path, contracts.ScopeMatter: c.Matter}) {
		if value == "" {
			continue
		}
		if c.Scope == nil {
			c.Scope = contracts.Scope{}
		}
		c.Scope[name] = value
	}
	return c.Claim, invented
}

func (m message) says(phrase string) bool {
	has := func(text string) bool { return words.Contains(text, phrase) }
	return has(m.Text) || has(m.Heading) || slices.ContainsFunc(m.Before, func(t turn) bool { return has(t.Text) })
}
