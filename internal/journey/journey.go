// Package journey works out door-to-door time across zones, and estimates the energy left after a night flight.
package journey

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

const longestLeg = 90 * 24 * time.Hour

// Sum returns what a journey comes to, and its legs as the steps of a plan.
func Sum(j contracts.Journey, set *packs.Set) (sums contracts.JourneySums, steps []contracts.Step, err error) {
	if steps, err = readLegs(j.Legs); err != nil {
		return sums, nil, err
	}
	var moving time.Duration
	for _, step := range steps {
		moving += step.End.Sub(step.Start)
		if rule := set.NightFlight(); rule != nil && isFlight(step.Title, set) && byNight(step, rule) {
			sums.Energy = energy(step.End.Sub(step.Start).Hours(), rule)
		}
	}
	first, last := steps[0].Start, steps[len(steps)-1].End
	sums.Leaves = first.Add(-time.Duration(j.BeforeMinutes) * time.Minute)
	sums.Arrives = last.Add(time.Duration(j.AfterMinutes) * time.Minute)
	sums.DoorToDoorMinutes = minutes(sums.Arrives.Sub(sums.Leaves))
	sums.MovingMinutes, sums.WaitingMinutes = minutes(moving), minutes(last.Sub(first)-moving)
	_, offsetThen := sums.Leaves.Zone()
	_, offsetNow := sums.Arrives.Zone()
	sums.ClockShiftMinutes = (offsetNow - offsetThen) / 60
	return sums, steps, nil
}

func minutes(d time.Duration) int { return int(d.Round(time.Minute).Minutes()) }

func readLegs(legs []contracts.JourneyLeg) (steps []contracts.Step, err error) {
	if len(legs) == 0 {
		return nil, errors.New("a journey needs a leg")
	}
	for i, leg := range legs {
		step := contracts.Step{Title: leg.Mode, Cost: leg.Cost, Currency: leg.Currency}
		if step.Start, err = readMoment(leg.Departs); err != nil {
			return nil, fmt.Errorf("the departure of leg %d: %w", i+1, err)
		}
		if step.End, err = readMoment(leg.Arrives); err != nil {
			return nil, fmt.Errorf("the arrival of leg %d: %w", i+1, err)
		}
		switch {
		case !step.End.After(step.Start):
			return nil, fmt.Errorf("leg %d arrives no later than it departs; check its dates and zones", i+1)
		case step.End.Sub(step.Start) > longestLeg:
			return nil, fmt.Errorf("leg %d takes over 90 days; check its dates", i+1)
		case i > 0 && step.Start.Before(steps[i-1].End):
			return nil, fmt.Errorf("leg %d departs before leg %d arrives", i+1, i)
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func isFlight(mode string, set *packs.Set) bool {
	return slices.Contains(set.Categories(mode), "flight")
}

// byNight goes by the clock of the place left, which is the one that the traveller's body keeps.
func byNight(step contracts.Step, rule *packs.NightFlight) bool {
	year, month, day := step.Start.Date()
	at := func(day int, hour float64) time.Time {
		return time.Date(year, month, day, 0, int(hour*60), 0, 0, step.Start.Location())
	}
	for night := day - 1; at(night, rule.NightFrom).Before(step.End); night++ {
		until := at(night, rule.NightUntil)
		if rule.NightUntil < rule.NightFrom {
			until = at(night+1, rule.NightUntil)
		}
		if until.After(step.Start) {
			return true
		}
	}
	return false
}

func energy(hours float64, rule *packs.NightFlight) *contracts.ArrivalEnergy {
	percent := min(max(rule.Base+rule.PerHour*(hours-rule.AfterHours), rule.Least), rule.Most)
	return &contracts.ArrivalEnergy{
		Percent: int(math.Round(percent)), Label: "estimate", Hours: math.Round(hours*100) / 100,
		Formula: fmt.Sprintf("%g + %g × (hours − %g), kept within %g to %g", rule.Base, rule.PerHour, rule.AfterHours, rule.Least, rule.Most),
	}
}
