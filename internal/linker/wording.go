package linker

import (
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/words"
)

// skeleton returns an item's words less those of degree and of discourse: "use yarn" for "actually, always use yarn from now on".
func skeleton(quote string) (kept []string) {
	tokens := words.Tokens(quote)
	for i, mark := range cues.Mark(tokens) {
		part := cues.PartOfSpeech(tokens[i].Text)
		discourse := mark.Has(cues.Revise|cues.General|cues.Firm|cues.Again|cues.Local) || part == "adverb" || part == "interjection" || part == "article"
		if tokens[i].IsWord() && (!discourse || tokens[i].Text == "use") && len(kept) < profiledWords {
			kept = append(kept, tokens[i].Text)
		}
	}
	return kept
}

// swap is the one word in which two items differ.
type swap struct {
	found, last bool
	// likeness is how close the two words are in meaning. Two names with digits in them are never one.
	likeness float32
	coded    bool
}

func swapOf(a, b []string) (s swap) {
	if len(a) != len(b) || len(a) < 2 {
		return s
	}
	for i := range a {
		if words.Stem(a[i]) == words.Stem(b[i]) {
			continue
		}
		if s.found || words.HasHan(a[i]) {
			return swap{}
		}
		x, y := lexicon.Embed(a[i]), lexicon.Embed(b[i])
		s = swap{true, i == len(a)-1, lexicon.Cosine(&x, &y), strings.ContainsFunc(a[i]+b[i], unicode.IsDigit)}
	}
	return s
}

// endAlike reports whether two items end in the same verb and object: "never use a linter", "get used to always using a linter".
func endAlike(a, b []string) bool {
	if len(a) < 2 || len(b) < 2 {
		return false
	}
	verb := words.Stem(a[len(a)-2])
	return a[len(a)-1] == b[len(b)-1] && verb == words.Stem(b[len(b)-2]) && cues.PartOfSpeech(verb) == "verb" && !words.HasHan(verb)
}

var listMarks = strings.NewReplacer(" and ", ",", " or ", ",", " nor ", ",", "、", ",", "和", ",", "或", ",")

// listMembers returns the terms of each thing that an item lists, as "no nuts, dairy or eggs" does, or nil.
func listMembers(quote string) (members [][]string) {
	for i, part := range strings.Split(listMarks.Replace(quote), ",") {
		tokens := words.Tokens(part)
		clause := slices.ContainsFunc(tokens, func(t words.Token) bool {
			speech := cues.PartOfSpeech(t.Text)
			return t.Class == words.Word && speech != "" && speech != "negative" && speech != "article"
		})
		if terms := words.Terms(part); len(terms) > 0 && (i == 0 || !clause && len(tokens) <= 4 && !cues.In(part).Has(cues.Firm|cues.Idiom)) {
			members = append(members, terms)
		}
	}
	if len(members) < 2 {
		return nil
	}
	return members
}

// touchesPart reports whether new words name some of the things that an old ban lists, and not all.
func touchesPart(n, old *profile) bool {
	named := func(member []string) bool { return words.Shared(member, n.terms) > 0 }
	return slices.ContainsFunc(old.members, named) && slices.ContainsFunc(old.members, func(member []string) bool { return !named(member) }) ||
		len(old.members) > 0 && slices.ContainsFunc(old.members[1:], named) && words.Shared(old.members[0], n.terms) < len(old.members[0])
}
