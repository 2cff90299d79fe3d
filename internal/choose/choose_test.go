package choose

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/value"
)

var (
	now     = time.Date(2031, 5, 1, 9, 0, 0, 0, time.UTC)
	shipped = sync.OnceValues(func() (*packs.Set, error) { return packs.Load("") })
)

// among weighs options against items, of which one that starts with ~ is soft.
func among(t *testing.T, quotes []string, alternatives ...contracts.Alternative) contracts.ChooseResponse {
	t.Helper()
	set, err := shipped()
	if err != nil {
		t.Fatal(err)
	}
	in := checker.Input{Task: "plan the trip", Now: now}
	for i, quote := range quotes {
		it := contracts.Item{ID: fmt.Sprintf("%d.1", i+1), Quote: strings.TrimPrefix(quote, "~"), Status: contracts.StatusActive}
		it.Kind, it.Strength, it.Values, it.Source.SaidAt = contracts.KindConstraint, contracts.StrengthMust, value.Find(it.Quote, now), now
		if it.Quote != quote {
			it.Kind, it.Strength = contracts.KindPreference, contracts.StrengthPrefer
		} else if strings.HasPrefix(quote, "No ") {
			it.Strength, it.Negative = contracts.StrengthMustNot, true
		}
		in.Items = append(in.Items, it)
	}
	var options []Option
	for _, alternative := range alternatives {
		option := Option{Name: alternative.Name, Input: in}
		if option.Input.Draft, option.Journey, err = Draft(alternative, set); err != nil {
			t.Fatal(err)
		}
		option.Results, _ = (&checker.Checker{Packs: set}).Check(t.Context(), option.Input)
		options = append(options, option)
	}
	return Among(t.Context(), options, set, false)
}

func trip(name, length, cost string) contracts.Alternative {
	return contracts.Alternative{Name: name, Values: map[string]string{"trip length": length, "total cost": cost}}
}

var bounds = []string{"The trip must take at most 9 days.", "The budget is 4,000 euros in total."}

func TestSurvivorsAreRankedAndTheUnjudgedDoNotPass(t *testing.T) {
	answer := among(t, append(bounds[:2:2], "~I'd prefer the trip to take at least 7 days."),
		contracts.Alternative{Name: "unpriced", Values: map[string]string{"trip length": "8 days"}},
		trip("dear", "8 days", "4,100 euros"), trip("short", "5 days", "2,000 euros"), trip("long", "8 days", "3,000 euros"))
	var got []string
	for _, o := range answer.Options {
		got = append(got, fmt.Sprint(o.Name, " ", o.Suitability, " ", o.Rank))
	}
	want := []string{"long fits 1", "short fits 2", "unpriced unsure 3", "dear ruled_out 0"}
	if !slices.Equal(got, want) || answer.Best != "long" || answer.Clashing != nil {
		t.Errorf("got %q, best %q, clashing %v", got, answer.Best, answer.Clashing)
	}
	if tie := among(t, bounds, trip("a", "5 days", "1 euro"), trip("b", "6 days", "2 euros")); tie.Best != "" || tie.Options[1].Rank != 1 {
		t.Errorf("a tie has a best: %s", tie.Summary)
	}
	if unsure := among(t, bounds, contracts.Alternative{Name: "somewhere warm"}); unsure.Best != "" || unsure.WaysOut != nil {
		t.Errorf("an option that could not be judged passed or failed: %s", unsure.Summary)
	}
}

func TestWhenNoneFitsTheLeastThatMustGiveIsNamed(t *testing.T) {
	answer := among(t, append(bounds[:2:2], "No seafood."), trip("slow", "12 days", "3,500 euros"), trip("dear", "7 days", "5,950 euros"),
		trip("dearer", "7 days", "7,000 euros"), trip("oyster tour", "14 days", "9,000 euros"))
	if want := "no option fits; it would take 3 more days, or 1,950 EUR more"; answer.Summary != want {
		t.Errorf("got %q, want %q", answer.Summary, want)
	}
	if len(answer.Clashing) != 2 || answer.Clashing[1].ID != "2.1" {
		t.Errorf("the clash is %v", answer.Clashing)
	}
}

