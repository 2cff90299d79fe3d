package transcript

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

// claudeCodeLine is a line of a Claude Code transcript.
type claudeCodeLine struct {
	Type      string                `json:"type"`
	ID        string                `json:"uuid"`
	Session   string                `json:"sessionId"`
	Timestamp stamp                 `json:"timestamp"`
	Meta      bool                  `json:"isMeta"`
	Summary   bool                  `json:"isCompactSummary"`
	Sidechain bool                  `json:"isSidechain"`
	Origin    struct{ Kind string } `json:"origin"`
	Message   struct {
		Content blocks `json:"content"`
	} `json:"message"`
	// Attachment holds, among much else, what was typed while the agent worked.
	Attachment struct {
		Type   string `json:"type"`
		Mode   string `json:"commandMode"`
		Prompt blocks `json:"prompt"`
	} `json:"attachment"`
}

// machineOpenings start what a host sends in the person's name.
var machineOpenings = []string{
	"<command-name>", "<command-message>", "<local-command-", "<bash-input>", "<bash-stdout>", "<bash-stderr>", "<task-notification>",
	"<teammate-message", "<ide_", "[Request interrupted", "Stop hook feedback:", "This session is being continued",
	"<environment_context>", "<user_instructions>", "<user_shell_command>", "<turn_aborted>", "<subagent_notification>", "<skill>",
	"<hook_prompt", "# AGENTS.md instructions", "Another language model started to solve",
}

var reminder = pattern(`(?s)<system-reminder>.*?(</system-reminder>|\z)`)

// typed keeps what the person typed, and reports whether there was any.
func (c *blocks) typed() bool {
	for i, text := range c.texts {
		c.texts[i] = strings.TrimSpace(reminder().ReplaceAllString(text, ""))
	}
	c.texts = slices.DeleteFunc(c.texts, func(text string) bool {
		return text == "" || slices.ContainsFunc(machineOpenings, func(opening string) bool { return strings.HasPrefix(text, opening) })
	})
	return len(c.texts) > 0
}

func (l *claudeCodeLine) byHost() bool {
	return l.Meta || l.Summary || l.Sidechain || keyword(cmp.Or(l.Origin.Kind, "human")) != "human"
}

func (b *builder) claudeCode(in io.Reader) error {
	session, t := "", b.thread(b.options.Name)
	defer func() { t.end() }()
	return jsonLines(b, in, func(line *claudeCodeLine) error {
		if line.Session != "" && line.Session != session {
			t.end()
			session, t = line.Session, b.thread(line.Session)
		}
		role, content := keyword(line.Type), line.Message.Content
		if keyword(line.Attachment.Type) == "queued_command" && keyword(line.Attachment.Mode) == "prompt" {
			role, content = "user", line.Attachment.Prompt
		}
		if role != "user" && role != "assistant" || line.byHost() || role == "user" && !content.typed() {
			role = "tool"
		}
		// A resumed session copies earlier lines with their ids, which are then known.
		key := cmp.Or(line.ID, session+fmt.Sprint(line.Timestamp.written))
		return t.hear(newMessage(key, role, content, line.Timestamp))
	})
}
