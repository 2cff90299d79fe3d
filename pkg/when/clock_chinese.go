package when

import "github.com/heed-project/heed/internal/scan"

// pointNouns follow 点 where it counts the points of an argument.
var pointNouns = scan.NewSet("要求|建议|意见|原因|理由|注意|需要|说明|问题|内容|看法|好处|区别|总结")

// hanClock reads 下午两点半, 晚上8:30, 九点一刻 and 十点差五分.
func (p *parser) hanClock(i int) (clock, bool) {
	if p.Kind(i) != scan.Han && p.Kind(i+1) != scan.Han {
		return clock{}, false
	}
	part, j, hasPart := dayParts.At(p.Tokens, i)
	if hasPart && p.Kind(i) == scan.Word {
		return clock{}, false
	}
	hour, next, ok := p.hanCount(j)
	if !ok || hour > 24 {
		return clock{}, false
	}
	if !p.Is(next, "点") && (!p.Is(next, "时") || p.Kind(j) != scan.Digits && !hasPart) {
		c, ok := p.hourAndMinute(j)
		if !hasPart || !ok || !c.sure && p.connector(c.next, false) == c.next {
			return p.hanRangeStart(part, hour, next)
		}
		c.part = part
		return c, true
	}
	c := clock{hour: hour, part: part, exact: hour > 12 || hour == 0, next: next + 1}
	if !p.hanMinute(&c) {
		return clock{}, false
	}
	switch {
	case hasPart || c.next > next+1 && !p.Is(j, "一"):
		c.sure = !p.Is(j, "一") || !p.Is(c.next, "点", "都", "也")
	case p.Is(j, "一"): // mostly "a little"
		c.sure = c.next > next+1 && !p.Among(j-1, "早晚快慢多少")
		return c, c.sure || p.Among(j-1, "到至") && p.Among(j-2, "点半") || p.Among(c.next, "到至")
	default:
		c.sure = !p.Among(j-1, "这那有下几哪意") && !pointNouns.Starts(p.Tokens, c.next) || p.Among(c.next, "前之以后到的")
	}
	return c, c.sure
}

// hanRangeStart reads the 下午三 of 下午三到五点.
func (p *parser) hanRangeStart(part dayPart, hour, next int) (clock, bool) {
	j := p.connector(next, false)
	_, after, ok := p.hanCount(j)
	return clock{hour: hour, part: part, exact: hour > 12, next: next}, ok && j > next && p.Is(after, "点")
}

// hanMinute reads what follows 点. It reports false for a decimal such as 四点五.
func (p *parser) hanMinute(c *clock) bool {
	sign, j := 1, c.next
	if p.Is(j, "差") {
		sign = -1
	}
	j = p.Skip(j, "差", "过", "零")
	n, next, ok := p.hanCount(j)
	switch {
	case p.Is(c.next, "半"):
		c.minute, c.next = 30, c.next+1
	case p.Is(c.next, "钟", "整"):
		c.next++
	case !ok || n > 59:
	case p.Is(next, "刻") && n <= 3:
		c.minute, c.next = sign*15*n, next+1
	case n < 10 && j == c.next && len(p.At(j)) != len("05"):
		return p.Among(next, "个位人起定律直") && !p.Is(next+1, "小")
	case !p.Among(next, "个位人元块"):
		c.minute, c.next = sign*n, p.Skip(next, "分")
	}
	return true
}
