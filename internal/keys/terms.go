package keys

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// DefaultRatePerMinute limits a key that is not an admin's, unless it was made with a rate of its own.
const DefaultRatePerMinute = 6000

// Excess says in what way a key is wider than another, and is empty if it is in none.
func Excess(key, bound contracts.Key) string {
	if !bound.Role.Allows(key.Role) {
		return "has the role " + string(key.Role)
	}
	if bound.Speaker != "" && !strings.EqualFold(key.Speaker, bound.Speaker) {
		return fmt.Sprintf("is not held to the speaker %q", bound.Speaker)
	}
	if limit := bound.RatePerMinute; limit > 0 && (key.RatePerMinute == 0 || key.RatePerMinute > limit) {
		return fmt.Sprintf("may make over %d requests a minute", limit)
	}
	return excessReach(key.KeyTerms, bound.KeyTerms)
}

func excessReach(key, bound contracts.KeyTerms) string {
	if !Limited(bound) {
		return ""
	}
	if !Limited(key) {
		return "reaches every space"
	}
	if key.Prefix != "" && (bound.Prefix == "" || !strings.HasPrefix(key.Prefix, bound.Prefix)) {
		return "reaches every space that starts with " + key.Prefix
	}
	for _, space := range key.Spaces {
		if !Reaches(bound, space) {
			return "reaches the space " + space
		}
	}
	return ""
}

// Draft fills in the defaults of a key that another is about to make.
func Draft(request contracts.KeyRequest, maker contracts.Key) contracts.Key {
	key := contracts.Key{KeyTerms: request.KeyTerms, CreatedBy: maker.ID, RatePerMinute: maker.RatePerMinute}
	makerIsFaster := maker.RatePerMinute == 0 || maker.RatePerMinute > DefaultRatePerMinute
	switch {
	case request.RatePerMinute != nil:
		key.RatePerMinute = *request.RatePerMinute
	case key.Role != contracts.AccessAdmin && makerIsFaster:
		key.RatePerMinute = DefaultRatePerMinute
	}
	return key
}

// Limited reports whether there are spaces that a key does not reach.
func Limited(terms contracts.KeyTerms) bool { return len(terms.Spaces) > 0 || terms.Prefix != "" }

// Reaches reports whether a key may be used on a space.
func Reaches(terms contracts.KeyTerms, space string) bool {
	if !Limited(terms) || slices.Contains(terms.Spaces, space) {
		return true
	}
	return terms.Prefix != "" && strings.HasPrefix(space, terms.Prefix)
}

// IsRole reports whether a key can have this role.
func IsRole(role contracts.Access) bool { return role.Allows(contracts.AccessRead) }
