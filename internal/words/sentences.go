package words

import "strings"

var abbreviations = Set("mr mrs ms dr st vs etc e.g i.e approx a.m p.m p.s u.s")

// EndsSentence reports whether tokens[i] closes a sentence. Case is no guide, since people type
// in lower case.
func EndsSentence(tokens []Token, i int) bool {
	t := tokens[i]
	if t.Class == Break || i+1 == len(tokens) {
		return true
	}
	next := tokens[i+1]
	touches := next.Start == t.End && next.Class != Break
	switch t.Text {
	case "。", "！", "？":
		return !touches || next.Class != Punct || strings.Contains("“「（@", next.Text)
	case "!", "?":
		return !touches || next.Class == Han
	case ".":
		if i > 0 && tokens[i-1].End == t.Start && abbreviations[tokens[i-1].Text] {
			return false
		}
		return !touches || next.Class == Han
	}
	return false
}

// Sentences groups tokens by sentence, leaving out groups that hold no word.
func Sentences(tokens []Token) [][]Token {
	var sentences [][]Token
	start, worded := 0, false
	for i, t := range tokens {
		worded = worded || t.IsWord()
		if EndsSentence(tokens, i) {
			if worded {
				sentences = append(sentences, tokens[start:i+1])
			}
			start, worded = i+1, false
		}
	}
	return sentences
}
