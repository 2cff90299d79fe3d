package when

import "github.com/heed-project/heed/internal/scan"

// Where countries differ, a holiday has the date of the United States, or of China if it is
// named in Chinese.
var holidays = scan.NewPhrases(map[string]func(year int) span{
	"new year|new years|new year day|new years day|元旦":                 onDay(1, 1),
	"valentine day|valentines day|valentines|情人节":                      onDay(2, 14),
	"international women day|妇女节":                                      onDay(3, 8),
	"st patrick day|st. patrick day|st patricks day|saint patrick day": onDay(3, 17),
	"april fools|april fools day|april fool day|愚人节":                   onDay(4, 1),
	"earth day": onDay(4, 22),
	"may day|workers day|workers' day|劳动节|五一|五一节": onDay(5, 1),
	"儿童节":                              onDay(6, 1),
	"juneteenth":                       onDay(6, 19),
	"canada day":                       onDay(7, 1),
	"independence day":                 onDay(7, 4),
	"bastille day":                     onDay(7, 14),
	"教师节":                              onDay(9, 10),
	"国庆|国庆节":                           onDay(10, 1),
	"halloween|万圣节":                    onDay(10, 31),
	"veterans day|remembrance day|双十一": onDay(11, 11),
	"christmas eve|xmas eve|平安夜":       onDay(12, 24),
	"christmas|christmas day|xmas|圣诞|圣诞节": onDay(12, 25),
	"boxing day": onDay(12, 26),
	"new year eve|new years eve|nye|跨年夜": onDay(12, 31),

	"mlk day|martin luther king day":    onWeekday(1, 3, monday),
	"presidents day|presidents' day":    onWeekday(2, 3, monday),
	"mother day|mothers day|母亲节":        onWeekday(5, 2, sunday),
	"memorial day":                      onWeekday(5, -1, monday),
	"father day|fathers day|父亲节":        onWeekday(6, 3, sunday),
	"labor day|labour day":              onWeekday(9, 1, monday),
	"thanksgiving|thanksgiving day|感恩节": thanksgiving,
	"black friday":                      daysAfter(thanksgiving, 1),
	"cyber monday":                      daysAfter(thanksgiving, 4),

	"ash wednesday": daysAfter(easter, -46),
	"good friday":   daysAfter(easter, -2),
	"easter|easter sunday|easter day|复活节": easter,
	"easter monday": daysAfter(easter, 1),
	"pentecost":     daysAfter(easter, 49),

	"除夕|大年三十": daysAfter(lunar(springFestivals), -1),
	"chinese new year|lunar new year|spring festival|春节|大年初一": lunar(springFestivals),
	"lantern festival|元宵节":                                    daysAfter(lunar(springFestivals), 14),
	"qingming|清明节":                                            qingming,
	"dragon boat festival|端午|端午节":                             lunar(dragonBoatFestivals),
	"mid-autumn festival|中秋|中秋节":                              lunar(midAutumnFestivals),
})

var thanksgiving = onWeekday(11, 4, thursday)

func (p *parser) holiday(i int) (date, bool) {
	moved, j, isShifted := shifts.At(p.Tokens, i)
	yearly, next, ok := holidays.At(p.Tokens, j)
	if !ok || p.Is(j-1, "a", "happy", "merry") || p.Is(next, "egg", "eggs", "tree", "树") {
		return date{}, false
	}
	d := date{yearly: yearly, next: next}
	if p.Is(next, "weekend") {
		// The nearest weekend: the one before for a Monday or a Tuesday.
		d = p.narrow(d, func(s span) span {
			if s.empty() {
				return s
			}
			return (s.from - 2).weekend()
		})
		d.next++
	}
	if p.withYear(&d); isShifted {
		d = p.shiftAnnual(d, moved)
	}
	return d, true
}

func onDay(month, dayOfMonth int) func(int) span {
	return func(year int) span { return calendarDay(year, month, dayOfMonth) }
}

func onWeekday(month, n, weekday int) func(int) span {
	return func(year int) span { return monthsFrom(year, month, 1).nthWeekday(n, weekday) }
}

func daysAfter(holiday func(int) span, days day) func(int) span {
	return func(year int) span {
		s := holiday(year)
		return span{s.from + days, s.until + days}
	}
}

// easter is the Sunday after the paschal full moon of the Gregorian calendar.
func easter(year int) span {
	golden, century := year%19, year/100
	moon := (19*golden + century - century/4 - (8*century+13)/25 + 15) % 30
	if moon == 29 || moon == 28 && golden > 10 {
		moon--
	}
	return dayOf(year, 3, 22+moon).onOrAfter(sunday).alone()
}

// qingming follows the sun. The formula holds for this century.
func qingming(year int) span {
	if year < 2000 || year > 2099 {
		return span{}
	}
	y := year - 2000
	return calendarDay(year, 4, int(float64(y)*0.2422+4.81)-y/4)
}

// lunar looks a festival up, since the Chinese calendar follows no simple rule.
func lunar(dates []int16) func(int) span {
	return func(year int) span {
		if year < firstLunarYear || year >= firstLunarYear+len(dates) {
			return span{}
		}
		monthAndDay := int(dates[year-firstLunarYear])
		return calendarDay(year, monthAndDay/100, monthAndDay%100)
	}
}

const firstLunarYear = 2015

// Month and day, from 2015 to 2054.
var (
	springFestivals = []int16{
		219, 208, 128, 216, 205, 125, 212, 201, 122, 210, 129, 217, 206, 126, 213, 203, 123, 211, 131, 219,
		208, 128, 215, 204, 124, 212, 201, 122, 210, 130, 217, 206, 126, 214, 202, 123, 211, 201, 219, 208,
	}
	dragonBoatFestivals = []int16{
		620, 609, 530, 618, 607, 625, 614, 603, 622, 610, 531, 619, 609, 528, 616, 605, 624, 612, 601, 620,
		610, 530, 618, 607, 527, 614, 603, 622, 611, 531, 619, 608, 529, 615, 604, 623, 613, 601, 620, 610,
	}
	midAutumnFestivals = []int16{
		927, 915, 1004, 924, 913, 1001, 921, 910, 929, 917, 1006, 925, 915, 1003, 922, 912, 1001, 919, 908, 927,
		916, 1004, 924, 913, 1002, 920, 910, 928, 917, 1005, 925, 915, 1004, 922, 911, 930, 919, 907, 926, 916,
	}
)
