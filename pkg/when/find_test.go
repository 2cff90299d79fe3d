package when_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/heed-project/heed/pkg/when"
)

// wednesday is 4 March 2026 in New York, where clocks go forward on the 8th and back on 1 November.
func wednesday(t testing.TB) time.Time {
	return time.Date(2026, time.March, 4, 10, 0, 0, 0, zone(t, "America/New_York"))
}

func zone(t testing.TB, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return location
}

func stamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return strings.TrimPrefix(strings.TrimSuffix(t.Format("2006-01-02T15:04"), "T00:00"), "2026-")
}

// describe leaves out the year 2026, midnights and MissingYear.
func describe(e when.Expr) string {
	var parts []string
	if e.Kind == when.Recurrence {
		parts = append(parts, "every")
	}
	if e.Length > 0 {
		parts = append(parts, strings.Replace(e.Length.String(), "h0m0s", "h", 1))
	}
	for _, weekday := range e.Weekdays {
		parts = append(parts, weekday.String()[:2])
	}
	if !e.From.IsZero() || !e.Until.IsZero() {
		parts = append(parts, stamp(e.From)+".."+stamp(e.Until))
	}
	if e.HasClock {
		parts = append(parts, fmt.Sprintf("%d:%02d", e.Minutes/60, e.Minutes%60))
	}
	if e.EndMinutes > 0 {
		parts = append(parts, fmt.Sprintf("to %d:%02d", e.EndMinutes/60, e.EndMinutes%60))
	}
	for _, issue := range e.Issues {
		if name, ok := map[when.Issue]string{when.WeekdayMismatch: "mismatch", when.SkippedHour: "skipped", when.DoubledHour: "doubled"}[issue]; ok {
			parts = append(parts, name)
		}
	}
	return strings.Join(parts, " ")
}

// check takes lines of "text => meaning; meaning". Brackets mark each expression that is not the whole text.
func check(t *testing.T, table string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(table)) {
		marked, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		text := strings.NewReplacer("[", "", "]", "").Replace(marked)
		var meanings []string
		got, done := "", 0
		for _, e := range when.Find(text, wednesday(t)) {
			got, done = got+text[done:e.Start]+"["+text[e.Start:e.End]+"]", e.End
			meanings = append(meanings, describe(e))
		}
		if text == marked && want != "" {
			marked = "[" + text + "]"
		}
		if got += text[done:]; got != marked || strings.Join(meanings, "; ") != want {
			t.Errorf("got  %s => %s\nwant %s => %s", got, strings.Join(meanings, "; "), marked, want)
		}
	}
}

func TestDays(t *testing.T) {
	check(t, `
		no spice [tonight] => 03-04..03-05
		the day after tomorrow => 03-06..03-07
		[Saturday's] lunch => 03-07..03-08
		next thursday => 03-12..03-13
		this past monday => 03-02..03-03
		Tuesday next week => 03-10..03-11
		next week on thurs => 03-12..03-13
		on sat => 03-07..03-08
		the 23rd => 03-23..03-24
		the 2nd => 04-02..04-03
		6th of this month => 03-06..03-07
		aug 17 => 08-17..08-18
		february 3rd => 2027-02-03..2027-02-04
		the twenty-first of october, 2031 => 2031-10-21..2031-10-22
		9 Nov '27 => 2027-11-09..2027-11-10
		2027-06-08 => 2027-06-08..2027-06-09
		2027/jul/09 => 2027-07-09..2027-07-10
		on 6/8 => 06-08..06-09
		18.7.2026 => 07-18..07-19
		in ten days => 03-14..03-15
		in 4 business days => 03-10..03-11
		a week from friday => 03-13..03-14
		six weeks ago => 01-21..01-22
		the last friday of the month => 03-27..03-28
		大后天 => 03-07..03-08
		下个星期二 => 03-10..03-11
		看一下[周五]的票 => 03-06..03-07
		[这周]一定要交 => 03-02..03-09
		[下周]天气怎么样 => 03-09..03-16
		二零二七年五月六号 => 2027-05-06..2027-05-07
		下个月8号 => 04-08..04-09
		十天后 => 03-14..03-15
		meet [下週四] ok => 03-12..03-13`)
}

