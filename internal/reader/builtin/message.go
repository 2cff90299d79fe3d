package builtin

import (
	"slices"
	"sort"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/internal/zone"
)

// Message is an utterance prepared for the models. Training builds the same, so both see one set of features.
type Message struct {
	reader.Input
	Units []Unit
	// aside is what is not the person's words, or not in a language that the models know.
	aside    []contracts.Cut
	now      time.Time
	source   model.Feature
	question string // what the assistant asked or proposed just before
	asked    []model.Feature
	judged   map[Range]verdict
}

// Unit is a word, a Chinese character or a quoted literal, with what lies between it and the one before.
type Unit struct {
	Start, End int
	// Opens is set on the first unit of a sentence.
	Opens bool
	// Parted is set where punctuation or a joining word comes before it.
	Parted bool

	text             string
	han              bool
	word, stem, kind model.Feature // kind is a value's type, or else the word's shape
	part             model.Feature // its part of speech, or else its kind
	lexeme           model.Feature // for Chinese, the known word that it is part of
	inValue          bool          // it continues a value
	gap              model.Feature
	cues             cues.Set
	vector           *lexicon.Word
	sentence         Range
}

// Range is the units from one up to another.
type Range struct{ From, To int }

// Prepare cuts an utterance into units.
func Prepare(in reader.Input) *Message {
	said := in.Utterance
	m := &Message{Input: in, now: zone.In(said.SaidAt, said.Zone), source: model.Hash(string(said.Channel)), judged: map[Range]verdict{}}
	if said.Channel != contracts.ChannelVoice && said.Channel != contracts.ChannelFile {
		m.source = 0
	}
	own, tokens, aside := setAside(said.Text)
	m.aside = aside
	m.cut(own, tokens)
	known := lexicon.Words(own)
	for i, next := 0, 0; i < len(m.Units); i++ {
		u := &m.Units[i]
		for next < len(known) && known[next].End <= u.Start {
			next++
		}
		if u.lexeme = u.stem; next < len(known) && known[next].Start <= u.Start && u.End <= known[next].End {
			if u.vector = &known[next]; u.han {
				u.lexeme = model.Hash(known[next].Text)
			}
		}
	}
	if prompting := in.Prompting(); prompting != nil {
		m.question = lastQuestion(prompting.Utterance.Text)
		for _, token := range words.Tokens(m.question) {
			m.asked = append(m.asked, model.Hash(token.Text))
		}
	}
	return m
}

// lastQuestion returns the last question in a turn, with the sentence before where that holds the proposal.
func lastQuestion(text string) string {
	const longest = 400
	if len(text) > 8*longest {
		text = strings.ToValidUTF8(text[len(text)-8*longest:], "")
	}
	sentences := words.Sentences(words.Tokens(text))
	for i, sentence := range slices.Backward(sentences) {
		start, end := sentence[0].Start, sentence[len(sentence)-1].End
		if !strings.ContainsAny(text[start:end], "?？") {
			continue
		}
		if i > 0 && len(words.Terms(text[start:end])) < 2 {
			start = sentences[i-1][0].Start
		}
		if end-start <= longest {
			return strings.TrimSpace(text[start:end])
		}
	}
	return ""
}

// Within returns the units that start in a stretch of the text.
func (m *Message) Within(start, end int) Range {
	at := func(offset int) int {
		return sort.Search(len(m.Units), func(i int) bool { return m.Units[i].Start >= offset })
	}
	return Range{at(start), at(end)}
}

// Stretch returns the bytes of some units, with the signs and brackets that cling to them.
func (m *Message) Stretch(r Range) (start, end int) {
	text := m.Utterance.Text
	start, end = m.Units[r.From].Start, m.Units[r.To-1].End
	floor, ceiling := 0, len(text)
	if r.From > 0 {
		floor = m.Units[r.From-1].End
	}
	if r.To < len(m.Units) {
		ceiling = m.Units[r.To].Start
	}
	clings := func(c rune) bool {
		return !unicode.IsSpace(c) && !unicode.IsLetter(c) && !strings.ContainsRune(",;:!?，。、；：！？…—", c)
	}
	if before := strings.TrimRightFunc(text[floor:start], clings); before != "" || floor == 0 {
		start = floor + len(before)
	}
	tail := text[end:ceiling]
	tail = strings.TrimRight(tail[:len(tail)-len(strings.TrimLeftFunc(tail, clings))], ".")
	// An operator that ends the message is a word: "never select *", "=== rather than ==".
	if rest := strings.TrimSpace(text[end:]); r.To == len(m.Units) && tail == "" && rest != "" && strings.Trim(rest, "*=<>&|+") == "" {
		tail = strings.TrimRightFunc(text[end:], unicode.IsSpace)
	}
	if end+len(tail) < ceiling || r.To == len(m.Units) || !strings.ContainsAny(tail, "(（[“「") {
		end += len(tail)
	}
	return start, end
}

// Words returns the text of some units.
func (m *Message) Words(r Range) string {
	start, end := m.Stretch(r)
	return m.Utterance.Text[start:end]
}

var noUnit Unit

// unit returns a blank for a place outside a range.
func (m *Message) unit(i int, r Range) *Unit {
	if i < r.From || i >= r.To {
		return &noUnit
	}
	return &m.Units[i]
}

func (m *Message) cuesOf(r Range) (all cues.Set) {
	for i := r.From; i < r.To; i++ {
		all |= m.Units[i].cues
	}
	return all
}

// closing returns the punctuation that follows some units.
func (m *Message) closing(r Range) model.Feature {
	rest := strings.TrimLeft(m.Utterance.Text[m.Units[r.To-1].End:], " ")
	if mark, _ := utf8.DecodeRuneInString(rest); unicode.IsPunct(mark) {
		return model.Feature(mark)
	}
	return model.Bit(rest == "")
}

func (m *Message) clauseBefore(i int) Range {
	from := i - 1
	for from > i-contextUnits && !m.Units[from].Parted && !m.Units[from].Opens {
		from--
	}
	return Range{from, i}
}

func (m *Message) clauseFrom(i int) Range {
	to := i + 1
	for to < min(i+contextUnits, len(m.Units)) && !m.Units[to].Parted && !m.Units[to].Opens {
		to++
	}
	return Range{i, to}
}

// clauseWithin returns the first clause of some units.
func (m *Message) clauseWithin(r Range) Range {
	return Range{r.From, min(m.clauseFrom(r.From).To, r.To)}
}
