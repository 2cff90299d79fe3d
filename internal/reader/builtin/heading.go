package builtin

import (
	"cmp"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/words"
)

// underHeading completes a rule file's line from the lead-in that it stands under. "Never:" bans what
// follows, and "When releasing:" is its condition. A mere title, such as "No mocks", does neither.
func (t *tagging) underHeading(tags *contracts.Tags, r Range) {
	heading := t.Utterance.Heading
	tokens := words.Tokens(heading)
	if len(tokens) == 0 {
		return
	}
	leadsIn := strings.HasSuffix(heading, ":") || strings.HasSuffix(heading, "：")
	terms := words.Terms(heading)
	switch bare := len(terms) == 0 || len(terms) == 1 && cues.In(terms[0]).Has(cues.Ban); {
	case slices.Contains([]string{"when", "whenever", "if", "before", "after", "unless"}, tokens[0].Text):
		tags.Condition = cmp.Or(tags.Condition, strings.TrimRight(heading, ":："))
	case (leadsIn || bare) && cues.AgainstIn(heading) && !words.Contains(heading, "and don") && !t.cuesOf(t.clauseWithin(r)).Has(cues.Negation|cues.Ban):
		tags.Kind, tags.Strength, tags.Negative, tags.Degree, tags.About = contracts.KindRule, contracts.StrengthMustNot, true, heading, heading
	case leadsIn && len(heading) < 80 && !isTitle(heading):
		tags.About = strings.TrimRight(heading, ":：")
	}
}

// isTitle reports whether every word has a capital, as in a section's title, which adds nothing to its lines.
func isTitle(heading string) bool {
	return !slices.ContainsFunc(strings.Fields(heading), func(word string) bool { return word[0] >= 'a' })
}
