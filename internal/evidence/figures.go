package evidence

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/words"
)

// Label finds the observation behind each figure of a plan. What the plan says of its own figures counts for nothing.
func Label(plan contracts.Plan, observations []contracts.Observation, now time.Time) (figures []contracts.LabelledFigure) {
	named := make([][]string, len(observations))
	for i, o := range observations {
		named[i] = ledger.NameTerms(o.Name)
	}
	for n, step := range plan.Steps {
		values := map[string]string{}
		if maps.Copy(values, step.Values); step.Cost != nil {
			values["cost"] = strings.TrimSpace(strconv.FormatFloat(*step.Cost, 'f', -1, 64) + " " + step.Currency)
		}
		for _, name := range slices.Sorted(maps.Keys(values)) {
			stated, ok := quantityIn(values[name], now)
			if !ok {
				continue
			}
			figure := contracts.LabelledFigure{Step: n, Name: name, Value: values[name], Label: contracts.GradeUnobserved, Reason: "no observation is behind it"}
			about := ledger.NameTerms(step.Title + " " + step.Place + " " + name)
			for i, o := range observations {
				// The name of the figure alone would tie a hotel's cost to a ferry's.
				if words.Shared(named[i], about) > words.Shared(named[i], ledger.NameTerms(name)) || words.AllAmong(named[i], about) {
					consider(&figure, stated, o, now)
				}
			}
			figures = append(figures, figure)
		}
	}
	return figures
}

var gradeOrder = []contracts.Grade{contracts.GradeLive, contracts.GradeShared, contracts.GradeEstimate, contracts.GradeUnobserved}

// consider labels a figure by an observation about the same thing, unless it has a better one behind it.
func consider(figure *contracts.LabelledFigure, stated contracts.Value, o contracts.Observation, now time.Time) {
	seen, ok := quantityIn(o.Value, now)
	alike := ok && ledger.Counterparts(stated, seen)
	switch {
	case alike && seen.Number == stated.Number && seen.Upper == stated.Upper:
		if slices.Index(gradeOrder, o.Grade) <= slices.Index(gradeOrder, figure.Label) {
			figure.Label, figure.Observation, figure.Reason = o.Grade, o.ID, ledger.Reported(o)
		}
	case figure.Observation == "" && (alike || o.Result != contracts.LookupFound):
		figure.Reason = fmt.Sprintf("no observation is behind it; %s has %s", o.ID, ledger.Reported(o))
	}
}

// Verification returns the check to open for an estimate: due a day before its step, and within a day at the latest.
func Verification(step contracts.Step, estimate contracts.Observation, now time.Time) contracts.Unverified {
	due := now.Add(24 * time.Hour)
	if eve := step.Start.Add(-24 * time.Hour); !step.Start.IsZero() && eve.Before(due) {
		due = eve
	}
	if due.Before(now) {
		due = now
	}
	return contracts.Unverified{Text: "Verify the estimate " + estimate.Name + ": " + estimate.Value, Due: due.Truncate(time.Second), Observation: estimate.Name}
}