func TestPeriodsAndRanges(t *testing.T) {
	check(t, `
		this weekend => 03-07..03-09
		the month after next => 05-01..06-01
		in may => 05-01..06-01
		rest of the week => 03-04..03-09
		the week of march 11 => 03-09..03-16
		for [the rest of the day] => 03-04..03-05
		本周内 => 03-02..03-09
		mid-june => 06-11..06-21
		this summer => 06-01..09-01
		Q4 2027 => 2027-10-01..2028-01-01
		week 12 of 2028 => 2028-03-20..2028-03-27
		july 6-9 => 07-06..07-10
		between the 8th and the 11th of may => 05-08..05-12
		from march 1 to march 20 => 03-01..03-21
		dec 28 to jan 2 => 12-28..2027-01-03
		from now until friday => 03-04..03-07
		thursday through sunday => 03-05..03-09
		friday 5pm to sunday 9am => 03-06T17:00..03-08T09:00 17:00 to 9:00
		4月28日到5月3日 => 04-28..05-04
		六月三号至七号 => 06-03..06-08
		五月下旬 => 05-21..06-01
		明年第二季度 => 2027-04-01..2027-07-01`)
}

func TestOpenSides(t *testing.T) {
	check(t, `
		vegan [until friday], ok? => ..03-07
		before friday => ..03-06
		after friday => 03-07..
		no later than the 20th => ..03-21
		by end of month => ..04-01
		starting next month => 04-01..
		until after easter => ..04-06
		since monday => 03-02..
		from now on => 03-04..
		by 5pm friday => ..03-06T17:00 17:00
		by midnight tomorrow => ..03-06 24:00
		下周三之前 => ..03-12
		到周五为止 => ..03-07
		从下周一开始 => 03-09..
		[明天]前往机场 => 03-05..03-06`)
}

func TestHolidays(t *testing.T) {
	check(t, `
		christmas eve => 12-24..12-25
		thanksgiving => 11-26..11-27
		memorial day weekend => 05-23..05-25
		good friday => 04-03..04-04
		easter 2038 => 2038-04-25..2038-04-26
		easter 2049 => 2049-04-18..2049-04-19
		last christmas => 2025-12-25..2025-12-26
		the day before halloween => 10-30..10-31
		中秋节 => 09-25..09-26
		清明节 => 04-05..04-06
		2028年除夕 => 2028-01-25..2028-01-26`)
}

func TestClockTimes(t *testing.T) {
	check(t, `
		half past six in the evening => 18:30
		quarter past 4 in the evening => 16:15
		quarter to 5 => 16:45
		ten to nine => 8:50
		three in the afternoon => 15:00
		seven forty-five p.m. => 19:45
		evening 8:15 => 20:15
		12am => 0:00
		at noon => 12:00
		06:10 => 6:10
		930am => 9:30
		dinner [at 8] => 20:00
		wake me [at 6] => 6:00
		11-1pm => 11:00 to 13:00
		from 9 to 5 => 9:00 to 17:00
		10pm to 6am => 22:00 to 6:00
		tomorrow morning at 6 => 03-05T06:00..03-06 6:00
		tonight at 1 => 03-05T01:00..03-06 1:00
		friday between 2 and 4pm => 03-06T14:00..03-06T16:00 14:00 to 16:00
		下午两点半 => 14:30
		九点一刻 => 9:15
		十点差五分 => 9:55
		中午一点 => 13:00
		晚上十二点 => 24:00
		下午三到五点 => 15:00 to 17:00
		明晚8:30 => 03-05T20:30..03-06 20:30`)
}

func TestDurations(t *testing.T) {
	check(t, `
		an hour and a half => 1h30m0s
		2 hours and 5 minutes => 2h5m0s
		1h45 => 1h45m0s
		a [20-minute] walk => 20m0s
		under [a day] => 24h
		for the next two weeks => 336h 03-04T10:00..03-18T10:00
		for a month => 720h 03-04T10:00..04-04T10:00
		over the past 3 days => 72h 03-01T10:00..03-04T10:00
		[for three days] [from monday] => 72h 03-09..03-12; 03-09..
		两个半小时 => 2h30m0s
		三天内 => 72h 03-04T10:00..03-07T10:00
		接下来一周 => 168h 03-04T10:00..03-11T10:00`)
}

