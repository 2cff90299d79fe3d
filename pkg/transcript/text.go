package transcript

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
)

// wrappedBytes is the least length of a line that an editor may have broken.
const wrappedBytes = 50

// plain reads a dialogue with labelled turns, or else notes addressed to the ledger.
func (b *builder) plain(text string) {
	if isDialogue(text) {
		b.labelled(text)
		return
	}
	var paragraph []string
	for line := range strings.Lines(text + "\n\n") {
		if line = strings.TrimSpace(line); line != "" {
			paragraph = append(paragraph, line)
		} else if len(paragraph) > 0 {
			b.notes(paragraph)
			paragraph = nil
		}
	}
}

// notes makes an utterance of each line, except where a line runs on into the next.
func (b *builder) notes(lines []string) {
	punctuated := endsIn(lines[len(lines)-1], sentenceEnds)
	from := 0
	for i, line := range lines {
		runsOn := endsIn(line, ",，、") || punctuated && len(line) >= wrappedBytes && !endsIn(line, sentenceEnds)
		if runsOn && i+1 < len(lines) {
			continue
		}
		text := unwrap(lines[from : i+1])
		b.add(contracts.Utterance{ID: b.unique(b.id("f-", "", text)), Text: text, Role: contracts.RoleUser})
		from = i + 1
	}
}

const sentenceEnds = ".!?。！？"

// endsIn looks past closing quotes, brackets and emphasis.
func endsIn(text, marks string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `*_"')”’）」 `))
	return strings.ContainsRune(marks, last)
}

// unwrap joins lines with a space, or with nothing inside Chinese.
func unwrap(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		line = strings.TrimSpace(line)
		last, _ := utf8.DecodeLastRuneInString(text.String())
		first, _ := utf8.DecodeRuneInString(line)
		if text.Len() > 0 && line != "" && (!unspaced(last) || !unspaced(first)) {
			text.WriteByte(' ')
		}
		text.WriteString(line)
	}
	return text.String()
}

func unspaced(r rune) bool {
	return unicode.Is(unicode.Han, r) || r >= 0x3000 && r <= 0x30ff || r >= 0xff00 && r <= 0xffef
}

// turnLabel matches "User:", "**User:**", "[10:02] User:", "You said:" and the heading "## User".
var turnLabel = pattern(`^\s*(?:(?:#+\s*)?(?:\[[^\]]{1,30}\]\s*)?\**(\pL{1,10})(?: said)?\**\s*[:：](?:\*\*)?|#+\s*(\pL{1,10})\s*$)`)

func cutLabel(line string) (role, rest string) {
	if found := turnLabel().FindStringSubmatch(line); found != nil {
		if role = strings.ToLower(found[1] + found[2]); roles[role] != "" {
			return role, line[len(found[0]):]
		}
	}
	return "", line
}

func isDialogue(text string) bool {
	heard := map[contracts.Role]bool{}
	for line := range strings.Lines(text) {
		role, _ := cutLabel(line)
		heard[roles[role]] = true
	}
	first, _ := cutLabel(text)
	return heard[contracts.RoleUser] && heard[contracts.RoleAssistant] || first == "assistant" || first == "user"
}

func opensWithTurn(text string) bool {
	for line := range strings.Lines(text) {
		if role, _ := cutLabel(line); role != "" {
			return true
		} else if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			break
		}
	}
	return false
}

// labelled gives each turn the lines up to the next label.
func (b *builder) labelled(text string) {
	var (
		turns  = &dialogue{builder: b}
		role   string
		said   strings.Builder
		fenced bool
	)
	flush := func() {
		if role != "" {
			turns.turn(role, contracts.Utterance{Text: said.String()})
		} else if strings.TrimSpace(said.String()) != "" {
			b.Skipped["passage before the first turn"]++
		}
		said.Reset()
	}
	unread := strings.Count(text, "```")
	for line := range strings.Lines(text) {
		if next, rest := cutLabel(line); next != "" && !fenced {
			flush()
			role, line = next, rest
		}
		// A label in quoted code starts no turn, but a fence that never closes must not swallow the rest.
		fences := strings.Count(line, "```")
		if unread -= fences; fences%2 == 1 {
			fenced = !fenced && unread > 0
		}
		said.WriteString(line)
	}
	flush()
	turns.end()
}
