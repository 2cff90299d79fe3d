//go:build linux

package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
)

type cell struct{ system, measure string }

type results struct {
	base    int
	peers   []string
	samples map[cell]sample
	notes   []string
}

func (r results) sizes() []int { return []int{r.base, 10 * r.base, 100 * r.base} }

func (r results) columns() []string { return slices.Concat([]string{plain, withEncoder}, r.peers) }

func (r results) median(system, measure string) float64 {
	return r.samples[cell{system, measure}].median()
}

// lead is how many times less than the best peer Heed takes, at the median. It is NaN with no peer.
func (r results) lead(system, measure, peersMeasure string) float64 {
	best := math.NaN()
	for _, name := range r.peers {
		if theirs := r.median(name, peersMeasure); math.IsNaN(best) || theirs < best {
			best = theirs
		}
	}
	return best / r.median(system, measure)
}

// row is a measure, with how it stands to its target.
type row struct {
	title, measure string
	ratio, target  string
}

// atLeast words a ratio that has a lower limit.
func atLeast(ratio, limit float64, unit string) (string, string) {
	return worded(ratio, unit), verdict(ratio, ratio >= limit, figure(limit)+unit)
}

func worded(ratio float64, unit string) string {
	if math.IsNaN(ratio) {
		return ""
	}
	return figure(ratio) + unit
}

func verdict(ratio float64, met bool, target string) string {
	switch {
	case math.IsNaN(ratio):
		return target + ": not measured"
	case met:
		return target + ": met"
	}
	return target + ": **missed**"
}

func (r results) rows() []row {
	against := func(title, measure string, limit float64) row {
		ratio, target := atLeast(r.lead(plain, measure, measure), limit, "×")
		return row{title, measure, ratio, target}
	}
	items := humanize.Comma(int64(r.base)) + " items"
	encoded := row{title: "The same, with the encoder against the peers"}
	encoded.ratio, encoded.target = atLeast(r.lead(withEncoder, search, search), 2, "×")
	imported := row{title: "Heed's bulk import against a peer's add"}
	imported.ratio, imported.target = atLeast(r.lead(plain, bulk, add), 10, "×")
	share := row{title: "Utterances a second, over 100 spaces; the floor is " + figure(r.median(theFloor, sustained)), measure: sustained}
	share.ratio, share.target = atLeast(100*r.median(plain, sustained)/r.median(theFloor, sustained), 70, "%")
	rows := []row{
		against("Apply or search at "+items+", ms", search, 20), encoded,
		{title: "Apply with no budget, ms", measure: unbudgeted},
		against("A turn: add, then search, ms", turn, 5),
		{title: "One add, until it can be found, ms", measure: add, ratio: worded(r.lead(plain, add, add), "×")},
		{title: "Bulk import, ms a text", measure: bulk, ratio: worded(r.lead(plain, bulk, bulk), "×")},
		imported,
		share,
		against("Memory at "+humanize.Comma(int64(10*r.base))+" items, straight after loading, MB", memory, 5),
		against("The same after 5 s at rest", rested, 5),
		against("Start to first answer at "+items+", ms", start, 10),
	}
	return append(rows, r.scaleRows()...)
}

func (r results) scaleRows() (rows []row) {
	const limit = 3
	for _, at := range []string{sayAt, applyAt} {
		for i, size := range r.sizes() {
			next := row{title: strings.ToUpper(at[:1]) + at[1:] + humanize.Comma(int64(size)) + " items, ms", measure: fmt.Sprint(at, size)}
			if i > 0 {
				growth := r.median(plain, next.measure) / r.median(plain, rows[len(rows)-1].measure)
				next.ratio, next.target = worded(growth, "× slower"), verdict(growth, growth < limit, "under 3×")
			}
			rows = append(rows, next)
		}
	}
	return rows
}

// figure gives about three digits.
func figure(value float64) string {
	switch {
	case value >= 100:
		return humanize.Comma(int64(math.Round(value)))
	case value >= 10:
		return humanize.FtoaWithDigits(math.Round(value*10)/10, 1)
	}
	return humanize.FtoaWithDigits(math.Round(value*100)/100, 2)
}

// enoughForTail is the fewest measurements of which a 99th percentile is given.
const enoughForTail = 100

func (s sample) String() string {
	switch {
	case len(s) == 0:
		return ""
	case len(s) < enoughForTail:
		return figure(s.median())
	}
	return figure(s.median()) + " / " + figure(s.percentile(99))
}

func (r results) table() string {
	var text strings.Builder
	line := func(cells ...string) { text.WriteString("| " + strings.Join(cells, " | ") + " |\n") }
	heads := slices.Concat([]string{"Measure (p50 / p99)"}, r.columns(), []string{"Ratio", "Target"})
	line(heads...)
	text.WriteString(strings.Repeat("|---", len(heads)) + "|\n")
	for _, row := range r.rows() {
		cells := []string{row.title}
		for _, name := range r.columns() {
			cells = append(cells, r.samples[cell{name, row.measure}].String())
		}
		line(append(cells, row.ratio, row.target)...)
	}
	for _, note := range r.notes {
		text.WriteString("\n" + note + "\n")
	}
	return text.String()
}
