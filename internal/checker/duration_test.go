package checker

import "testing"

func TestADurationIsShownInItsLargestWholeUnit(t *testing.T) {
	for seconds, want := range map[float64]string{7 * 86400: "7 days", 3600: "1 hour", 5400: "90 minutes", 0.5: "0.5 seconds"} {
		if got := showDuration(seconds); got != want {
			t.Errorf("%v seconds: got %q, want %q", seconds, got, want)
		}
	}
}
