package words

import (
	"slices"
	"strings"
)

var commonWords = Set(`a an the this that these those it its i im ive id ill me my mine we were weve us our you your youre youll
he she him her his they them their there theres thats is are was be been being am do does did done have has had to of in on at for
from with by as and or but so if then than also too very just really please pls ok okay oh yeah well um uh hmm will would can could
shall should may might must need needs want wants like prefer let lets get got go make sure keep always never not no dont doesnt cant
cannot wont isnt shouldnt mustnt any all every some anything everything one what which who how when where about into up out now
actually instead again use only more most still ever here btw`)

const commonHan = "的了是在我你他她它们这那个吧啊呀吗呢哈嘛哦就都也还又和与或要得能会想请把给帮一不别没有很太最好必须以"

// Set returns the words of a list that has spaces between them.
func Set(list string) map[string]bool {
	members := map[string]bool{}
	for _, word := range strings.Fields(list) {
		members[word] = true
	}
	return members
}

// Common reports whether a token says nothing of what a text is about.
func Common(t Token) bool {
	return !t.IsWord() || commonWords[t.Text] || t.Class == Han && strings.Contains(commonHan, t.Text)
}

// Terms returns the distinct telling units of a text, sorted: English stems, numbers,
// and Chinese characters alone and in pairs.
func Terms(text string) []string {
	var terms []string
	tokens := Tokens(text)
	for i, t := range tokens {
		if Common(t) {
			continue
		}
		if t.Class == Word {
			terms = append(terms, Stem(t.Text))
			continue
		}
		terms = append(terms, t.Text)
		if t.Class == Han && i+1 < len(tokens) && tokens[i+1].Class == Han && !Common(tokens[i+1]) {
			terms = append(terms, t.Text+tokens[i+1].Text)
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// Shared counts the terms that two sorted lists have in common.
func Shared(a, b []string) int {
	count := 0
	for len(a) > 0 && len(b) > 0 {
		switch strings.Compare(a[0], b[0]) {
		case -1:
			a = a[1:]
		case 1:
			b = b[1:]
		default:
			count, a, b = count+1, a[1:], b[1:]
		}
	}
	return count
}

// AllAmong reports whether there are some terms, and each is among the others. Both lists are sorted.
func AllAmong(terms, others []string) bool {
	return len(terms) > 0 && Shared(terms, others) == len(terms)
}
