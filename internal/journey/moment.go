package journey

import (
	"fmt"
	"strings"
	"time"

	"github.com/heed-project/heed/internal/zone"
)

const wallClock = "2006-01-02 15:04"

// readMoment reads RFC 3339, or a local time and its zone.
func readMoment(text string) (time.Time, error) {
	text = strings.Join(strings.Fields(text), " ")
	at, err := time.Parse(time.RFC3339, text)
	if err != nil {
		if at, err = readLocal(text); err != nil {
			return at, err
		}
	}
	if _, offset := at.Zone(); at.Year() < 1900 || at.Year() > 2200 || max(offset, -offset) >= 24*60*60 {
		return at, fmt.Errorf("%.80q is not between 1900 and 2200, or is a day or more off UTC", text)
	}
	if at.Location() == time.Local {
		// Parse takes this machine's zone for an offset that it shares, and with it this machine's clock changes.
		_, offset := at.Zone()
		at = at.In(time.FixedZone("", offset))
	}
	return at, nil
}

func readLocal(text string) (time.Time, error) {
	cut := strings.LastIndex(text, " ")
	written, err := time.Parse(wallClock, strings.Replace(text[:max(cut, 0)], "T", " ", 1))
	if err != nil {
		return written, fmt.Errorf(`%.80q is not a time with its zone; write "2031-05-04 22:10 Europe/Lisbon" or RFC 3339`, text)
	}
	location, err := zone.Load(text[cut+1:])
	if err != nil {
		return written, fmt.Errorf("%.80q is not an IANA time zone, such as Europe/Lisbon", text[cut+1:])
	}
	wall := written.Format(wallClock)
	at, _ := time.ParseInLocation(wallClock, wall, location)
	if at.Format(wallClock) != wall {
		return at, fmt.Errorf("%s is skipped by a clock change in %s", wall, location)
	}
	for _, shift := range []time.Duration{-time.Hour, -time.Hour / 2, time.Hour / 2, time.Hour} {
		if at.Add(shift).Format(wallClock) == wall {
			return at, fmt.Errorf("%s comes twice in %s, because of a clock change; write it with its offset, as in %s", wall, location, at.Format(time.RFC3339))
		}
	}
	return at, nil
}
