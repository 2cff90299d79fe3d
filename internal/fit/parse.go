package fit

import (
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// ParseDirection reads "wish | what it would look like".
func ParseDirection(line string) contracts.FittingDirection {
	text, looksLike, _ := strings.Cut(line, "|")
	return contracts.FittingDirection{Text: strings.TrimSpace(text), LooksLike: strings.TrimSpace(looksLike)}
}

// ParseAnswers reads answers by question. One letter, or "none", is an option, and all else is free text.
func ParseAnswers(given map[string]string) (answers []contracts.FittingAnswer) {
	for _, question := range slices.Sorted(maps.Keys(given)) {
		answer := contracts.FittingAnswer{Question: question, Text: strings.TrimSpace(given[question])}
		if len(answer.Text) == 1 || strings.EqualFold(answer.Text, contracts.FittingNone) {
			answer.Option, answer.Text = strings.ToLower(answer.Text), ""
		}
		answers = append(answers, answer)
	}
	return answers
}
