// Package llm asks an OpenAI-compatible chat endpoint for JSON that fits a schema.
//
// No error and no log line holds the key, the URL, what was asked or what was answered.
package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
	"unicode"
)

const (
	defaultTimeout = 30 * time.Second
	attempts       = 3
	firstWait      = 500 * time.Millisecond
)

// Config says which model to ask. URL and Model are required.
type Config struct {
	// URL is the base, such as http://localhost:11434/v1, with or without /chat/completions.
	URL   string
	Model string
	// Key is sent as a bearer token.
	Key string
	// Timeout bounds one call with all its retries. The default is 30 seconds.
	Timeout time.Duration
	// Log gets a warning for each failed call. The default is none.
	Log *slog.Logger
}

// Request is one question.
type Request struct {
	// Name labels the schema, and the call in the log: letters, digits and underscores.
	Name string
	// Instructions say what to do. Nothing untrusted belongs in them.
	Instructions string
	// Data is what to do it with. It is sent as JSON, in a message of its own.
	Data any
	// Schema is the shape of the answer, and must be an Object.
	Schema Schema
	// MaxTokens bounds the answer. The default is the endpoint's.
	MaxTokens int
}

// Prompt returns the system message. It repeats the schema, which some servers enforce but never show the model.
func (r Request) Prompt() string {
	return r.Instructions + "\nAnswer with JSON alone, in this schema:\n" + r.Schema.String()
}

// Client is safe for concurrent use.
type Client struct {
	config   Config
	endpoint string
	http     *http.Client
	breaker  breaker
	// reasoning is set once the endpoint has turned down the sampling parameters.
	reasoning atomic.Bool
	wait      func(context.Context, time.Duration) error
}

// New checks a configuration. It does not contact the endpoint.
func New(config Config) (*Client, error) {
	base, err := url.Parse(strings.TrimSpace(config.URL))
	config.Model, config.Key = strings.TrimSpace(config.Model), strings.TrimSpace(config.Key)
	switch {
	case err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "":
		return nil, errors.New("the LLM's URL must be http:// or https:// and a host, such as http://localhost:11434/v1")
	case config.Model == "":
		return nil, errors.New("the LLM's model is not named")
	case strings.ContainsFunc(config.Key, unicode.IsControl):
		return nil, errors.New("the LLM's key holds a line break or another control character")
	case config.Timeout < 0:
		return nil, errors.New("the LLM's timeout is negative")
	}
	const route = "/chat/completions"
	base.Path = strings.TrimSuffix(strings.TrimRight(base.Path, "/"), route) + route
	config.Timeout, config.Log = cmp.Or(config.Timeout, defaultTimeout), cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	return &Client{
		config: config, endpoint: base.String(), breaker: breaker{now: time.Now}, wait: wait,
		// A redirect would take a person's words to a host that nobody chose.
		http: &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }},
	}, nil
}

// Ask decodes the model's answer into a pointer, once it is known to fit the schema. A failure of
// the endpoint matches one of this package's errors, and a cancelled call matches [context.Canceled].
func (c *Client) Ask(ctx context.Context, request Request, answer any) error {
	// Marshal escapes angle brackets, so the data cannot spell a chat template's control tokens.
	data, err := json.Marshal(request.Data)
	if err != nil {
		return fmt.Errorf("data of type %T cannot be written as JSON", request.Data)
	}
	if err := c.breaker.admit(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout)
	defer cancel()
	content, err := c.persist(ctx, request, string(data))
	if errors.Is(err, context.Canceled) {
		return err
	}
	if err == nil {
		err = request.Schema.decode(content, answer)
	}
	if c.breaker.record(err); err != nil {
		c.config.Log.Warn("a call to the LLM failed", "call", request.Name, "error", err)
	}
	return err
}

// persist tries until the fault is a lasting one, or the attempts or the time run out.
func (c *Client) persist(ctx context.Context, request Request, data string) (string, error) {
	deadline, _ := ctx.Deadline()
	for attempt := 1; ; attempt++ {
		content, err := c.exchange(ctx, request, data)
		failed, ok := errors.AsType[*fault](err)
		if !ok || !failed.passing || attempt == attempts {
			return content, err
		}
		delay := firstWait << (attempt - 1)
		delay = cmp.Or(failed.retryAfter, delay-rand.N(delay/4))
		if delay >= time.Until(deadline) {
			return "", err
		}
		if err := c.wait(ctx, delay); err != nil {
			return "", transportFault(err)
		}
	}
}

func wait(ctx context.Context, delay time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(delay):
		return nil
	}
}
