package keys

import (
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
)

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
	if !bound.Limited() {
		return ""
	}
	if !key.Limited() {
		return "reaches every space"
	}
	if key.Prefix != "" && (bound.Prefix == "" || !strings.HasPrefix(key.Prefix, bound.Prefix)) {
		return "reaches every space that starts with " + key.Prefix
	}
	for _, space := range key.Spaces {
		if !bound.Reaches(space) {
			return "reaches the space " + space
		}
	}
	return ""
}

// Draft fills in the defaults of a key that another is about to make.
func Draft(request contracts.KeyRequest, maker contracts.Key) contracts.Key {
	key := contracts.Key{KeyTerms: request.KeyTerms, CreatedBy: maker.ID, RatePerMinute: maker.RatePerMinute}
	makerIsFaster := maker.RatePerMinute == 0 || maker.RatePerMinute > contracts.DefaultRatePerMinute
	switch {
	case request.RatePerMinute != nil:
		key.RatePerMinute = *request.RatePerMinute
	case key.Role != contracts.AccessAdmin && makerIsFaster:
		key.RatePerMinute = contracts.DefaultRatePerMinute
	}
	return key
}
