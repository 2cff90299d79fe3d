package episode

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// footerRoom, in bytes, holds the longest account of what was left out.
const footerRoom = 260

// page is a resumption being laid out within its budget.
type page struct {
	candidates []*candidate
	says       wording
	budget     int // in tokens
	used       int // in bytes
	// identity and checkpoint are the lines before and after the episodes.
	identity, checkpoint []line
}

// line is part of the answer to one of the nine questions.
type line struct {
	question question
	text     string
	from     *candidate
}

// take spends room on a text, if the page then stays within a share of its budget.
func (p *page) take(text string, budget int) bool {
	if ledger.TokensIn(p.used+len(text)) > budget {
		return false
	}
	p.used += len(text)
	return true
}

func (p *page) fill(budget int, hasTask bool) {
	p.budget, p.used = budget, len(p.says.opening)+footerRoom
	for _, heading := range p.says.headings {
		p.used += len(heading)
	}
	p.identity, p.checkpoint = p.frame(identityOf(p.candidates)), p.frame(checkpointOf(p.candidates, hasTask))

	// Every conclusion of P0 and P1 goes before any detail, and nothing lower takes the room of one that was cut.
	var cutAt contracts.EpisodePriority
	each := func(from, to contracts.EpisodePriority, load func(*candidate)) {
		for _, c := range p.candidates {
			if c.leftOut == "" && from <= c.priority && c.priority <= to && (cutAt == "" || c.priority <= cutAt) {
				load(c)
			}
		}
	}
	each(p0, p1, func(c *candidate) {
		if c.loaded = p.take(p.conclusion(c), budget); !c.loaded {
			cutAt = c.priority
		}
	})
	explain := func(limit int) func(*candidate) {
		return func(c *candidate) { c.whole = c.whole || (c.loaded && p.take(p.details(c), limit)) }
	}
	each(p0, p1, explain(p.share(2)))
	// A flood of lasting changes leaves half the room to what bears on the task.
	load := func(limit int) func(*candidate) {
		return func(c *candidate) {
			if !c.loaded && p.take(p.conclusion(c), limit) {
				c.loaded = true
				explain(limit)(c)
			}
		}
	}
	each(p2, p2, load(p.share(2)))
	each(p3, p3, load(p.share(2)))
	each(p4, p4, load(p.share(2)))
	each(p2, p4, load(budget))
	each(p0, p4, explain(budget))
}

// share returns the limit that allows one part in so many of the room that is left.
func (p *page) share(parts int) int {
	spent := ledger.TokensIn(p.used)
	return spent + (p.budget-spent)/parts
}

// frame keeps the lines that fit a quarter of the room, so that one long line cannot push out P0 and P1.
func (p *page) frame(lines []line) (kept []line) {
	limit := p.share(4)
	for _, l := range lines {
		if p.take(p.framed(l), limit) {
			kept = append(kept, l)
		}
	}
	return kept
}

func (p *page) mark(c *candidate) string {
	if c.settled() {
		return "[" + c.id + " " + p.says.settled + "] "
	}
	return "[" + c.id + " " + p.says.unsettled + "] "
}

// unmarked keeps an episode's own text from passing for the mark of a settled one.
func unmarked(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "settled]", "settled)"), "已定]", "已定)")
}

func (p *page) framed(l line) string {
	return p.says.questions[l.question] + p.mark(l.from) + unmarked(l.text) + "\n"
}

func (p *page) conclusion(c *candidate) string {
	return "- " + p.mark(c) + unmarked(conclusionOf(&c.record)) + "\n"
}

func (p *page) details(c *candidate) string {
	var text strings.Builder
	for _, l := range detailsOf(c) {
		if l.text != conclusionOf(&c.record) {
			text.WriteString("  " + p.says.questions[l.question] + unmarked(l.text) + "\n")
		}
	}
	return text.String()
}

func (p *page) write(omitted []contracts.ResumeOmission) (prompt string, answers contracts.ResumeAnswers) {
	var text strings.Builder
	frame := func(lines []line) {
		for _, l := range lines {
			text.WriteString(p.framed(l))
			l.answer(&answers)
		}
	}
	text.WriteString(p.says.opening)
	frame(p.identity)
	var heading contracts.EpisodePriority
	for _, c := range p.candidates {
		if !c.loaded {
			continue
		}
		if c.priority != heading {
			heading = c.priority
			text.WriteString(p.says.headings[heading])
		}
		text.WriteString(p.conclusion(c))
		line{wentThrough, conclusionOf(&c.record), c}.answer(&answers)
		if c.whole {
			text.WriteString(p.details(c))
			for _, l := range detailsOf(c) {
				l.answer(&answers)
			}
		}
	}
	frame(p.checkpoint)
	return text.String() + p.footer(omitted), answers
}

func (p *page) footer(omitted []contracts.ResumeOmission) (text string) {
	var cut []string
	counts := map[string]int{}
	for _, o := range omitted {
		if counts[o.Reason] += o.Count; o.Reason == overBudget {
			cut = append(cut, fmt.Sprintf("%d %s", o.Count, o.Priority))
		}
	}
	if len(cut) > 0 {
		text = fmt.Sprintf(p.says.cut, strings.Join(cut, ", "))
	}
	aside, ended := counts[unrelated]+counts["passing"], counts["deprecated"]+counts["outdated"]
	if cmp.Or(aside, ended) > 0 {
		text += fmt.Sprintf(p.says.aside, aside, ended)
	}
	if counts["broken"] > 0 {
		text += fmt.Sprintf(p.says.broken, counts["broken"])
	}
	return text
}
