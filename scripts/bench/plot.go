//go:build linux

package main

import (
	"fmt"
	"html"
	"math"
	"strings"
)

// The plot's layout, in pixels.
const (
	plotWidth = 720
	barsStart = 120
	barsWidth = 520
	barPitch  = 18
)

var panels = []struct{ title, measure string }{
	{"Apply or search, ms", search}, {"A turn, ms", turn}, {"Bulk import, ms a text", bulk}, {"Memory, MB", memory}, {"Start to first answer, ms", start},
}

// plot draws a panel of bars for each measure that the peers share. All have one logarithmic scale.
func (r results) plot() string {
	const least, decades = 0.1, 6
	x := func(value float64) float64 { return barsWidth * min(max(math.Log10(value/least)/decades, 0.002), 1) }
	var bars strings.Builder
	y := 8
	for _, panel := range panels {
		y += barPitch
		fmt.Fprintf(&bars, `<text x="8" y="%d" font-weight="bold">%s</text>`+"\n", y, panel.title)
		for _, name := range r.columns() {
			value, colour := r.median(name, panel.measure), "#8c959f"
			if math.IsNaN(value) {
				continue
			}
			if strings.HasPrefix(name, plain) {
				colour = "#0b6e69"
			}
			y += barPitch
			fmt.Fprintf(&bars, `<text x="%d" y="%d" text-anchor="end">%s</text>`, barsStart-8, y, html.EscapeString(name))
			fmt.Fprintf(&bars, `<rect x="%d" y="%d" width="%.0f" height="13" fill="%s"/>`, barsStart, y-11, x(value), colour)
			fmt.Fprintf(&bars, `<text x="%.0f" y="%d">%s</text>`+"\n", barsStart+x(value)+6, y, figure(value))
		}
		y += barPitch / 2
	}
	var grid strings.Builder
	for decade := range decades + 1 {
		value := least * math.Pow10(decade)
		at := barsStart + barsWidth*decade/decades
		fmt.Fprintf(&grid, `<path d="M%d 30V%d" stroke="#e4e7eb"/><text x="%d" y="%d" text-anchor="middle" fill="#57606a">%s</text>`+"\n", at, y, at, y+16, figure(value))
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" fill="#1f2328">
<rect width="100%%" height="100%%" fill="#fff"/>
%s%s</svg>
`, plotWidth, y+28, &grid, &bars)
}