func TestRecurrences(t *testing.T) {
	check(t, `
		on weekdays => every 168h Mo Tu We Th Fr
		mon-fri => every 168h Mo Tu We Th Fr
		sundays and tuesdays => every 168h Tu Su
		every other thursday at 4 => every 336h Th 16:00
		never deploy [on friday] => every 168h Fr
		every morning at 6 => every 24h 6:00
		every 3 hours => every 3h
		twice a day => every 12h
		[on weekends] [after 9pm] => every 168h Sa Su; 21:00
		[every monday] [until april] => every 168h Mo; ..05-01
		on monday mornings => every 168h Mo
		每晚九点 => every 24h 21:00
		每周三 => every 168h We
		[每周]三次 => every 168h
		每周一三五 => every 168h Mo We Fr
		工作日 => every 168h Mo Tu We Th Fr
		[周末]别找我 => every 168h Sa Su`)
}

func TestDoubts(t *testing.T) {
	check(t, `
		Friday, March 6 => 03-06..03-07
		Friday, March 7 => 03-07..03-08 mismatch
		3月7日（周五） => 03-07..03-08 mismatch
		friday the 13th => 03-13..03-14
		monday the 13th => 04-13..04-14 mismatch
		march 8 at 2:30am => 03-08T03:30..03-09 2:30 skipped
		nov 1 at 1:30am => 11-01T01:30..11-02 1:30 doubled`)

	for text, want := range map[string]bool{"june 9": true, "六月九号": true, "june 9 2027": false, "friday": false} {
		issues := when.Find(text, wednesday(t))[0].Issues
		if got := len(issues) == 1 && issues[0] == when.MissingYear; got != want {
			t.Errorf("%q has issues %v", text, issues)
		}
	}
}

func TestWordsThatAreNotTimes(t *testing.T) {
	check(t, `
		I may go, and this may be why
		2 may be enough
		we march on
		she sat down in the sun
		ask June
		the second fix, not the first one
		wait a second
		upgrade to 1.22, v2.10.3 or 3.11.2
		open main.go:12:30 and today.md
		1/2 cup, 24/7, 16:9, rated 4/5
		budget 2000, or cut it by 2000 words
		cap it at 5
		change it from 10 to 3
		5 to 10 people
		$100 a day
		my 5 year old
		February 30, 2027
		一点辣，短一点，早一点
		有三点建议
		四点五分
		坐5号线
		《明天会更好》`)
}

func TestTheSpeakersZoneDecidesTheDay(t *testing.T) {
	instant := time.Date(2026, time.March, 4, 20, 0, 0, 0, time.UTC)
	for name, want := range map[string]string{
		"Asia/Shanghai": "2026-03-06T00:00:00+08:00", "America/Los_Angeles": "2026-03-05T00:00:00-08:00",
	} {
		if got := when.Find("tomorrow", instant.In(zone(t, name)))[0].From.Format(time.RFC3339); got != want {
			t.Errorf("%s: tomorrow starts at %s, want %s", name, got, want)
		}
	}
}

func TestADayWhoseMidnightIsSkipped(t *testing.T) {
	now := time.Date(2026, time.September, 5, 12, 0, 0, 0, zone(t, "America/Santiago"))
	e := when.Find("tomorrow", now)[0]
	if e.From.Day() != 6 || e.Until.Sub(e.From) != 23*time.Hour {
		t.Errorf("tomorrow runs from %v until %v", e.From, e.Until)
	}
}

func ExampleFind() {
	now := time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)
	text := "no dairy until next friday"
	for _, e := range when.Find(text, now) {
		fmt.Println(text[e.Start:e.End], "ends", e.Until.Format(time.DateTime))
	}
	// Output: until next friday ends 2026-03-14 00:00:00
}

func BenchmarkFind(b *testing.B) {
	now := wednesday(b)
	for _, c := range []struct{ name, text string }{
		{"English", "Please keep the answers short and plain, use tabs in the code that you write for me, and ask before you add a library, because I have to review all of it and would rather not read more than I need to."},
		{"Chinese", strings.Repeat("回答请尽量简短，不要用表情符号，改代码之前先问我。", 8)},
		{"Dates", "We land next friday at 6:30pm and stay from june 3 to the 9th, no calls on weekdays before 9am, and the deposit is due by the end of the month, so remind me every other day for the next two weeks."},
		{"256KiB", strings.Repeat("from the 1 to 2 days after ", 256<<10/27)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.text)))
			for b.Loop() {
				when.Find(c.text, now)
			}
		})
	}
}
