package linker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/words"
)

// whoseNames returns the kind of thing whose names a convention governs: "column" for "table column
// names", "when naming columns" and "the names of your columns". It is "" for any other item.
func whoseNames(text string) string {
	tokens := words.Tokens(text)
	noun := func(i int) bool {
		if i < 0 || i >= len(tokens) || tokens[i].Class != words.Word || words.Common(tokens[i]) {
			return false
		}
		part := cues.PartOfSpeech(tokens[i].Text)
		return (part == "" || part == "verb" && i > 0) && !cues.In(tokens[i].Text).Has(cues.Start|cues.End) && words.Stem(tokens[i].Text) != "name" && tokens[i].Text != "convention"
	}
	// head is the noun that ends a run. "Loop variables" are loops', so a noun before that one is the head.
	head := func(last int) string {
		if words.Stem(tokens[last].Text) == "variabl" && noun(last-1) && cues.PartOfSpeech(tokens[last-1].Text) == "" {
			last--
		}
		return words.Stem(tokens[last].Text)
	}
	// "Column names" says it most surely, so it is looked for first.
	for _, word := range []string{"names", "name", "naming"} {
		for i, token := range tokens {
			if token.Text == word && noun(i-1) && (word != "name" || !words.Contains(text, "when ")) {
				return head(i - 1)
			}
		}
	}
	for i, token := range tokens {
		if token.Text == "naming" || token.Text == "for" && i < 3 || token.Text == "of" && i > 0 && words.Stem(tokens[i-1].Text) == "name" {
			first := i + 1
			for first < len(tokens) && slices.Contains([]string{"article", "possessive", "determiner"}, cues.PartOfSpeech(tokens[first].Text)) {
				first++
			}
			last := first - 1
			for noun(last + 1) {
				last++
			}
			if last >= first {
				return head(last)
			}
		}
	}
	// "When declaring columns, start the name with ..."
	comma := slices.IndexFunc(tokens, func(t words.Token) bool { return t.Text == "," && words.Contains(text[:t.Start], "when") })
	if noun(comma-1) && words.Contains(text, "name") {
		return head(comma - 1)
	}
	return ""
}

// sideOfLiteral says whether an item's literal starts or ends something, by its shape or else by the words.
// "From now on" and "start using" start nothing.
func sideOfLiteral(it *contracts.Item) (side cues.Set) {
	const joints = "_-./"
	if literal := it.Values[0].Literal; len(literal) > 1 {
		opens, closes := strings.ContainsAny(literal[:1], joints), strings.ContainsAny(literal[len(literal)-1:], joints)
		if opens && !closes {
			return cues.End
		} else if closes && !opens {
			return cues.Start
		}
	}
	tokens := words.Tokens(it.Quote)
	for i, mark := range cues.Mark(tokens) {
		beginsDoing := i+1 < len(tokens) && strings.HasSuffix(tokens[i+1].Text, "ing")
		if !mark.Has(cues.General) && tokens[i].Text != "from" && tokens[i].Text != "through" && !beginsDoing {
			side |= mark
		}
	}
	return side
}
