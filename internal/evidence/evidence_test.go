package evidence

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

var noon = time.Date(2027, 3, 2, 12, 0, 0, 0, time.UTC)

func seen(name, value string) contracts.Observation {
	return contracts.Observation{ID: "o-" + name, Figure: contracts.Figure{Name: name, Value: value, Result: contracts.LookupFound, Grade: contracts.GradeLive}}
}

func TestSwitchConditionsInWords(t *testing.T) {
	for _, c := range []struct {
		condition, news string // news with an equals sign is an observation
		want            bool
	}{
		{"if it rains, a taxi", "It's raining now", true},
		{"if it rains, a taxi", "It isn't raining", false},
		{"if it rains, a taxi", "I hope it rains", false},
		{"if it rains, a taxi", "The taxi was late", false},
		{"if it rains we'll eat inside", "weather=heavy rain", true},
		{"if it rains we'll eat inside", "rain=yes", true},
		{"if it rains we'll eat inside", "rain=no", false},
		{"if it rains we'll eat inside", "rain_mm=0", false},
		{"unless the museum is closed", "The museum is closed for repairs", true},
		{"unless the museum is closed", "The bakery is closed", false},
		{"if the lift doesn't work, the ground floor", "The lift doesn't work", true},
		{"if the lift doesn't work, the ground floor", "The lift works", false},
		{"If the fare goes over 1,200 euros, take the bus", "ferry_fare=1300 EUR", true},
		{"If the fare goes over 1,200 euros, take the bus", "ferry_fare=1200 EUR", false},
		{"If the fare goes over 1,200 euros, take the bus", "ferry_fare=1300 USD", false},
		{"If the fare goes over 1,200 euros, take the bus", "rent=1300 EUR", false},
		{"if the price drops below 40, buy two", "The price is 35 today", true},
		{"如果下雨就打车", "现在下雨了", true},
		{"如果下雨就打车", "没有下雨", false},
		{"如果票价超过500元就坐火车", "票价=620元", true},
		{"如果票价超过500元就坐火车", "票价=480元", false},
	} {
		news := ledger.News{Statement: c.news, At: noon}
		if name, value, observed := strings.Cut(c.news, "="); observed {
			news = ledger.News{Observation: seen(name, value), At: noon}
		}
		if got := Switches(contracts.Decision{Choice: contracts.Choice{Switch: c.condition}}, news); got != c.want {
			t.Errorf("%q on %q gave %t", c.condition, c.news, got)
		}
	}
}

func TestConditionsInCEL(t *testing.T) {
	observations := []contracts.Observation{seen("fare", "€1,250"), seen("walk", "3 km"), seen("flight.seats", "2"), seen("gate open", "yes"), seen("sky", "grey")}
	for source, want := range map[string]bool{
		`fare > 1000 && walk == 3`: true, `flight.seats >= 2`: true, `obs["gate open"]`: true, `sky == "blue"`: false,
		`date >= "2027-03-01"`: true, `now > timestamp("2027-04-01T00:00:00Z")`: false, `unseen < 3`: false, `unseen < 3 || fare > 1`: true, `fare`: false,
	} {
		condition, err := Compile(source)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := condition.Holds(observations, noon); got != want {
			t.Errorf("%s gave %t, %v", source, got, err)
		}
	}
	for _, source := range []string{"fare >", "5"} {
		if _, err := Compile(source); err == nil {
			t.Errorf("%s compiled", source)
		}
	}
}

func TestAFigureIsLabelledOnlyByAnObservationOfTheSameThing(t *testing.T) {
	guess, failed := seen("taxi_cost", "30 EUR"), seen("museum", "")
	guess.Grade, failed.Result = contracts.GradeEstimate, contracts.LookupUnreachable
	plan := contracts.Plan{Steps: []contracts.Step{
		{Title: "Ferry", Cost: new(42.0), Currency: "EUR", Values: map[string]string{"note": "live price", "walking": "2 km"}},
		{Title: "Taxi (verified live)", Cost: new(30.0), Currency: "EUR"},
		{Title: "Lunch", Cost: new(42.0), Currency: "EUR"},
		{Title: "Hotel", Cost: new(90.0), Currency: "EUR"},
		{Title: "Museum", Cost: new(12.0), Currency: "EUR"},
	}}
	var got []string
	for _, f := range Label(plan, []contracts.Observation{seen("ferry_cost", "€42"), guess, seen("hotel rate", "120 EUR"), failed}, noon) {
		got = append(got, fmt.Sprintf("%d %s %s %t", f.Step, f.Name, f.Label, strings.Contains(f.Reason, " has ")))
	}
	want := []string{"0 cost live false", "0 walking unobserved false", "1 cost estimate false", "2 cost unobserved false", "3 cost unobserved true", "4 cost unobserved true"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzSwitch(f *testing.F) {
	f.Add("if the fare goes over 1,200, the bus", "fare", "1300")
	f.Add("如果下雨就打车", "天气", "下雨")
	f.Fuzz(func(t *testing.T, condition, name, value string) {
		if !utf8.ValidString(condition + name + value) {
			t.Skip()
		}
		decision := contracts.Decision{Choice: contracts.Choice{Switch: condition}}
		Switches(decision, ledger.News{Observation: seen(name, value), At: noon})
		if Switches(decision, ledger.News{At: noon}) {
			t.Errorf("%q was met by no news", condition)
		}
	})
}
