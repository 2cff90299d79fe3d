package screen

import (
	"fmt"
	"strings"
	"time"

	"charm.land/lipgloss/v2"
)

const (
	barCells   = 24
	framePause = 50 * time.Millisecond
)

// Bar is a progress bar. It shows only in a terminal.
type Bar struct {
	screen *Screen
	drawn  time.Time
}

// Bar returns a bar that takes the current line until it is cleared.
func (s *Screen) Bar() *Bar { return &Bar{screen: s} }

// Show redraws the bar, unless it has only just been drawn.
func (b *Bar) Show(label string, done, total int64) {
	s := b.screen
	if !s.Terminal() || total <= 0 || done < total && time.Since(b.drawn) < framePause {
		return
	}
	b.drawn, done = time.Now(), max(0, min(done, total))
	full := int(barCells * done / total)
	line := fmt.Sprintf("%s%s %3d%%  %s", s.paint(Good(""), strings.Repeat("█", full)),
		s.paint(Faint(""), strings.Repeat("░", barCells-full)), 100*done/total, OneLine(label))
	// Padding clears the rest of the line on terminals that know no escapes, too.
	line = lipgloss.NewStyle().MaxWidth(s.width - 1).Render(line)
	s.put("\r" + line + strings.Repeat(" ", max(0, s.width-1-lipgloss.Width(line))))
}

// Clear gives the line back.
func (b *Bar) Clear() {
	if !b.drawn.IsZero() {
		b.screen.put("\r" + strings.Repeat(" ", b.screen.width-1) + "\r")
		b.drawn = time.Time{}
	}
}
