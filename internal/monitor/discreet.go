package monitor

import (
	"context"
	"log/slog"
	"strings"
)

// Discreet returns a logger that cuts from every error what it quotes. Parsers, databases and
// HTTP clients all quote the input that they fail on.
func Discreet(log *slog.Logger) *slog.Logger { return slog.New(discreet{log.Handler()}) }

type discreet struct{ slog.Handler }

func (d discreet) Handle(ctx context.Context, record slog.Record) error {
	clean := slog.NewRecord(record.Time, record.Level, record.Message, record.PC)
	for attr := range record.Attrs {
		clean.AddAttrs(withoutQuotes(attr))
	}
	return d.Handler.Handle(ctx, clean)
}

func (d discreet) WithAttrs(attrs []slog.Attr) slog.Handler {
	clean := make([]slog.Attr, len(attrs))
	for i, attr := range attrs {
		clean[i] = withoutQuotes(attr)
	}
	return discreet{d.Handler.WithAttrs(clean)}
}

func (d discreet) WithGroup(name string) slog.Handler { return discreet{d.Handler.WithGroup(name)} }

// withoutQuotes cuts from the first quotation mark to the last, since not everyone escapes those within.
func withoutQuotes(attr slog.Attr) slog.Attr {
	err, ok := attr.Value.Any().(error)
	if !ok {
		return attr
	}
	before, rest, quotes := strings.Cut(err.Error(), `"`)
	if !quotes {
		return attr
	}
	after := ""
	if last := strings.LastIndex(rest, `"`); last >= 0 {
		after = rest[last+1:]
	}
	return slog.String(attr.Key, before+"[…]"+after)
}
