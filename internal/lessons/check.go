package lessons

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/words"
)

// proposeCheck writes a rule in CEL against what a ban names, both times that it was said. It is empty
// for any other item, since no pattern can tell where something is missing.
func proposeCheck(old, said *contracts.Item) string {
	if !old.Negative {
		return ""
	}
	patterns := slices.Concat(banned(old), banned(said))
	if len(patterns) == 0 {
		return ""
	}
	slices.Sort(patterns)
	pattern := strconv.Quote("(?i)" + strings.Join(slices.Compact(patterns), "|"))
	// An edit that removes the thing does not break the ban.
	return fmt.Sprintf(`!(surface == "edit" ? added : [draft]).exists(text, text.matches(%s))`, pattern)
}

// banned returns a pattern for each literal in a ban, or else for the phrase that it is against.
func banned(it *contracts.Item) (patterns []string) {
	const most = 8
	for _, v := range it.Values {
		if v.Kind == contracts.ValueLiteral && v.Literal != "" && len(v.Literal) <= 100 && len(patterns) < most {
			patterns = append(patterns, regexp.QuoteMeta(v.Literal))
		}
	}
	if len(patterns) > 0 || len(it.Values) > 0 || len(it.Quote) > longestWords {
		return patterns // a limit on a quantity bans no word
	}
	if phrase := bannedPhrase(it.Quote); phrase != "" {
		return []string{phrase}
	}
	return nil
}

// bannedPhrase returns a pattern for the first run of telling words after a negation, in any inflection.
func bannedPhrase(quote string) string {
	tokens := words.Tokens(quote)
	var stems []string
	negated := false
	for i, mark := range cues.Mark(tokens) {
		token := tokens[i]
		tells := mark == 0 && token.Class == words.Word && !words.Common(token) && cues.PartOfSpeech(token.Text) == ""
		switch {
		case !negated:
			negated = mark.Has(cues.Negation | cues.Ban)
		case tells:
			// A stem may end in a letter that the word does not have: "synergi".
			stem := words.Stem(token.Text)
			for !strings.HasPrefix(token.Text, stem) {
				stem = stem[:len(stem)-1]
			}
			stems = append(stems, regexp.QuoteMeta(stem))
		case len(stems) > 0:
			return `\b` + strings.Join(stems, `\w*\s+`)
		}
	}
	if len(stems) == 0 {
		return ""
	}
	return `\b` + strings.Join(stems, `\w*\s+`)
}
