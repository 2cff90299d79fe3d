package checker

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/value"
)

// writeOutPlan gives each step a line, and notes its figures as they are written.
func (d *draft) writeOutPlan(now time.Time) {
	var text strings.Builder
	for _, step := range d.plan.Steps {
		lineStart := text.Len()
		text.WriteString(strings.TrimSuffix(step.Title+", "+step.Place, ", "))
		title := span{lineStart, text.Len()}
		note := func(label, shown string, values ...contracts.Value) {
			text.WriteString("; ")
			start := text.Len()
			text.WriteString(label + shown)
			for _, v := range values {
				v.Text = shown
				d.planned = append(d.planned, figure{Value: v, at: span{start + len(label), text.Len()}, about: []span{title, {start, start + len(label)}}})
			}
		}
		for _, moment := range []time.Time{step.Start, step.End} {
			if !moment.IsZero() {
				note("", moment.Format("2006-01-02 15:04"),
					contracts.Value{Kind: contracts.ValueDate, Literal: moment.Format(time.DateOnly)},
					contracts.Value{Kind: contracts.ValueClock, Number: float64(moment.Hour()*60 + moment.Minute())})
			}
		}
		if length := step.End.Sub(step.Start); !step.Start.IsZero() && length > 0 {
			note("", length.String(), contracts.Value{Kind: contracts.ValueDuration, Number: length.Seconds()})
		}
		if step.Cost != nil {
			shown := strings.TrimSpace(strconv.FormatFloat(*step.Cost, 'f', -1, 64) + " " + step.Currency)
			note("", shown, contracts.Value{Kind: contracts.ValueMoney, Number: *step.Cost, Unit: strings.ToUpper(step.Currency)})
		}
		for _, name := range slices.Sorted(maps.Keys(step.Values)) {
			note(strings.ReplaceAll(name, "_", " ")+": ", step.Values[name], value.Find(step.Values[name], now)...)
		}
		text.WriteString("\n")
	}
	d.text, d.surface = text.String(), reply
}
