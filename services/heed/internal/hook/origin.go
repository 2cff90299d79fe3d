package hook

import (
	"regexp"
	"slices"
	"strings"
	"sync"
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
var wrapper = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A<([a-z]+(?:[-_][a-z]+)+|channel|tick|heartbeat)(?:\s[^<>]*)?>`)
})

// wordsOf takes off what a host has put around a prompt, and says who wrote the rest.
func wordsOf(prompt string) (words string, from origin) {
	words, _, _ = strings.Cut(prompt, "--- Content from referenced files ---")
	for words = strings.TrimSpace(words); strings.HasPrefix(words, "<hook_context>"); words = strings.TrimSpace(words) {
		_, words, _ = strings.Cut(words, "</hook_context>")
	}
	machine := machineMade(words)
	switch {
	case strings.HasPrefix(words, feedbackLead), machine && strings.Contains(words, feedbackLead):
		return words, fromHeed
	case machine:
		return words, fromMachine
	}
	return words, fromPerson
}

// machineMade goes by the words, since no host says where a prompt came from.
func machineMade(words string) bool {
	if tag := wrapper().FindStringSubmatch(words); tag != nil {
		// An editor's note, or a pasted element, may stand before the person's own words.
		_, after, closed := strings.Cut(words, "</"+tag[1]+">")
		after = strings.TrimSpace(after)
		notice := strings.HasSuffix(tag[1], "notification") || strings.HasSuffix(tag[1], "-message") || tag[1] == "channel"
		return notice || closed && (after == "" || strings.HasPrefix(after, "<") && strings.HasSuffix(after, ">"))
	}
	return slices.ContainsFunc([]string{
		"Stop hook feedback:", "[Request interrupted", "This session is being continued", "[SYSTEM NOTIFICATION", "System: Please continue.",
	}, func(lead string) bool { return strings.HasPrefix(words, lead) })
}