func TestRelaxationsAreInThePersonsUnits(t *testing.T) {
	for _, c := range [][3]string{
		{"Walk at most 3 km a day.", "We walk 4.5 km a day.", "1.5 km more per day"},
		{"The walk must be under 2 miles.", "The walk is 5 miles.", "3 miles more"},
		{"The hotel must cost under 150 euros a night.", "The hotel is 172.50 euros a night.", "22.5 EUR more per night"},
		{"The flight must take at most 8 hours.", "The flight takes 9.5 hours.", "90 more minutes"},
		{"We must be back by 22:00.", "We are back at 22:40.", "40 minutes later"},
		{"We must arrive by 10 May.", "We arrive on 13 May.", "3 more days"},
		{"The hotel must have at least 4 stars.", "The hotel has 3 stars.", "1 fewer star"},
		{"The stay must be 5 to 7 days.", "The stay is 3 days.", "2 fewer days"},
		{"Keep it to at most 3 words.", "one two three four five", "2 more words"},
		{"行程不能超过7天。", "行程一共10天。", "3 more days"},
		{"每天步行不超过3公里。", "每天步行5公里。", "2 公里 more per day"},
		{"No seafood.", "Oysters by the harbour.", "give it up"},
	} {
		answer := among(t, c[:1], contracts.Alternative{Name: "it", Text: c[1]})
		if len(answer.WaysOut) != 1 || answer.WaysOut[0].Relax[0].Text != c[2] {
			t.Errorf("%q against %q: %s; want %q", c[1], c[0], answer.Summary, c[2])
		}
	}
}

func TestADoorToDoorLimitCountsTheWholeWay(t *testing.T) {
	way := &contracts.Journey{BeforeMinutes: 180, Legs: []contracts.JourneyLeg{{Mode: "flight", Departs: "2031-05-04 22:00 America/New_York", Arrives: "2031-05-05 10:00 Europe/Lisbon"}}}
	answer := among(t, []string{"The journey must take at most 9 hours door to door.", "The flight must take at most 8 hours."}, contracts.Alternative{Name: "overnight", Journey: way})
	if !strings.HasSuffix(answer.Summary, "take 1 more hour") || answer.Options[0].Journey.Energy == nil {
		t.Errorf("got %s, with %+v", answer.Summary, answer.Options[0].Journey)
	}
}

func TestTheRelaxationOfABudgetIsWhatTheCostsAddUpToBeyondIt(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		plan, total := &contracts.Plan{}, 0
		for _, cents := range rapid.SliceOfN(rapid.IntRange(250_000, 900_000), 2, 4).Draw(r, "cents") {
			plan.Steps, total = append(plan.Steps, contracts.Step{Title: "part", Cost: new(float64(cents) / 100), Currency: "EUR"}), total+cents
		}
		ways := among(t, bounds[1:], contracts.Alternative{Name: "it", Plan: plan}).WaysOut
		if got := ways[0].Relax[0].Shifts[0].By; int(math.Round(got*100)) != total-400_000 {
			r.Fatalf("got %v for a total of %d cents", got, total)
		}
	})
}

func TestNoSmallerSetRulesOutEveryOption(t *testing.T) {
	const items = 9
	rapid.Check(t, func(t *rapid.T) {
		breaches := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, items-1), 1, 4), 1, MaxAlternatives).Draw(t, "breaches")
		rulesOutAll := func(set uint) bool {
			return !slices.ContainsFunc(breaches, func(broken []int) bool {
				return !slices.ContainsFunc(broken, func(item int) bool { return set&(1<<item) != 0 })
			})
		}
		clash, found := smallestClash(breaches), uint(0)
		for _, item := range clash {
			found |= 1 << item
		}
		if !rulesOutAll(found) {
			t.Fatalf("%v leaves an option", clash)
		}
		for set := range uint(1 << items) {
			if bits.OnesCount(set) < len(clash) && rulesOutAll(set) {
				t.Fatalf("the set %b is smaller than %v", set, clash)
			}
		}
	})
	if clash := smallestClash([][]int{{1}, nil}); clash != nil {
		t.Errorf("got the clash %v, though an option breaks nothing", clash)
	}
}
