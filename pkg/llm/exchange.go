package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
)

const (
	maxResponseBytes = 1 << 20
	// thinkingTokens is added to the limit for a model whose reasoning counts against it.
	thinkingTokens = 8192
)

// exchange makes one attempt, and returns the text of the answer.
func (c *Client) exchange(ctx context.Context, request Request, data string) (string, error) {
	reasoning := c.reasoning.Load()
	body, err := c.body(request, data, reasoning)
	if err != nil {
		return "", err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, c.endpoint, bytes.NewReader(body))
	if err != nil {
		return "", transportFault(err)
	}
	post.Header.Set("Content-Type", "application/json")
	if c.config.Key != "" {
		post.Header.Set("Authorization", "Bearer "+c.config.Key)
	}
	response, err := c.http.Do(post)
	if err != nil {
		return "", transportFault(err)
	}
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes+1))
	switch {
	case response.StatusCode == http.StatusBadRequest && !reasoning && rejectsSampling(reply):
		c.reasoning.Store(true)
		return c.exchange(ctx, request, data)
	case response.StatusCode/100 != 2:
		return "", statusFault(response.StatusCode, response.Header)
	case err != nil:
		return "", transportFault(err)
	case len(reply) > maxResponseBytes:
		return "", badAnswer("it is over 1 MiB")
	}
	return contentOf(reply)
}

func (c *Client) body(request Request, data string, reasoning bool) ([]byte, error) {
	body := map[string]any{
		"model":    c.config.Model,
		"messages": []map[string]string{{"role": "system", "content": request.Prompt()}, {"role": "user", "content": data}},
		"response_format": map[string]any{
			"type":        "json_schema",
			"json_schema": map[string]any{"name": request.Name, "strict": true, "schema": json.RawMessage(request.Schema.String())},
		},
	}
	if !reasoning {
		body["temperature"] = 0
	}
	switch {
	case request.MaxTokens <= 0:
	case reasoning:
		body["max_completion_tokens"] = request.MaxTokens + thinkingTokens
	default:
		body["max_tokens"] = request.MaxTokens
	}
	return json.Marshal(body)
}

// rejectsSampling recognises OpenAI's reasoning models, which take neither parameter.
func rejectsSampling(reply []byte) bool {
	var problem struct{ Error struct{ Param string } }
	return json.Unmarshal(reply, &problem) == nil && (problem.Error.Param == "max_tokens" || problem.Error.Param == "temperature")
}

func contentOf(reply []byte) (string, error) {
	var completion struct {
		Choices []struct {
			Message      struct{ Content, Refusal string }
			FinishReason string `json:"finish_reason"`
		}
	}
	if json.Unmarshal(reply, &completion) != nil || len(completion.Choices) == 0 {
		return "", &fault{kind: ErrBadAnswer, detail: "it is not a chat completion", outage: true}
	}
	switch choice := completion.Choices[0]; {
	case choice.Message.Refusal != "", choice.FinishReason == "refusal":
		return "", &fault{kind: ErrRefused, detail: "the model declined"}
	case choice.FinishReason == "content_filter":
		return "", &fault{kind: ErrRefused, detail: "a content filter stopped it"}
	case choice.FinishReason == "length":
		return "", &fault{kind: ErrTruncated, detail: "it reached the token limit"}
	default:
		return unwrap(choice.Message.Content), nil
	}
}

// unwrap removes the thoughts and the code fence that come from a server which does not enforce the schema.
func unwrap(content string) string {
	if content = strings.TrimSpace(content); strings.HasPrefix(content, "<think>") {
		_, content, _ = strings.Cut(content, "</think>")
	}
	if fenced, ok := strings.CutPrefix(strings.TrimSpace(content), "```"); ok {
		return strings.TrimSuffix(strings.TrimPrefix(fenced, "json"), "```")
	}
	return content
}
