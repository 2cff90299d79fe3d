// Package screen writes for people: coloured and wrapped in a terminal, plain in a pipe.
// Whatever passes through it is made harmless first.
package screen

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"
)

// Span is a stretch of text in one style.
type Span struct {
	text  string
	style *lipgloss.Style
}

func tone(style lipgloss.Style) func(string) Span {
	return func(text string) Span { return Span{text, &style} }
}

// The tones use the terminal's own palette, so they suit light and dark backgrounds.
var (
	Strong = tone(lipgloss.NewStyle().Bold(true))
	Faint  = tone(lipgloss.NewStyle().Faint(true))
	Name   = tone(lipgloss.NewStyle().Foreground(lipgloss.Cyan))
	Good   = tone(lipgloss.NewStyle().Foreground(lipgloss.Green))
	Warn   = tone(lipgloss.NewStyle().Foreground(lipgloss.Yellow))
	Bad    = tone(lipgloss.NewStyle().Foreground(lipgloss.Red).Bold(true))
)

// Plain is text in no style.
func Plain(text string) Span { return Span{text: text} }

// Screen is one output stream.
type Screen struct {
	out   io.Writer
	width int // 0 in a pipe
	err   error
}

// New looks at what the writer is connected to.
func New(w io.Writer) *Screen {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return &Screen{out: w}
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil || width == 0 {
		width = 80
	}
	lipgloss.EnableLegacyWindowsANSI(file)
	return &Screen{out: &colorprofile.Writer{Forward: w, Profile: colorprofile.Env(os.Environ())}, width: width}
}

// Terminal reports whether a person is likely to be watching.
func (s *Screen) Terminal() bool { return s.width > 0 }

// Err returns the first error in writing.
func (s *Screen) Err() error { return s.err }

func (s *Screen) put(text string) {
	if s.err == nil {
		_, s.err = io.WriteString(s.out, text)
	}
}

func (s *Screen) paint(span Span, text string) string {
	if span.style == nil || !s.Terminal() || text == "" {
		return text
	}
	return span.style.Render(text)
}

// Write prints text as it is laid out, but harmless. Each call must hold whole characters.
func (s *Screen) Write(text []byte) (int, error) {
	s.put(Harmless(string(text)))
	return len(text), s.err
}

// Line prints one line.
func (s *Screen) Line(spans ...Span) {
	var line strings.Builder
	for _, span := range spans {
		line.WriteString(s.paint(span, OneLine(span.text)))
	}
	s.put(line.String() + "\n")
}

// Rows prints aligned columns. The last cell of a row takes the rest of the line, and wraps in a terminal.
func (s *Screen) Rows(rows ...[]Span) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(OneLine(cell.text)))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		margin, last := 0, row[len(row)-1]
		for i, cell := range row[:len(row)-1] {
			if text := OneLine(cell.text); widths[i] > 0 {
				line.WriteString(s.paint(cell, text) + strings.Repeat(" ", widths[i]+2-lipgloss.Width(text)))
				margin += widths[i] + 2
			}
		}
		text := OneLine(last.text)
		if room := s.width - margin; room >= 20 {
			text = lipgloss.Wrap(text, room, "")
		}
		for i, part := range strings.Split(text, "\n") {
			if i > 0 {
				line.WriteString("\n" + strings.Repeat(" ", margin))
			}
			line.WriteString(s.paint(last, part))
		}
		s.put(strings.TrimRight(line.String(), " ") + "\n")
	}
}

// Row is shorthand for a row.
func Row(cells ...Span) []Span { return cells }

// JSON prints a value. What a terminal would act on is escaped, which leaves the value the same.
func (s *Screen) JSON(value any) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if s.Terminal() {
		encoder.SetIndent("", "  ")
	}
	if err := encoder.Encode(value); err != nil {
		return fmt.Errorf("write JSON: %w", err)
	}
	s.put(escape(text.String(), jsonEscape))
	return s.err
}
