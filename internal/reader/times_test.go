package reader

import (
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
)

func TestTaskTime(t *testing.T) {
	now := time.Date(2026, 9, 1, 23, 0, 0, 0, time.UTC) // Wednesday morning in Tokyo
	for task, want := range map[string]string{
		"plan Saturday":               "09-05 00:00 to 09-06 00:00",
		"plan today":                  "09-02 08:00 to 09-03 00:00",
		"plan tomorrow and Saturday":  "09-03 00:00 to 09-06 00:00",
		"sum up yesterday's meetings": "09-02 08:00 to 09-02 08:00",
		"write a haiku":               "09-02 08:00 to 09-02 08:00",
	} {
		from, until := TaskTime(contracts.Situation{Task: task, Now: now, Zone: "Asia/Tokyo"})
		if got := from.Format("01-02 15:04") + " to " + until.Format("01-02 15:04"); got != want {
			t.Errorf("%q is about %s, want %s", task, got, want)
		}
	}
}
