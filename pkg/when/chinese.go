package when

import "github.com/heed-project/heed/internal/scan"

var (
	hanYears = scan.NewPhrases(map[string]int{"今年|本年": 0, "明年|来年": 1, "后年": 2, "去年": -1, "前年": -2})
	hanWeeks = scan.NewSet("周|星期|礼拜")
	hanEdges = scan.NewPhrases(map[string]edge{"月底|月末|年底|年末": lastDay, "月初|年初": early, "月中|年中": middle})
	// hanParts follow a month or a year.
	hanParts = scan.NewPhrases(map[string]edge{"底|末|月底|年底": lastDay, "初|上旬|月初|年初": early, "中旬": middle, "下旬": late})
	// notWeekdays start with a character that would name one after 周.
	notWeekdays = scan.NewSet("一定|一直|一起|一共|一律|一样|一般|一切|一下子|一次|二次|三次|四次|五次|六次|天气|天天|日程|日常")
	notWeeks    = scan.NewSet("周边|周围|周期|周转|周到|周年")
)

// splitsWord reports whether the character at i belongs to the word before it, as 下 does in 看一下周五.
func (p *parser) splitsWord(i int) bool {
	switch p.At(i) {
	case "下":
		return p.Among(i-1, "一以线楼剩留")
	case "上":
		return p.Among(i-1, "以晚早马线网路楼加赶")
	case "后":
		return p.Among(i-1, "以然之最午")
	case "前":
		return p.Among(i-1, "以之目提当")
	case "今":
		return p.Among(i-1, "如至")
	case "本":
		return p.Among(i-1, "日基成版")
	}
	return false
}

// hanCount reads a small whole number, in figures or in characters.
func (p *parser) hanCount(i int) (n, next int, ok bool) {
	if figures, ok := p.Int(i); ok {
		return figures, i + 1, len(p.At(i)) <= 2
	}
	number, ok := p.Number(i)
	return int(number.Value), number.Next, ok && p.Kind(i) == scan.Han && !number.Ordinal && number.Value < 100
}

// hanShift reads 这, 本, 下个 and 上上.
func (p *parser) hanShift(i int) (by, next int, ok bool) {
	if !p.Among(i, "这本上下") || p.splitsWord(i) {
		return 0, i, false
	}
	next = i + 1
	if p.Among(i, "上下") {
		next = p.Skip(next, p.At(i))
		if by = next - i; p.Is(i, "上") {
			by = -by
		}
	}
	return by, p.Skip(p.Skip(next, "一"), "个"), true
}

// hanWeekdayName reads the character after 周.
func (p *parser) hanWeekdayName(i int) (int, bool) {
	if notWeekdays.Starts(p.Tokens, i) {
		return 0, false
	}
	if p.Among(i, "日天") {
		return sunday, true
	}
	n, ok := p.HanDigit(i)
	if !ok && p.Touches(i) && !p.Among(i+1, "次天个点") {
		n, ok = p.Int(i)
	}
	return n, ok && n >= monday && n <= sunday && !p.Is(i, "两")
}

func (p *parser) hanWeekday(i int) (date, bool) {
	by, j, isShifted := p.hanShift(i)
	k := hanWeeks.Skip(p.Tokens, j)
	weekday, ok := p.hanWeekdayName(k)
	if k == j || !ok {
		return date{}, false
	}
	d := date{weekday: weekday, next: k + 1}
	if isShifted {
		d.fixed = (p.today + day(7*by)).inWeek(weekday).alone()
	}
	return d, true
}

func (p *parser) hanDate(i int) (date, bool) {
	if p.Kind(i) != scan.Han && p.Kind(i+1) != scan.Han {
		return date{}, false
	}
	by, j, isShifted := p.hanShift(i)
	if k := hanWeeks.Skip(p.Tokens, j); k > j {
		if p.Is(k, "末") {
			return date{fixed: p.unitAround("weekend", by), next: k + 1}, true
		}
		return date{fixed: p.unitAround("week", by), next: k}, isShifted && !notWeeks.Starts(p.Tokens, j)
	}
	switch {
	case isShifted && p.Is(j, "月"):
		year, month, _ := p.unitAround("month", by).from.date()
		return p.hanWithinMonth(date{year: year, month: month, next: j + 1}), true
	case isShifted && p.Is(j, "季") && p.Is(j+1, "度"):
		return date{fixed: p.unitAround("quarter", by), next: j + 2}, true
	}
	if part, next, ok := hanEdges.At(p.Tokens, i); ok {
		unit := "month"
		if p.Is(i, "年") {
			unit = "year"
		}
		return date{fixed: p.edgeOf(p.unitAround(unit, 0), part), next: next}, true
	}
	return p.hanCalendarDate(i)
}

