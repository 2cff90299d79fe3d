package hook

import (
	"fmt"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/zone"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

// mostCited keeps a block short enough to read.
const mostCited = 5

// cite gives a line for each item: its words, their date and its id, and then what is wrong.
func (r *run) cite(results []contracts.Result) string {
	var cited []string
	for _, result := range results[:min(len(results), mostCited)] {
		it := result.Item
		source := "said"
		if it.Source.File != "" {
			source = it.Source.File + ","
		}
		date := zone.In(it.Source.SaidAt, r.Zone).Format(time.DateOnly)
		line := fmt.Sprintf("- %s (%s %s, id %s)", quoted(it.Quote, 400), source, date, it.ID)
		if it.InReplyTo != "" {
			line += ", answering " + quoted(it.InReplyTo, 200)
		}
		if result.Reason != "" {
			line += ": " + clip(result.Reason, 200)
		}
		cited = append(cited, screen.OneLine(line))
	}
	if more := len(results) - mostCited; more > 0 {
		cited = append(cited, fmt.Sprintf("- and %d more", more))
	}
	return lines(cited...)
}

func quoted(words string, limit int) string { return `"` + clip(words, limit) + `"` }

// clip returns a text on one line, cut to about so many bytes.
func clip(text string, limit int) string {
	if text = screen.OneLine(text); len(text) > limit {
		return strings.ToValidUTF8(text[:limit], "") + "…"
	}
	return text
}
