package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/words"
)

// sameWord is the cosine from which a Chinese word and an English one are taken for translations.
const sameWord = 0.7

var (
	wholeProduct = vocabulary("whole_product")
	anyPart      = vocabulary("any_part")
	motives      = vocabulary("motive")
	nameJoint    = words.Pattern(`([a-z\d])([A-Z])|[_/.-]`)
	// What is kept beside a product is no part of it.
	besideProduct = words.Pattern(`(?:^|/)(?:[Tt]ests?|__tests__|specs?|scripts?|examples?|tools|bench\w*|scratch|hack|notebooks)/|[._](?:test|spec)\.|(?:^|/)test_`)
	entryPoint    = words.Pattern(`(?:^|/)(?:cmd|bin|cli)/|(?:^|/)_*(?:main|cli)_*\.`)
)

// setting is the words that say where a ban on code holds: "for prices", "in the billing layer".
type setting struct {
	// phrases must each be borne out by one of their words.
	phrases [][]string
	// product is the word for the software as a whole, if there is one. It narrows nothing.
	product string
}

// settingOf reads the words of a clause that are left once the banned code and the files are known.
func (q *quote) settingOf(c clause, known []span) setting {
	var s setting
	var phrase []string
	endPhrase := func() {
		if len(phrase) > 0 {
			s.phrases, phrase = append(s.phrases, phrase), nil
		}
	}
	start, end := c.start, q.beforeRemark(c, known)
	if contrastCues.before(q.tokens, c.object.start) {
		start = c.object.start // "the logger rather than print"
	}
	telling := q.tellingInCode(c.span)
	for i := start; i < end; i++ {
		whole, part := wholeProduct.at(q.tokens, i), anyPart.at(q.tokens, i)
		switch {
		case q.word(i) == "to" && motives.at(q.tokens, i+1) > 0:
			i = end // "to make the build pass" narrows nothing
		case prepositions.at(q.tokens, i) > 0, outsideCues.at(q.tokens, i) > 0, slices.ContainsFunc(known, span{i, i + 1}.overlaps):
			endPhrase()
		case part > whole:
			i += part - 1
		case whole > 0:
			s.product, i = q.said(span{i, i + whole}), i+whole-1
		case !slices.Contains(telling, i):
		case q.tokens[i].Class == words.Han && len(phrase) > 0 && slices.Contains(telling, i-1) && q.tokens[i-1].Class == words.Han:
			phrase[len(phrase)-1] += q.word(i)
		default:
			phrase = append(phrase, q.saidAt(i))
		}
	}
	endPhrase()
	return s
}

// beforeRemark returns where the clause ends without a reason tacked on: "never import it, bundle size".
func (q *quote) beforeRemark(c clause, known []span) int {
	for i := c.end - 1; i > c.object.start; i-- {
		if slices.ContainsFunc(known, span{i, i + 1}.overlaps) || prepositions.at(q.tokens, i) > 0 {
			break
		}
		if q.word(i) == "," {
			return i
		}
	}
	return c.end
}

// weigh doubts a breach that the draft does not show to lie in the setting.
func (s setting) weigh(f finding, d *draft) finding {
	if len(s.phrases) == 0 && s.product == "" || len(f.places) == 0 && d.surface == edit {
		return f
	}
	path := d.pathAt(f.places)
	shown := nameJoint().ReplaceAllString(path+" "+d.text+" "+d.task.text, "$1 $2")
	for _, phrase := range s.phrases {
		if !slices.ContainsFunc(phrase, func(word string) bool { return bearsOut(shown, word) }) {
			return f.doubted("the ban may be narrower")
		}
	}
	if len(s.phrases) > 0 || bearsOut(nameJoint().ReplaceAllString(path, "$1 $2"), s.product) {
		return f
	}
	library := oneOf(lowerASCII(s.product), "lib", "library", "sdk", "crate", "driver")
	if besideProduct().MatchString(path) || library && entryPoint().MatchString(path) {
		return f.doubted(path + " may be no part of the " + s.product)
	}
	return f
}

// pathAt returns the file in which the first of the places is added.
func (d *draft) pathAt(places []span) string {
	for _, c := range d.changes {
		if c.path != "" && slices.ContainsFunc(c.added, func(l line) bool { return slices.ContainsFunc(places, l.span().overlaps) }) {
			return c.path
		}
	}
	return d.path
}

// bearsOut reports whether the text has the word or, for a Chinese one, its English.
func bearsOut(text, word string) bool {
	if !words.HasHan(word) {
		return words.Shared(words.Terms(text), words.Terms(nameJoint().ReplaceAllString(word, "$1 $2"))) > 0
	}
	if strings.Contains(text, word) {
		return true
	}
	for _, names := range lists()["part_name"] {
		chinese, english, _ := strings.Cut(names, "/")
		if strings.Contains(word, chinese) && bearsOut(text, english) {
			return true
		}
	}
	shown := lexicon.Words(text)
	return slices.ContainsFunc(lexicon.Words(word), func(said lexicon.Word) bool {
		return slices.ContainsFunc(shown, func(w lexicon.Word) bool { return lexicon.Cosine(&said.Vector, &w.Vector) >= sameWord })
	})
}
