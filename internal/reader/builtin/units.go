package builtin

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/words"
)

// joiners belong to neither side of a cut.
var joiners = map[string]bool{"and": true, "but": true, "also": true, "plus": true, "oh": true, "so": true, "btw": true, "um": true, "uh": true}

func (m *Message) cut(text string, tokens []words.Token) {
	values := value.Find(text, m.now)
	// A message that is all one quotation has nobody else to be quoting.
	if len(values) == 1 && literalName(values[0].Literal) == longQuote && len(values[0].Text) == len(strings.TrimSpace(text)) {
		values = value.Find(strings.Replace(text, values[0].Text, blankEnds(values[0]), 1), m.now)
	}
	marks := cues.Mark(tokens)
	m.Units = make([]Unit, 0, len(tokens))
	next := Unit{Opens: true}
	for i := 0; i < len(tokens); i++ {
		token := tokens[i]
		for len(values) > 0 && values[0].Start+len(values[0].Text) <= token.Start {
			values = values[1:]
		}
		valued := len(values) > 0 && values[0].Start < token.End
		switch {
		case valued && values[0].Kind == contracts.ValueLiteral:
			next.text, next.Start, next.End = literalName(values[0].Literal), token.Start, values[0].Start+len(values[0].Text)
			for i+1 < len(tokens) && tokens[i+1].Start < next.End {
				i++
			}
			next.kind = model.Hash(next.text)
		case !token.IsWord() || joiners[token.Text] && !valued:
			next.gap, next.Parted = next.gap.With(model.Hash(token.Text)), true
			next.Opens = next.Opens || words.EndsSentence(tokens, i) && !valued
			continue
		default:
			next.text, next.Start, next.End, next.han, next.cues = token.Text, token.Start, token.End, token.Class == words.Han, marks[i]
			if token.Class == words.Number {
				next.text = "0"
			}
			if next.kind = shapeOf(text[token.Start:token.End], token.Class); valued {
				next.kind = model.Hash(string(values[0].Kind))
				next.inValue = len(m.Units) > 0 && m.Units[len(m.Units)-1].End > values[0].Start
			}
		}
		if n := len(m.Units); n > 0 && !next.Parted && next.han && m.Units[n-1].han && m.Units[n-1].End < next.Start {
			next.gap, next.Parted = model.Hash(" "), true // in Chinese a space is a comma
		}
		next.word, next.stem = model.Hash(next.text), model.Hash(next.text[:min(len(next.text), 5)])
		next.part = next.kind
		if part := cues.PartOfSpeech(next.text); part != "" && (!valued || next.text == "until" || next.text == "from") {
			next.part = model.Hash(part)
		}
		m.Units = append(m.Units, next)
		// A quoted sentence brings its full stop with it.
		next = Unit{Opens: next.text == longQuote && endsSentence(text[next.Start:next.End])}
	}
	for from, i := 0, 1; i <= len(m.Units); i++ {
		if i == len(m.Units) || m.Units[i].Opens {
			for j := from; j < i; j++ {
				m.Units[j].sentence = Range{from, i}
			}
			from = i
		}
	}
}

const longQuote = "<quotation>"

func literalName(literal string) string {
	if strings.Count(literal, " ") >= 4 || words.HasHan(literal) && utf8.RuneCountInString(literal) > 9 {
		return longQuote
	}
	return "<literal>"
}

// blankEnds returns a quotation with spaces for its marks.
func blankEnds(quotation contracts.Value) string {
	open, shut, _ := strings.Cut(quotation.Text, quotation.Literal)
	return strings.Repeat(" ", len(open)) + quotation.Literal + strings.Repeat(" ", len(shut))
}

func endsSentence(quotation string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(quotation, "\"'”’」`"))
	return strings.ContainsRune(".!?。！？", last)
}

// The shapes of a word. Those below are the classes of other tokens, and those above are hashes of a value's type.
const (
	shapeCode = iota + 10
	shapeUpper
	shapeName
	lastShape
)

func shapeOf(word string, class words.Class) model.Feature {
	first, _ := utf8.DecodeRuneInString(word)
	switch {
	case class != words.Word:
		return model.Feature(class)
	case strings.ContainsAny(word, "._0123456789"):
		return shapeCode
	case len(word) > 1 && word == strings.ToUpper(word):
		return shapeUpper
	case unicode.IsUpper(first):
		return shapeName
	}
	return lastShape
}
