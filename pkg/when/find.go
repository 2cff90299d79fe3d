package when

import (
	"time"

	"github.com/heed-project/heed/pkg/when/scan"
)

var days = scan.NewPhrases(map[string]int{"today|tonight|今天|今晚": 0, "tomorrow|明天": 1, "后天": 2})

var weekdays = scan.NewPhrases(map[string]int{
	"monday|周一": 1, "tuesday|周二": 2, "wednesday|周三": 3, "thursday|周四": 4, "friday|周五": 5, "saturday|周六": 6, "sunday|周日": 0,
})

// Find returns the expressions of time in a text, in order.
func Find(text string, now time.Time) []Expr {
	var found []Expr
	t := scan.Split(text)
	for i := 0; i < len(t); i++ {
		ahead, next, ok := days.At(t, i)
		if !ok {
			if ahead, next, ok = weekdays.At(t, i); !ok {
				continue
			}
			ahead = (ahead - int(now.Weekday()) + 7) % 7
		}
		from := time.Date(now.Year(), now.Month(), now.Day()+ahead, 0, 0, 0, 0, now.Location())
		e := Expr{Start: t[i].Start, End: t[next-1].End, Kind: Date, From: from, Until: from.AddDate(0, 0, 1)}
		if t.Is(i-1, "until", "by") {
			e.Start, e.From = t[i-1].Start, time.Time{}
		}
		found, i = append(found, e), next-1
	}
	return found
}
