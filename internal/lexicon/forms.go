package lexicon

import "slices"

// shortestBase keeps a suffix rule, or the cut in a compound, from finding a short word by chance.
const shortestBase = 3

// suffixes lead from a form to its base, or from a British spelling to the American. The first that finds a word wins.
var suffixes = []struct{ from, to string }{
	{"s", ""}, {"ies", "y"}, {"es", ""}, {"ied", "y"}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""},
	{"ier", "y"}, {"iest", "y"}, {"er", "e"}, {"er", ""}, {"ers", "e"}, {"ers", ""}, {"est", "e"}, {"est", ""},
	{"ily", "y"}, {"ly", ""}, {"ally", ""}, {"iness", "y"}, {"ness", ""}, {"ment", ""}, {"ful", ""}, {"less", ""},
	{"able", "e"}, {"able", ""}, {"ation", "e"}, {"ation", ""}, {"ion", "e"}, {"ion", ""}, {"ish", ""}, {"y", "e"}, {"y", ""},
	{"ise", "ize"}, {"ised", "ized"}, {"ising", "izing"}, {"isation", "ization"}, {"our", "or"}, {"ours", "or"},
}

// prefixes leave a word's topic as it is. Longer ones, such as "over", are words, and make compounds.
var prefixes = []string{"re", "un", "de"}

// findDerived finds a word with or without its prefix.
func (t table) findDerived(word []byte) entry {
	e := t.findInflected(word)
	if e == "" && len(word) >= 2+shortestBase && slices.Contains(prefixes, string(word[:2])) {
		return t.findInflected(word[2:])
	}
	return e
}

// findInflected finds a word as it stands, or else by its base.
func (t table) findInflected(word []byte) entry {
	if len(word) > longestWord {
		return ""
	}
	if e := t.find(word); e != "" {
		return e
	}
	var buffer [longestWord]byte
	for _, suffix := range suffixes {
		cut := len(word) - len(suffix.from)
		if cut < shortestBase || word[cut] != suffix.from[0] || string(word[cut:]) != suffix.from {
			continue
		}
		if e := t.find(append(append(buffer[:0], word[:cut]...), suffix.to...)); e != "" {
			return e
		}
		if doubled := suffix.to == "" && word[cut-1] == word[cut-2]; doubled {
			if e := t.find(word[:cut-1]); e != "" {
				return e
			}
		}
	}
	return ""
}

// findCompound cuts a word into two known ones, as evenly as it can. The cut is 0 if there is none.
func (t table) findCompound(word []byte) (cut int, head, tail entry) {
	if len(word) > longestWord {
		return 0, "", ""
	}
	shorter := shortestBase - 1
	for at := shortestBase; at <= len(word)-shortestBase; at++ {
		if min(at, len(word)-at) <= shorter {
			continue
		}
		if first := t.find(word[:at]); first != "" {
			if second := t.findInflected(word[at:]); second != "" {
				cut, head, tail, shorter = at, first, second, min(at, len(word)-at)
			}
		}
	}
	return cut, head, tail
}
