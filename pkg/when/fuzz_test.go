package when

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"
)

func checkInvariants(t *testing.T, text string, now time.Time) {
	t.Helper()
	found, done := Find(text, now), 0
	for _, e := range found {
		switch {
		case e.Start < done || e.End <= e.Start || e.End > len(text):
			t.Fatalf("%q: %+v is out of order", text, e)
		case e.Kind == Date && e.From.IsZero() && e.Until.IsZero(), e.Kind == Date && !e.Until.IsZero() && !e.Until.After(e.From):
			t.Fatalf("%q: %+v holds no time", text, e)
		case e.Kind >= Duration && e.Length <= 0:
			t.Fatalf("%q: %+v has no length", text, e)
		case e.Minutes < 0 || e.EndMinutes < 0 || max(e.Minutes, e.EndMinutes) > minutesPerDay:
			t.Fatalf("%q: %+v is off the clock", text, e)
		case e.HasClock && (e.ClockStart < e.Start || e.ClockEnd > e.End):
			t.Fatalf("%q: %+v has its clock outside", text, e)
		}
		done = e.End
	}
	if everywhere := newParser(text, now).find(func(int) bool { return true }); !reflect.DeepEqual(found, everywhere) {
		t.Fatalf("%q: the openers miss something:\n%+v\n%+v", text, found, everywhere)
	}
}

func TestShuffledVocabulary(t *testing.T) {
	vocabulary := strings.Fields(`from to until by before after between and at on in of the a an next last final this every for other half quarter
		past now today tonight friday sat weekdays may march dec week month year day days hours business weekend end mid ago later easter
		0 1 2 5 12 13 24 29 30 31 05 2026 9999 3rd first twenty nine am pm noon midnight evening times twice q - / : . , ( ) '
		每 周 三 一 十 两 点 半 下 上 个 月 号 年 天 到 之前 后 下午 晚上 明天 第 末 底 内 春节 差 刻 分 小时`)
	random := rand.New(rand.NewPCG(1, 2))
	zone, err := time.LoadLocation("America/Santiago")
	if err != nil {
		t.Fatal(err)
	}
	for range 30000 {
		var text strings.Builder
		for range 1 + random.IntN(8) {
			text.WriteString(vocabulary[random.IntN(len(vocabulary))] + " "[:min(random.IntN(4), 1)])
		}
		checkInvariants(t, text.String(), time.Unix(1.7e9+random.Int64N(2e8), 0).In(zone))
	}
}

func TestWrittenDatesRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	now := time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)
	for range 500 {
		want := time.Date(1950, time.January, 1+random.IntN(50000), 0, 0, 0, 0, time.UTC)
		for _, layout := range []string{time.DateOnly, "Monday, January 2, 2006", "2 Jan 2006", "01/02/2006", "2006年1月2日"} {
			text := want.Format(layout)
			if found := Find(text, now); len(found) != 1 || !found[0].From.Equal(want) || len(found[0].Issues) > 0 {
				t.Fatalf("%q gives %+v", text, found)
			}
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{
		"from the 3rd to friday 9 June 2027 at half past six", "every other mon-fri 9:30-5pm for 1h30m", "下周三下午两点半到五月底之前",
		"3 weeks after easter", "2026-05-04T10:30:00Z", "the last week of q3",
	} {
		f.Add(seed, uint32(1.8e9))
	}
	f.Fuzz(func(t *testing.T, text string, unix uint32) {
		checkInvariants(t, text, time.Unix(int64(unix), 0).UTC())
	})
}
