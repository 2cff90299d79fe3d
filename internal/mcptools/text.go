package mcptools

import (
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// maxLines bounds a list in a reply. What is left out is counted.
const maxLines = 20

// listed writes the first lines of a list, each after a line break.
func listed[T any](all []T, total int, line func(T) string) string {
	var text strings.Builder
	shown := all[:min(len(all), maxLines)]
	for _, one := range shown {
		text.WriteString("\n" + line(one))
	}
	if total > len(shown) {
		fmt.Fprintf(&text, "\n(and %d more)", total-len(shown))
	}
	return text.String()
}

// Words are quoted, so that a line break in them cannot pass for a line of Heed's.
func effectLines(effects []contracts.Effect) string {
	return listed(effects, len(effects), func(effect contracts.Effect) string {
		if effect.Words == "" {
			return fmt.Sprintf("%s %s", effect.Kind, effect.ID)
		}
		return fmt.Sprintf("%s %s %q", effect.Kind, effect.ID, effect.Words)
	})
}

func receiptText(receipt contracts.Receipt) string {
	text := fmt.Sprintf("Stored as entry %d.", receipt.Seq)
	if receipt.Masked > 0 {
		text += " Secrets in it were masked."
	}
	switch change := receipt.Change; {
	case change == nil:
		return text + " It has not been read yet."
	case len(change.Effects) == 0:
		text += " It changed nothing."
	default:
		text += effectLines(change.Effects)
	}
	return text + listed(receipt.Change.Notes, len(receipt.Change.Notes), func(note string) string { return "note: " + note })
}

func receiptReply(receipt contracts.Receipt) reply {
	return reply{Text: receiptText(receipt), Data: map[string]any{"id": receipt.ID, "seq": receipt.Seq}}
}

func itemLine(item contracts.Item) string {
	marks := []string{string(item.Kind)}
	if item.Strength != contracts.StrengthUnknown {
		marks = append(marks, string(item.Strength))
	}
	if item.Status != contracts.StatusActive {
		marks = append(marks, string(item.Status))
	}
	return fmt.Sprintf("%s %q [%s]", item.ID, item.Quote, strings.Join(append(marks, ledger.Limits(&item)...), "; "))
}

func optionLine(key, text, cost string) string {
	if cost == "" {
		return key + ": " + text
	}
	return key + ": " + text + " (" + cost + ")"
}

func questionLines(question contracts.Question) string {
	text := question.ID + " " + question.Text
	for _, option := range question.Options {
		text += "\n  " + optionLine(option.Key, option.Text, option.Cost)
	}
	return text + "\n  meanwhile: " + question.Default
}

func unreadLines(fresh contracts.Freshness) string {
	return listed(fresh.Unread, len(fresh.Unread), func(unread contracts.Unread) string { return fmt.Sprintf("not read yet: %q", unread.Text) })
}
