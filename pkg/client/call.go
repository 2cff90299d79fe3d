package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"time"

	fastjson "github.com/segmentio/encoding/json"

	"github.com/heed-project/heed/contracts"
)

const (
	attempts     = 5
	firstPause   = 50 * time.Millisecond
	longestPause = 10 * time.Second
)

type call struct {
	method, path string
	body         any
	// repeatable says that no harm is done if the server gets the call twice.
	repeatable bool
	// key makes a write repeatable.
	key string
}

func send[Out any](ctx context.Context, c *Client, call call) (out Out, err error) {
	answer, err := c.exchange(ctx, call)
	if err != nil {
		return out, err
	}
	if err := fastjson.Unmarshal(answer, &out); err != nil {
		return out, fmt.Errorf("the answer to %s is not Heed's: %w", call.path, err)
	}
	return out, nil
}

func (c *Client) exchange(ctx context.Context, call call) (answer []byte, err error) {
	var body []byte
	if call.body != nil {
		if err := validText("the request", reflect.ValueOf(call.body), 0); err != nil {
			return nil, err
		}
		if body, err = json.Marshal(call.body); err != nil {
			return nil, fmt.Errorf("write the request: %w", err)
		}
	}
	for attempt := 1; ; attempt++ {
		request, err := c.request(ctx, call, body)
		if err != nil {
			return nil, err
		}
		answer, err := c.attempt(request)
		if err == nil || attempt == attempts || !call.mayRetry(err) {
			return answer, err
		}
		pause, bearable := pauseAfter(ctx, err, attempt)
		if !bearable {
			return nil, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(pause):
		}
	}
}

// pauseAfter says how long to wait before the next attempt, and whether the caller can wait so long.
func pauseAfter(ctx context.Context, err error, attempt int) (pause time.Duration, bearable bool) {
	problem, ok := errors.AsType[*contracts.Problem](err)
	if !ok || problem.RetryAfter <= 0 {
		return firstPause << (attempt - 1), true
	}
	patience := longestPause
	if deadline, ok := ctx.Deadline(); ok {
		patience = min(patience, time.Until(deadline))
	}
	return time.Duration(problem.RetryAfter) * time.Second, float64(problem.RetryAfter) <= patience.Seconds()
}

func (c call) mayRetry(err error) bool {
	if problem, ok := errors.AsType[*contracts.Problem](err); ok {
		// A request over the rate was turned away before anything was done.
		limited := problem.Status == http.StatusTooManyRequests && problem.RetryAfter > 0
		return limited || c.repeatable && problem.Status == http.StatusServiceUnavailable
	}
	failed, ok := errors.AsType[*net.OpError](err)
	return c.repeatable || ok && failed.Op == "dial"
}

func (c *Client) request(ctx context.Context, call call, body []byte) (*http.Request, error) {
	base, token, err := c.locate(ctx)
	if err != nil {
		return nil, err
	}
	if !strings.HasPrefix(base, "http://") && !strings.HasPrefix(base, "https://") {
		return nil, fmt.Errorf("the server's URL %q must start with http:// or https://", base)
	}
	request, err := http.NewRequestWithContext(ctx, call.method, strings.TrimRight(base, "/")+call.path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	if c.role != "" {
		request.Header.Set(contracts.HeaderRole, string(c.role))
	}
	if call.key != "" {
		request.Header.Set(contracts.HeaderIdempotency, call.key)
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	return request, nil
}

func (c *Client) attempt(request *http.Request) ([]byte, error) {
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode/100 == 2 {
		return answer, err
	}
	problem := new(contracts.Problem)
	if fastjson.Unmarshal(answer, problem) != nil || problem.Detail == "" {
		// A proxy, or some other server, has answered.
		problem = &contracts.Problem{
			Title: http.StatusText(response.StatusCode), Detail: fmt.Sprintf("%s answered %s", request.URL.Redacted(), response.Status),
		}
	}
	problem.Status = response.StatusCode
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
		problem.RetryAfter = seconds
	}
	return nil, problem
}
