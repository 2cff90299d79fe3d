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

// framing are words that introduce what is banned, and are no part of it.
var framing = []string{"word", "words", "phrase", "term", "mention", "say", "put"}

// bannedPhrase returns a pattern for the first run of telling words after a negation, in any inflection.
func bannedPhrase(quote string) string {
	tokens := words.Tokens(quote)
	var stems []string
	negated := false
	for i, mark := range cues.Mark(tokens) {
		token := tokens[i]
		tells := mark == 0 && token.Class == words.Word && !words.Common(token) && cues.PartOfSpeech(token.Text) == ""
		tells = tells && !slices.Contains(framing, token.Text)
		if negated && tells {
			stems = append(stems, regexp.QuoteMeta(root(token.Text)))
		} else if len(stems) > 0 {
			break
		}
		negated = negated || mark.Has(cues.Negation|cues.Ban)
	}
	if len(stems) == 0 {
		return ""
	}
	return `\b` + strings.Join(stems, `\w*\s+`)
}

// root is the part of a word that its inflections share. A stem may end in a letter that the word lacks: "synergi".
func root(word string) string {
	stem := []rune(words.Stem(word))
	for !strings.HasPrefix(word, string(stem)) {
		stem = stem[:len(stem)-1]
	}
	return string(stem)
}
