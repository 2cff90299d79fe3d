package transcript

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
)

const (
	// labelWords is the most words in a label such as "Code quality:", which says nothing by itself.
	labelWords = 3
	// leadInWords is the most words in a lead-in that is only the first half of its bullets.
	leadInWords = 8
	// headingRunes is the limit of Utterance.Heading.
	headingRunes = 1000
)

const orders = `(always|never|do not|don['’]?ts?|must|must not|avoid|prefer|forbidden|禁止|不要|不得|严禁|必须|避免)`

var (
	bareOrder     = pattern(`(?i)^\PL*` + orders + `\PL*$`)
	wholeOrder    = pattern(`(?i)^\PL*` + orders + `(\s+\S+\s+\S|\s+\pL{3}|\p{Han}{3})`)
	allBold       = pattern(`^(\*\*[^*]+\*\*|__[^_]+__)$`)
	sentenceBreak = pattern(`[\p{Ll}\d)*\x60][.!?]\s+[\p{Lu}*]|[。！？].`)
)

// title starts a section. A title that is an order in itself is a rule as well.
func (r *rules) title(text string) {
	if r.section = label(text); wholeOrder().MatchString(text) && wordCount(text) >= labelWords && !endsIn(text, ":：") {
		r.rule(text, "")
		r.section = "" // what follows explains the order, and does not complete it
	} else {
		r.Skipped["heading"]++
	}
}

// paragraph reads a paragraph or the text of a bullet. It returns what a list after it stands under, if that changes.
func (r *rules) paragraph(node ast.Node, heading string) (lead *string) {
	text := checkbox().ReplaceAllString(r.words(node), "")
	next := node.NextSibling()
	for next != nil && next.Kind() == ast.KindHTMLBlock {
		next = next.NextSibling()
	}
	opens := next != nil && (next.Kind() == ast.KindList || next.Kind() == tables.KindTable)
	bullet := node.Parent().Kind() == ast.KindListItem
	isLabel := wordCount(text) <= labelWords && (endsIn(text, ":：") || allBold().MatchString(text) && !bullet && !wholeOrder().MatchString(text))

	switch {
	case opens && (isLabel || wordCount(text) == 1 || endsIn(text, ":：") || bareOrder().MatchString(text)):
		before, last := cutLastSentence(text)
		if wordCount(last) > leadInWords {
			before = text
		} else {
			r.Skipped["lead-in"]++
		}
		r.rule(before, heading)
		if bareOrder().MatchString(heading) && !bareOrder().MatchString(last) && (bullet || heading == r.section) {
			last = heading + " " + last
		}
		return new(label(last))
	case isLabel:
		r.Skipped["label"]++
		return nil
	}
	r.rule(text, heading)
	if bullet {
		return new("") // a note under a banned thing is not banned too
	}
	return nil
}

func cutLastSentence(text string) (before, last string) {
	breaks := sentenceBreak().FindAllStringIndex(text, -1)
	if breaks == nil {
		return "", text
	}
	found := breaks[len(breaks)-1]
	marks := []rune(text[found[0]:found[1]])
	at := found[1] - len(string(marks[len(marks)-1]))
	return strings.TrimSpace(text[:at]), text[at:]
}

// label drops emphasis. One too long to be a heading is cut, since it is a rule in full as well.
func label(text string) string {
	runes := []rune(strings.TrimSpace(strings.ReplaceAll(text, "**", "")))
	return string(runes[:min(len(runes), headingRunes)])
}

// wordCount takes two Chinese characters for a word.
func wordCount(text string) int {
	han := 0
	spaced := strings.FieldsFunc(text, func(r rune) bool {
		if unicode.Is(unicode.Han, r) {
			han++
		}
		return unicode.IsSpace(r) || unspaced(r)
	})
	return len(spaced) + han/2
}
