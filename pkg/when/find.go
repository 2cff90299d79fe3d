package when

import (
	"strings"
	"time"

	"github.com/heed-project/heed/internal/scan"
)

// parser holds one text. Each rule takes a token index and reads a bounded number of tokens,
// which keeps Find linear.
type parser struct {
	scan.Tokens
	text  string
	now   time.Time
	today day

	previous    Expr // the last one found
	previousEnd int  // the token after it
}

// Find returns the expressions of time in a text, in order and not overlapping. They are resolved
// against now, whose Location is the speaker's zone.
func Find(text string, now time.Time) []Expr {
	p := newParser(text, now)
	return p.find(p.opens)
}

func newParser(text string, now time.Time) *parser {
	return &parser{Tokens: scan.Split(text), text: text, now: now, today: dayOf(now.Date())}
}

func (p *parser) find(canOpen func(i int) bool) []Expr {
	var found []Expr
	for i := 0; i < len(p.Tokens); {
		if !canOpen(i) || i > p.previousEnd && p.glued(i) {
			i++
			continue
		}
		e, next, ok := p.expr(i)
		if !ok || p.runsOn(next) {
			n, _ := p.Number(i) // the tail of a numeral opens nothing
			i = max(i+1, n.Next)
			continue
		}
		e.Start, e.End = p.Tokens[i].Start, p.Tokens[next-1].End
		found, i = append(found, e), next
		p.previous, p.previousEnd = e, next
	}
	return found
}

func (p *parser) expr(i int) (Expr, int, bool) {
	if e, next, ok := p.recurrence(i); ok {
		return e, next, true
	}
	if e, next, ok := p.dated(i); ok {
		return e, next, true
	}
	return p.duration(i)
}

// glued reports whether token i continues a name, a title, a path, a version or a price.
func (p *parser) glued(i int) bool {
	if p.Kind(i) == scan.Han {
		return p.Is(i-1, "第", "《")
	}
	if !p.Touches(i) {
		return false
	}
	switch p.At(i - 1) {
	case "$", "€", "£", "¥", "#", "_", "/", "\\", "第":
		return true
	case ".", ":", ",", "-":
		if p.Kind(i) != scan.Digits || !p.Touches(i-1) {
			return false
		}
		if p.Kind(i-2) == scan.Digits {
			return !p.Is(i-1, "-") || p.Joins(i-3, "-", ".")
		}
		return p.Kind(i-2) == scan.Word && (p.Is(i-1, ".", "-") || p.Joins(i-3, "."))
	}
	return p.latin(i - 1)
}

// runsOn reports whether the text before token i is only the start of a name or a number.
func (p *parser) runsOn(i int) bool {
	if !p.Touches(i) || !p.latin(i-1) {
		return false
	}
	if p.Joins(i, ".") {
		return p.Kind(i-1) == scan.Digits && p.latin(i+1) || p.Is(i+1, "md", "txt", "go", "py", "js", "ts", "json", "com", "csv")
	}
	return p.latin(i) || p.Is(i, "_", "%")
}

func (p *parser) latin(i int) bool { return p.Kind(i) == scan.Word || p.Kind(i) == scan.Digits }

var functionWords = scan.NewSet(`and|or|but|so|then|if|unless|because|since|as|at|on|in|to|for|from|by|until|till|through|thru|with|
	is|was|works|would|will|should|please|pls|thanks|instead|only|too|though|latest|sharp|onwards|onward|inclusive|i|im|ill|we|you|
	he|she|it|they|the|my|our|when|that|this|next|every|each|not|no|now|ok|okay|sounds|anymore|again|either|ever|there|here|
	today|tomorrow|tonight|daily|weekdays|weekends|before|after|except|without`)

// closes reports whether a phrase can end before token i, so that a number there counts nothing.
func (p *parser) closes(i int) bool {
	switch p.Kind(i) {
	case scan.Word:
		_, _, isWeekday := weekdays.At(p.Tokens, i)
		return isWeekday || functionWords.Starts(p.Tokens, i)
	case scan.Digits:
		return false
	case scan.Mark:
		return !p.Is(i, "%", "+", "€", "$", "°") && (!p.Joins(i, ".", ",", ":", "/") || p.Kind(i+1) != scan.Digits)
	}
	return true
}

// clause gives the tokens within reach of token i that no punctuation parts from it.
func (p *parser) clause(i, reach int) (first, next int) {
	parts := func(j int) bool {
		return p.Kind(j) == 0 || p.Is(j, ",", ".", ";", "!", "?", "\n", "，", "。", "；", "！", "？")
	}
	for first = i; first > i-reach && !parts(first-1); {
		first--
	}
	for next = i; next < i+reach && !parts(next); {
		next++
	}
	return first, next
}

// Every expression starts with a number or a time word, or with a few small words before one.
var (
	timeWords = scan.NewSet(strings.Join([]string{
		namedDays.List(), weekdays.List(), months.List(), holidays.List(), dayParts.List(), namedHours.List(), daySets.List(),
		periodic.List(), yearWords.List(), hanYears.List(), hanEdges.List(), presentWords.List(), units.List(),
		"half|半|quarter|couple|weekend|spring|summer|autumn|fall|winter|q|once|twice|季度",
	}, "|"))
	smallWords = scan.NewSet(strings.Join([]string{
		leads.List(), shifts.List(), edges.List(), everyWords.List(), spanLeads.List(),
		"the|a|an|final|calendar|single|business|working|full|whole|上|下|本|个|到",
	}, "|"))
)

// opens spares most tokens a run through the whole grammar.
func (p *parser) opens(i int) bool {
	for range 8 {
		if _, isNumber := p.Number(i); isNumber || p.Kind(i) == scan.Digits || timeWords.Starts(p.Tokens, i) {
			return true
		}
		next := smallWords.Skip(p.Tokens, i)
		if next == i {
			break
		}
		i = next
	}
	return false
}
