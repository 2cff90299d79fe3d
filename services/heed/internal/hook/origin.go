package hook

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/words"
)

// feedbackLead opens the message that sends an answer back. Most hosts submit that as a prompt.
const feedbackLead = "Heed sent this answer back"

// origin is who wrote a prompt.
type origin int

const (
	fromPerson origin = iota
	fromMachine
	fromHeed
)

// wrapper matches the tag of a message that a host made, such as <task-notification>.
var wrapper = words.Pattern(`\A<([a-z]+(?:[-_][a-z]+)+|channel|tick|heartbeat)(?:\s[^<>]*)?>`)

// wordsOf takes off what a host has put around a prompt, and says who wrote the rest.
func wordsOf(prompt string) (text string, from origin) {
	text, _, _ = strings.Cut(prompt, "--- Content from referenced files ---")
	for text = strings.TrimSpace(text); strings.HasPrefix(text, "<hook_context>"); text = strings.TrimSpace(text) {
		_, text, _ = strings.Cut(text, "</hook_context>")
	}
	machine := machineMade(text)
	switch {
	case strings.HasPrefix(text, feedbackLead), machine && strings.Contains(text, feedbackLead):
		return text, fromHeed
	case machine:
		return text, fromMachine
	}
	return text, fromPerson
}

// machineMade goes by the words, since no host says where a prompt came from.
func machineMade(text string) bool {
	if tag := wrapper().FindStringSubmatch(text); tag != nil {
		// An editor's note, or a pasted element, may stand before the person's own words.
		_, after, closed := strings.Cut(text, "</"+tag[1]+">")
		after = strings.TrimSpace(after)
		notice := strings.HasSuffix(tag[1], "notification") || strings.HasSuffix(tag[1], "-message") || tag[1] == "channel"
		onlyTags := after == "" || strings.HasPrefix(after, "<") && strings.HasSuffix(after, ">")
		return notice || closed && onlyTags
	}
	return slices.ContainsFunc([]string{
		"Stop hook feedback:", "[Request interrupted", "This session is being continued", "[SYSTEM NOTIFICATION", "System: Please continue.",
	}, func(lead string) bool { return strings.HasPrefix(text, lead) })
}
