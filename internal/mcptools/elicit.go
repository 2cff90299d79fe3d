package mcptools

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/pending"
	"github.com/heed-project/heed/pkg/client"
)

// firstSessionless is the first revision of the protocol in which a client can be asked without a session.
const firstSessionless = "2026-07-28"

// asker puts what is pending to the person, through the host and past the model.
//
// The host sends the call again with the answers, and with the first reply as its state. That state needs
// no signature: an answer is entered with the caller's own key, which must have the person's role.
type asker struct {
	Config
	request *mcp.CallToolRequest
	space   string
}

func (a asker) asPerson() client.Space { return a.Client.As(contracts.AccessPerson).Space(a.space) }

// around runs a tool, or takes up a call that was waiting for the person.
func (a asker) around(ctx context.Context, run func() (reply, error)) (*mcp.CallToolResult, error) {
	if a.request.Params.RequestState != "" {
		return a.resume(ctx, run)
	}
	first, err := run()
	if err != nil {
		return nil, err
	}
	if len(first.Pending) == 0 || !a.canAsk(ctx) {
		return a.finish(first), nil
	}
	forms := mcp.InputRequestMap{}
	for _, id := range first.Pending {
		// The tool's work is done, so what cannot be put now just stays pending.
		if ask, err := pending.Find(ctx, a.asPerson(), id); err == nil {
			forms[id] = form(ask)
		}
	}
	if len(forms) == 0 {
		return a.finish(first), nil
	}
	state, err := json.Marshal(first)
	return &mcp.CallToolResult{InputRequests: forms, RequestState: string(state)}, err
}

func (a asker) canAsk(ctx context.Context) bool {
	host := a.request.ClientCapabilities()
	if host == nil || host.Elicitation == nil || !a.Role.Allows(contracts.AccessAgent) {
		return false
	}
	if onlyURLs := host.Elicitation.Form == nil && host.Elicitation.URL != nil; onlyURLs {
		return false
	}
	if a.Stateless && a.request.ProtocolVersion() < firstSessionless {
		return false
	}
	key, err := a.Client.Me(ctx)
	return err == nil && key.Role.Allows(contracts.AccessPerson)
}

func (a asker) resume(ctx context.Context, run func() (reply, error)) (*mcp.CallToolResult, error) {
	var answer reply
	if json.Unmarshal([]byte(a.request.Params.RequestState), &answer) != nil {
		return nil, errors.New("requestState is not what Heed sent")
	}
	if !a.canAsk(ctx) {
		return nil, contracts.Problemf(contracts.CodeForbidden, "only a host that has the person's key can answer for them")
	}
	var (
		outcomes   strings.Builder
		unanswered []string
	)
	for _, id := range answer.Pending {
		option := chosen(a.request.Params.InputResponses[id])
		if option == "" {
			unanswered = append(unanswered, id)
			continue
		}
		receipt, err := pending.Settle(ctx, a.asPerson(), id, option)
		if err != nil {
			// An error result would have the model repeat a call whose work is done.
			fmt.Fprintf(&outcomes, "\nThe person's answer to %s was not entered: %v", id, err)
			unanswered = append(unanswered, id)
			continue
		}
		fmt.Fprintf(&outcomes, "\nThe person was asked %s and chose %s. %s", id, option, receiptText(receipt))
	}
	if answer.Pending = unanswered; answer.Again {
		var err error
		if answer, err = run(); err != nil {
			return nil, err
		}
	}
	answer.Text += outcomes.String()
	return a.finish(answer), nil
}

func wording(ask pending.Ask) string {
	lines := append(append([]string{ask.Text}, ask.Words...), ask.Why)
	for _, option := range ask.Options {
		lines = append(lines, optionLine(option.Key, option.Text, option.Cost))
	}
	return strings.Join(lines, "\n")
}

// form has no default, so a host that accepts forms unseen answers nothing.
func form(ask pending.Ask) *mcp.ElicitParams {
	var keys, names []string
	for _, option := range ask.Options {
		keys, names = append(keys, option.Key), append(names, option.Text)
	}
	return &mcp.ElicitParams{Mode: "form", Message: wording(ask), RequestedSchema: map[string]any{
		"type": "object", "required": []string{"option"},
		"properties": map[string]any{"option": map[string]any{"type": "string", "title": "Your answer", "enum": keys, "enumNames": names}},
	}}
}

// chosen is empty for a form that was declined or dismissed, which a host may do with nobody there.
func chosen(response mcp.InputResponse) string {
	result, ok := response.(*mcp.ElicitResult)
	if !ok || result == nil || result.Action != "accept" {
		return ""
	}
	option, _ := result.Content["option"].(string)
	return option
}

// finish says how to settle what is still pending.
func (a asker) finish(r reply) *mcp.CallToolResult {
	for _, id := range r.Pending {
		how := fmt.Sprintf("Only the person can settle it. Tell them to run `heed link %s -s %s`, and do not run it yourself.", id, a.space)
		if a.Role.Allows(contracts.AccessPerson) {
			how = "Put it to the person, and pass their choice to ask."
		}
		r.Text += "\n" + id + " is pending. " + how
	}
	return r.result()
}
