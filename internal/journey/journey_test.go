package journey

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

func leg(mode, departs, arrives string) contracts.JourneyLeg {
	return contracts.JourneyLeg{Mode: mode, Departs: departs, Arrives: arrives}
}

func TestDoorToDoorAcrossTheDateLine(t *testing.T) {
	sums, _, err := Sum(contracts.Journey{BeforeMinutes: 20, AfterMinutes: 40, Legs: []contracts.JourneyLeg{
		leg("train", "2031-01-10 13:00 Asia/Tokyo", "2031-01-10T14:00:00+09:00"),
		leg("flight", "2031-01-10 17:00 Asia/Tokyo", "2031-01-10 09:30 America/Los_Angeles"),
	}}, nil)
	got := [4]int{sums.DoorToDoorMinutes, sums.MovingMinutes, sums.WaitingMinutes, sums.ClockShiftMinutes}
	if want := [4]int{870, 630, 180, -17 * 60}; err != nil || got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestArrivalEnergy(t *testing.T) {
	set, err := packs.Load("")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		mode, departs, arrives string
		want                   int // 0 for no estimate
	}{
		{"flight", "04 23:00", "05 03:00", 54},
		{"航班", "04 23:30", "05 05:00", 66},
		{"red-eye", "05 02:00", "05 02:30", 30},
		{"flight to Lima", "04 20:00", "05 08:00", 75},
		{"flight", "04 09:00", "04 17:00", 0},
		{"flight", "05 05:00", "05 07:00", 0},
		{"train", "04 23:00", "05 07:00", 0},
	} {
		sums, _, err := Sum(contracts.Journey{Legs: []contracts.JourneyLeg{leg(c.mode, "2031-05-"+c.departs+" Asia/Dubai", "2031-05-"+c.arrives+" Asia/Dubai")}}, set)
		got := 0
		if sums.Energy != nil && sums.Energy.Label == "estimate" {
			got = sums.Energy.Percent
		}
		if err != nil || got != c.want {
			t.Errorf("%v: got %d, %v", c, got, err)
		}
	}
}

func TestFaultyLegsAreRefused(t *testing.T) {
	const late = "2031-12-01 10:00 UTC"
	for cause, legs := range map[string][]contracts.JourneyLeg{
		"needs a leg":              nil,
		"not a time with its zone": {leg("bus", "2031-05-04 10:00", late)},
		"not an IANA":              {leg("bus", "2031-05-04 10:00 Lisbon", late)},
		"skipped by a clock":       {leg("bus", "2031-03-30 02:30 Europe/Paris", late)},
		"comes twice":              {leg("bus", "2031-10-26 02:30 Europe/Paris", late)},
		"no later than it departs": {leg("bus", "2031-12-01 09:00 America/Lima", late)},
		"over 90 days":             {leg("bus", "2030-12-01 09:00 UTC", late)},
		"leg 2 departs before":     {leg("bus", "2031-12-01 08:00 UTC", late), leg("bus", "2031-12-01 09:00 UTC", late)},
	} {
		if _, _, err := Sum(contracts.Journey{Legs: legs}, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzReadMoment(f *testing.F) {
	f.Add("2031-05-04 22:10 America/New_York")
	f.Add("2031-05-04T22:10:00+05:45")
	f.Fuzz(func(t *testing.T, text string) {
		if at, err := readMoment(text); err == nil {
			if _, err := json.Marshal(at); err != nil {
				t.Errorf("%q was read, and cannot be written: %v", text, err)
			}
		}
	})
}
