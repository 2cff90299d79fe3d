package ledger

import (
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// SayAgainMark follows a rule file's line id, in the id under which that line is said again.
const SayAgainMark = "~"

// MayRestate reports whether new words could say an old item again, by all that rule 9 asks
// besides their meaning: one speaker, one matter, and no changed value.
func MayRestate(said, old *contracts.Item) bool {
	if !samePerson(said.Source.Speaker, old.Source.Speaker) || old.Source.Entry >= said.Source.Entry {
		return false
	}
	if old.Source.SaidAt.After(said.Source.SaidAt) || Agree(said.Values, old.Values) > Equal {
		return false
	}
	for name, value := range said.Scope {
		if compareDimension(name, value, old.Scope[name]) == apart {
			return false
		}
	}
	// "Ben eats no fish" does not repeat "Ana eats no fish", unless the first was about Ben and misread.
	return comparePeople(said, old) == same || said.Subject == "" || words.Contains(old.Quote, said.Subject)
}

// SameReach reports whether two items bind the same people, in the same places and at the same times.
func SameReach(a, b *contracts.Item) bool { return compare(a, b) == same }

// Understates reports whether an old item binds less firmly than new words: a fact for a requirement, or soft for hard.
func Understates(old, said *contracts.Item) bool {
	if old.Kind == contracts.KindFact {
		return said.Kind != contracts.KindFact && said.Strength != contracts.StrengthUnknown
	}
	return said.Strength.Hard() && !old.Strength.Hard() && old.Kind != contracts.KindPermission
}

// Mistagged compares how an item was read with how it is now said. It returns the edit that brings
// the item in line, and what was wrong, which is empty if nothing was.
func Mistagged(old, said *contracts.Item) (edit contracts.TagEdit, fault string) {
	var faults []string
	switch {
	case !Understates(old, said):
	case old.Kind == contracts.KindFact:
		edit.Kind, edit.Strength = said.Kind, said.Strength
		faults = append(faults, fmt.Sprintf("as a fact, and is now said as a %s", said.Kind))
	default:
		// The old words are the ones that stay, so they keep their own direction.
		edit.Strength = hardened(old)
		faults = append(faults, fmt.Sprintf("with the strength %s, and is now said as hard", old.Strength))
	}
	if old.Subject != "" && comparePeople(said, old) != same {
		edit.Subject = new(said.Subject)
		faults = append(faults, "with another subject than is now said")
	}
	// Words with no conversation are lasting by default, which says nothing of how the old ones were meant.
	if old.Life == contracts.LifeConversation && said.Life == contracts.LifeLasting && said.Source.Conversation != "" {
		edit.Life = contracts.LifeLasting
		faults = append(faults, "as bound to its conversation, and is now said as lasting")
	}
	if len(faults) > 0 {
		fault = "it was read " + strings.Join(faults, "; and ")
	}
	return edit, fault
}

func hardened(it *item) contracts.Strength {
	if it.Negative {
		return contracts.StrengthMustNot
	}
	return contracts.StrengthMust
}
