// Package hook answers the hooks of coding agents: it records prompts, says what applies, and
// checks tool calls and final answers.
package hook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

const maxEventBytes = 64 << 20

// moment is the point in a host's work at which a hook runs.
type moment int

const (
	ignored moment = iota
	atStart
	atPrompt
	beforeTool
	afterTool
	atDelegation
	atCompaction
	atAnswer // an answer is given, and cannot be sent back until atStop
	atStop
)

// event has the fields of all four hosts.
type event struct {
	Name       string `json:"hook_event_name"`
	Transcript string `json:"transcript_path"`
	AgentID    string `json:"agent_id"`
	Source     string `json:"source"`

	SessionID      string `json:"session_id"`
	ConversationID string `json:"conversation_id"`

	PromptID     string `json:"prompt_id"`
	TurnID       string `json:"turn_id"`
	GenerationID string `json:"generation_id"`

	Cwd            string   `json:"cwd"`
	WorkspaceRoots []string `json:"workspace_roots"`
	CursorVersion  string   `json:"cursor_version"`

	Prompt    string `json:"prompt"`
	ToolName  string `json:"tool_name"`
	ToolInput any    `json:"tool_input"`

	LastMessage    string `json:"last_assistant_message"`
	PromptResponse string `json:"prompt_response"`
	Text           string `json:"text"`
	Status         string `json:"status"`
	Retrying       bool   `json:"stop_hook_active"`
	LoopCount      int    `json:"loop_count"`
}

func readEvent(in io.Reader) (e event, err error) {
	data, err := io.ReadAll(io.LimitReader(in, maxEventBytes+1))
	if err != nil {
		return e, fmt.Errorf("read the event: %w", err)
	}
	if len(data) > maxEventBytes {
		return e, fmt.Errorf("the event is over %d MiB", maxEventBytes>>20)
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &e); err != nil {
		return e, fmt.Errorf("standard input is not a hook's event: %w", err)
	}
	if e.Name == "" {
		return e, errors.New("the event has no hook_event_name")
	}
	return e, nil
}

// conversation is never empty, since words with none would bind everywhere.
func (e *event) conversation() string {
	id := cmp.Or(e.ConversationID, e.SessionID, "unnamed")
	if len(id) > 200 || strings.ContainsFunc(id, func(r rune) bool { return r < ' ' || r > '~' }) {
		return digest(id)
	}
	return id
}

func (e *event) turn() string { return cmp.Or(e.PromptID, e.TurnID, e.GenerationID) }

func (e *event) answer() string {
	return strings.TrimSpace(cmp.Or(e.LastMessage, e.PromptResponse, e.Text))
}

// arguments also takes JSON within a string, as Cursor sends it for MCP tools.
func (e *event) arguments() map[string]any {
	arguments, _ := e.ToolInput.(map[string]any)
	if text, ok := e.ToolInput.(string); ok && json.Unmarshal([]byte(text), &arguments) != nil {
		return map[string]any{"input": text}
	}
	return arguments
}
