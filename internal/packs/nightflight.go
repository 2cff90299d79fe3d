package packs

import (
	"math"
	"slices"

	"go.yaml.in/yaml/v3"
)

// NightFlight is the constants of the estimate Base + PerHour × (hours − AfterHours), kept within Least to Most.
// A flight is by night if it is in the air between the hours NightFrom and NightUntil, on the clock that it left by.
type NightFlight struct {
	Base, PerHour, AfterHours float64
	Least, Most               float64
	NightFrom, NightUntil     float64
}

// NightFlight returns the constants of the last pack that has them, or nil.
func (s *Set) NightFlight() *NightFlight {
	if s == nil {
		return nil
	}
	return s.nightFlight
}

func lastNightFlight(sheets []*sheet) *NightFlight {
	for _, s := range slices.Backward(sheets) {
		if s.nightFlight != nil {
			return s.nightFlight
		}
	}
	return nil
}

func (s *sheet) readNightFlight(section, fields *yaml.Node) {
	const all = "base, per_hour, after_hours, least, most, night_from and night_until"
	n := &NightFlight{}
	missing := map[string]*float64{
		"base": &n.Base, "per_hour": &n.PerHour, "after_hours": &n.AfterHours, "least": &n.Least, "most": &n.Most,
		"night_from": &n.NightFrom, "night_until": &n.NightUntil,
	}
	s.Each(fields, func(key, value *yaml.Node) {
		target := missing[key.Value]
		if target == nil {
			s.Fail(key, "unknown field %q: want %s", key.Value, all)
		} else if value.Decode(target) != nil || math.IsNaN(*target) || *target < 0 || *target > 100 {
			s.Fail(value, "want a number from 0 to 100")
		}
		delete(missing, key.Value)
	})
	switch {
	case len(missing) > 0:
		s.Fail(section, "night_flight needs %s", all)
	case n.Least > n.Most:
		s.Fail(section, "least is above most")
	case max(n.NightFrom, n.NightUntil) > 24:
		s.Fail(section, "night_from and night_until are hours of the day, up to 24")
	}
	s.nightFlight = n
}
