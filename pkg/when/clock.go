package when

import "github.com/heed-project/heed/internal/scan"

// dayPart settles which half of the day an hour is in.
type dayPart uint8

const (
	morning dayPart = iota + 1
	midday
	afternoon
	evening
	night
)

var dayParts = scan.NewPhrases(map[string]dayPart{
	"morning|mornings|in the morning|早上|早晨|上午|清晨|凌晨|一早": morning,
	"lunchtime|中午": midday,
	"afternoon|afternoons|in the afternoon|下午|午后|傍晚": afternoon,
	"evening|evenings|in the evening":                evening,
	"night|nights|at night|晚上|晚间|夜里|夜间|半夜|深夜":        night,
})

var meridiems = scan.NewPhrases(map[string]dayPart{"am|a.m|a.m.": morning, "pm|p.m|p.m.": afternoon})

var oclock = scan.NewSet(`oclock|o clock|o' clock|o"clock`)

var namedHours = scan.NewPhrases(map[string]int{"noon|midday|12 noon|twelve noon|正午": 12, "midnight|12 midnight|午夜": 24})

// clock is a time of day as said.
type clock struct {
	hour, minute int // minute is negative in "quarter to five"
	part         dayPart
	exact        bool // on the 24-hour clock
	sure         bool // more than a bare number
	next         int
}

func (c clock) open() bool { return c.part == 0 && !c.exact }

func (c clock) minutes() int {
	hour := c.hour
	switch {
	case c.exact:
	case c.part == morning:
		hour %= 12
	case c.part == afternoon:
		hour = hour%12 + 12
	case c.part == evening, c.part == night && hour >= 5:
		hour += 12
	case c.part == night:
	case hour <= 6:
		hour += 12
	}
	minutes := hour*60 + c.minute
	if minutes == minutesPerDay {
		return minutes
	}
	return (minutes + minutesPerDay) % minutesPerDay
}

func (p *parser) startsClock(i int) bool {
	c, ok := p.clock(i)
	return ok && c.sure
}

func (p *parser) clock(i int) (clock, bool) {
	if c, ok := p.hanClock(i); ok {
		return c, true
	}
	if part, j, ok := dayParts.At(p.Tokens, i); ok && j == i+1 && p.Kind(j) == scan.Digits && !p.Is(i, "night", "nights") { // "evening 6:30"
		c, ok := p.clock(j)
		if c.part == 0 {
			c.part = part
		}
		c.sure = ok && (c.sure || c.hour <= 12 && p.closes(c.next))
		return c, c.sure
	}
	c, ok := p.pastOrTo(i)
	if !ok {
		if c, ok = p.hourAndMinute(i); !ok {
			return clock{}, false
		}
	}
	if next := oclock.Skip(p.Tokens, c.next); next > c.next {
		c.sure, c.next = true, next
	}
	if part, next, ok := meridiems.At(p.Tokens, c.next); ok && !p.Is(next, "i") {
		c.part, c.sure, c.next = part, true, next
		c.exact = c.hour > 12
	}
	if part, next, ok := dayParts.At(p.Tokens, c.next); ok && p.Is(c.next, "in", "at") {
		if c.part == 0 {
			c.part = part
		}
		c.sure, c.next = c.sure || c.hour <= 12, next
	}
	return c, true
}

// pastOrTo reads "half past six", "quarter to 5" and "ten minutes after noon".
func (p *parser) pastOrTo(i int) (clock, bool) {
	j := p.Skip(i, "a")
	minute, next, named := 15, j+1, true
	if p.Is(j, "half") {
		minute = 30
	} else if !p.Is(j, "quarter") {
		n, ok := p.Number(i)
		if !ok || n.Value < 1 || n.Value > 29 || n.Ordinal {
			return clock{}, false
		}
		minute, next = int(n.Value), p.Skip(n.Next, "minutes", "mins")
		named = next > n.Next
	}
	if !p.Is(next, "past", "after", "to", "till") {
		return clock{}, false
	}
	c, ok := p.hourAndMinute(next + 1)
	if !ok || c.minute != 0 || c.hour > 12 && !c.sure || !p.closes(c.next) && !p.Is(c.next, "am", "pm", "oclock") {
		return clock{}, false
	}
	c.minute, c.sure = minute, true
	if p.Is(next, "to", "till") {
		c.minute = -minute
	}
	// "ten to six" is a time, but "five to ten" and "from ten to six" are ranges.
	spoken := p.Kind(i) == scan.Word && minute%5 == 0 && minute > c.hour && !p.Is(i-1, "from")
	return c, named || p.Is(next, "past") || spoken
}

func (p *parser) hourAndMinute(i int) (clock, bool) {
	if hour, next, ok := namedHours.At(p.Tokens, i); ok {
		return clock{hour: hour, exact: true, sure: true, next: next}, true
	}
	if n, ok := p.Small(i); ok {
		c := clock{hour: int(n.Value), next: n.Next}
		j := p.Skip(p.Skip(n.Next, "-"), "oh")
		if m, ok := p.Small(j); ok && !m.Ordinal && m.Value < 60 && (m.Value > 12 || p.Is(j-1, "oh") || m.Value == 10 && j == n.Next) {
			c.minute, c.next = int(m.Value), m.Next
		}
		return c, !n.Ordinal && c.hour >= 1 && c.hour <= 12
	}
	hour, ok := p.Int(i)
	if !ok {
		return clock{}, false
	}
	c := clock{hour: hour, next: i + 1}
	minute, hasMinute := p.Int(i + 2)
	switch hasMinute = hasMinute && len(p.At(i+2)) == 2; {
	case hasMinute && p.Joins(i+1, ":"):
		c.minute, c.sure, c.next = minute, true, i+3
		if p.Joins(c.next, ":") && len(p.At(c.next+1)) == 2 {
			c.next += 2
		}
	case hasMinute && p.Joins(i+1, ".") && (meridiems.Starts(p.Tokens, i+3) || minute%15 == 0 && minute > 0):
		c.minute, c.next = minute, i+3
	case hour >= 100 && hour < 1300 && meridiems.Starts(p.Tokens, i+1):
		c.hour, c.minute = hour/100, hour%100
	case len(p.At(i)) > 2:
		return clock{}, false
	}
	c.exact = c.hour > 12 || p.At(i)[0] == '0'
	return c, c.minute < 60 && c.hour*60+c.minute <= minutesPerDay
}
