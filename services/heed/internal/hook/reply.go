package hook

import (
	"strings"
)

// decision has no value that allows: a hook's "allow" would skip the host's own question.
type decision string

const (
	deny decision = "deny" // a tool call is refused, or an answer sent back
	ask  decision = "ask"
)

// reply is what a hook has to say, in no host's form.
type reply struct {
	// context is for the model, and notices are for the person.
	context string
	notices []string

	decision decision
	reason   string
	// arguments replace those of the tool call.
	arguments map[string]any
}

// output has the fields of all four hosts. Each host is given only its own, as Codex refuses others.
type output struct {
	SystemMessage string    `json:"systemMessage,omitempty"`
	Decision      string    `json:"decision,omitempty"`
	Reason        string    `json:"reason,omitempty"`
	Specific      *specific `json:"hookSpecificOutput,omitempty"`

	Continue          bool   `json:"continue,omitempty"`
	Permission        string `json:"permission,omitempty"`
	UserMessage       string `json:"user_message,omitempty"`
	AgentMessage      string `json:"agent_message,omitempty"`
	AdditionalContext string `json:"additional_context,omitempty"`
	FollowupMessage   string `json:"followup_message,omitempty"`
}

type specific struct {
	Event     string         `json:"hookEventName"`
	Context   string         `json:"additionalContext,omitempty"`
	Decision  decision       `json:"permissionDecision,omitempty"`
	Reason    string         `json:"permissionDecisionReason,omitempty"`
	ToolInput map[string]any `json:"tool_input,omitempty"`
}

func encodeClaude(e *event, at moment, r reply) output {
	out := output{SystemMessage: lines(r.notices...)}
	switch {
	case at == atStop && r.decision == deny:
		out.Decision, out.Reason = "block", r.reason
	case r.decision != "" || r.context != "":
		out.Specific = &specific{Event: e.Name, Context: r.context, Decision: r.decision, Reason: r.reason}
	}
	return out
}

func encodeGemini(e *event, _ moment, r reply) output {
	out := output{SystemMessage: lines(r.notices...), Decision: string(r.decision), Reason: r.reason}
	if r.decision == ask {
		out.SystemMessage = lines(r.reason, out.SystemMessage) // its dialog shows this, and not the reason
	}
	if r.context != "" || r.arguments != nil {
		out.Specific = &specific{Event: e.Name, Context: r.context, ToolInput: r.arguments}
	}
	return out
}

func encodeCursor(_ *event, at moment, r reply) output {
	notice := lines(r.notices...)
	switch at {
	case beforeTool:
		return output{Permission: string(r.decision), UserMessage: lines(r.reason, notice), AgentMessage: lines(r.reason, r.context)}
	case atStop:
		return output{FollowupMessage: r.reason}
	case atStart, atPrompt, afterTool:
		out := output{AdditionalContext: r.context}
		// Cursor shows a hook's message only with a block, so the model has to pass it on.
		if notice != "" {
			out.AdditionalContext = lines(r.context, "For the person, who cannot see this: "+notice)
		}
		if at == atPrompt {
			out.Continue, out.UserMessage = true, notice
		}
		return out
	default:
		return output{}
	}
}

// lines joins the texts that are not empty.
func lines(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text = strings.TrimSpace(text); text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, "\n")
}