// hanCalendarDate reads a year, a month and a day, of which any run may be said.
func (p *parser) hanCalendarDate(i int) (date, bool) {
	d, hasYear := p.hanYear(i)
	j := i
	if hasYear {
		j = p.Skip(d.next, "的")
	}
	if month, next, ok := p.hanCount(j); ok && p.Is(next, "月") && month >= 1 && month <= 12 && !p.Is(j, "两") && !p.Is(next+2, "次") {
		d.month, d.next = month, p.Skip(next+1, "份")
		return p.hanWithinMonth(d), true
	}
	if hasYear {
		if holiday, ok := p.holiday(j); ok {
			holiday.year = d.year
			return holiday, true
		}
		return p.hanPortion(d), true
	}
	n, next, ok := p.hanCount(i)
	// 5号线 is a line, and 三日游 a length.
	isDay := p.Is(next, "号") && !p.Among(next+1, "线楼门电房桌馆厅位口床车院码店文") && !p.Among(i-1, "路街巷弄") ||
		p.Is(next, "日") && !p.Among(next+1, "游内三元") && (n > 10 || p.Kind(i) == scan.Digits)
	return date{day: n, next: next + 1}, ok && isDay && n >= 1 && n <= 31 && !p.Is(i, "两")
}

func (p *parser) hanYear(i int) (date, bool) {
	if ahead, next, ok := hanYears.At(p.Tokens, i); ok && !p.splitsWord(i) {
		return date{year: p.today.year() + ahead, next: next}, true
	}
	year, _ := p.Int(i)
	next, digits := i+1, len(p.At(i))
	if p.Kind(i) == scan.Han {
		for next, digits = i, 0; digits < 4; next, digits = next+1, digits+1 {
			digit, ok := p.HanDigit(next)
			if !ok {
				break
			}
			year = year*10 + digit
		}
	}
	if !p.Is(next, "年") || p.Kind(i) == scan.Word || p.Kind(i) == scan.Mark {
		return date{}, false
	}
	// Two digits are a length, as in 20年, unless they start with zero or a month follows.
	if _, after, ok := p.hanCount(next + 1); digits == 2 && (year < 10 || ok && p.Is(after, "月")) {
		year = p.fullYear(year)
	}
	if year < 1900 || year >= 2200 {
		return date{}, false
	}
	return date{year: year, next: next + 1}, true
}

func (p *parser) hanWithinMonth(d date) date {
	n, next, ok := p.hanCount(p.Skip(d.next, "的"))
	marked := p.Among(next, "日号")
	if ok && n >= 1 && n <= 31 && (marked || p.Kind(next) != scan.Han && p.closes(next) || p.Among(next, "到至前之以起那的")) {
		d.day, d.next = n, p.Skip(next, "日", "号")
		return d
	}
	return p.hanPortion(d)
}

// hanPortion reads the 底 of 三月底, or the 第二周 of 2026年第二周.
func (p *parser) hanPortion(d date) date {
	j := p.Skip(d.next, "的")
	if part, next, ok := hanParts.At(p.Tokens, j); ok {
		d.next = next
		return p.narrow(d, func(s span) span { return p.edgeOf(s, part) })
	}
	n, ok := p.Number(j)
	if p.Is(j, "最") && p.Is(j+1, "后") && p.Is(j+2, "一") {
		n, ok = scan.Number{Value: -1, Ordinal: true, Next: j + 3}, true
	}
	unit, next, isUnit := hanCounted.At(p.Tokens, p.Skip(n.Next, "个"))
	if !ok || !n.Ordinal || !isUnit {
		return d
	}
	pick := func(s span) span { return nth(s, int(n.Value), unit) }
	if weekday, ok := p.hanWeekdayName(next); ok && unit == "week" {
		pick, next = func(s span) span { return s.nthWeekday(int(n.Value), weekday) }, next+1
	}
	d.next = next
	return p.narrow(d, pick)
}

var hanCounted = scan.NewPhrases(map[string]string{"天": "day", "周|星期|礼拜": "week", "周末": "weekend", "月": "month", "季度": "quarter"})
