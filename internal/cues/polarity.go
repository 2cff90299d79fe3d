package cues

import "github.com/heed-project/heed/internal/words"

// Against guesses whether a clause is against what it names. Two negations cancel ("never skip",
// "不能没有"), and an idiom that holds a negation but means none ("no matter what") counts for nothing.
func Against(marks []Set) bool {
	against, previous := false, Set(0)
	for _, mark := range marks {
		switch {
		case mark.Has(Idiom):
		case mark.Has(Omit) && !previous.Has(Omit):
			against = !against
		case mark.Has(Negation|Ban) && !mark.Has(Omit):
			against = true
		}
		previous = mark
	}
	return against
}

// AgainstIn is Against for a text.
func AgainstIn(text string) bool { return Against(Mark(words.Tokens(text))) }
