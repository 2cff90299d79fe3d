package proxy

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/pkg/client"
)

// exchange is one request, from recording its turn to the verdict on its reply.
type exchange struct {
	*Proxy
	*dialect
	request  *http.Request
	body     string
	messages []message
	notes    map[int]note // by the index of the message that they follow

	heed     client.Space
	speaker  string
	retrying bool
	// list is the last one that the model has been given.
	list string
	// layers are those whose items the model has been given in this exchange.
	layers map[string]bool
	// holder gives the key for what the provider holds after a response.
	holder func(response string) string
	report Report
}

func (p *Proxy) newExchange(r *http.Request, own http.Header, d *dialect, body string) (*exchange, error) {
	e := &exchange{Proxy: p, dialect: d, request: r, body: body, notes: map[int]note{}, layers: map[string]bool{}, speaker: own.Get(headerSpeaker)}
	e.retrying = cmp.Or(own.Get("X-Stainless-Retry-Count"), "0") != "0"
	e.report.Space = cmp.Or(own.Get(headerSpace), p.Space)
	if err := contracts.ValidateSpace(e.report.Space); err != nil {
		return nil, err
	}
	e.heed = p.Heed(own.Get(headerKey)).Space(e.report.Space)
	if !gjson.Valid(body) {
		return e, nil
	}
	fields := gjson.GetMany(body, "previous_response_id", "conversation", "conversation.id")
	previous, held := fields[0].Str, cmp.Or(fields[1].Str, fields[2].Str)
	named := cmp.Or(own.Get(headerConversation), own.Get("X-Claude-Code-Session-Id"), own.Get("Session_id"), held)
	if previous != "" || held != "" {
		earlier := e.recall(digest("held", own.Get(headerKey), cmp.Or(held, previous)))
		e.list, named = earlier.List, cmp.Or(named, earlier.Conversation, previous)
	}
	// The key is part of it, so that nobody is replayed what was fetched with another's.
	seed := digest(own.Get(headerKey), e.speaker, named, previous)
	e.holder = func(response string) string { return digest("held", own.Get(headerKey), cmp.Or(held, response)) }
	e.messages = d.messages(body, seed)
	if first := slices.IndexFunc(e.messages, func(m message) bool { return m.voice == human }); named == "" && first >= 0 {
		named = "chat-" + e.messages[first].key[:12]
	}
	e.report.Conversation = named
	return e, nil
}

// last is the index of the message that the model is to answer, or -1.
func (e *exchange) last() int {
	for i, m := range slices.Backward(e.messages) {
		if m.voice == human || m.voice == tool {
			return i
		}
	}
	return -1
}

func (e *exchange) situation() contracts.Situation {
	situation := contracts.Situation{Conversation: e.report.Conversation, WaitMillis: new(int(e.Deadline.Milliseconds() / 2))}
	for _, m := range e.messages {
		if m.voice == human && len(m.text) <= contracts.MaxUtteranceBytes {
			situation.Task = m.text
		}
	}
	return situation
}

func (e *exchange) run() (*http.Response, error) {
	if err := e.prepare(); err != nil {
		problem, _ := errors.AsType[*contracts.Problem](err)
		if problem != nil && slices.Contains([]contracts.Code{contracts.CodeUnauthorized, contracts.CodeForbidden, contracts.CodeInvalid}, problem.Code) {
			return nil, problem // the caller's own mistake, which going on would hide
		}
		if err := e.failed(err); err != nil {
			e.Report(e.report)
			return nil, err
		}
	}
	response, err := e.send()
	switch {
	case err != nil || response.StatusCode != http.StatusOK:
		return response, err
	case streamed(response) && (!e.Buffer || e.ReportOnly):
		return e.streamThrough(response), nil
	case streamed(response):
		return e.bufferWithPings(response)
	}
	return e.buffer(response)
}

// failed notes that Heed could not be asked, and returns the refusal if the proxy fails closed.
func (e *exchange) failed(err error) error {
	e.report.Verdict, e.report.Problem = unavailable, "unreachable"
	if problem, ok := errors.AsType[*contracts.Problem](err); ok {
		e.report.Problem = string(problem.Code)
	} else if errors.Is(err, context.DeadlineExceeded) {
		e.report.Problem = "deadline"
	}
	if e.FailClosed && !e.ReportOnly {
		return contracts.Problemf(contracts.CodeUnavailable, "the ledger could not be asked: %v", err)
	}
	return nil
}

// prepare puts back what was added before. For a new human turn it records the words, and adds the list if that has changed.
func (e *exchange) prepare() error {
	last := e.last()
	if last < 0 {
		return contracts.Problemf(contracts.CodeMalformed, "the request has no messages that can be read")
	}
	for i, m := range e.messages[:last] {
		if m.voice == human || m.voice == tool {
			e.notes[i] = e.recall(m.key)
			e.list = cmp.Or(e.notes[i].List, e.list)
		}
	}
	if e.messages[last].voice != human {
		return nil
	}
	ctx, cancel := context.WithTimeout(e.request.Context(), e.Deadline)
	defer cancel()
	if err := e.record(ctx, last); err != nil || e.ReportOnly {
		return err
	}
	answer, err := e.heed.Apply(ctx, contracts.ApplyRequest{Situation: e.situation()})
	if err != nil {
		return err
	}
	for i := range answer.Items {
		e.quotes(answer.Items[i].ID)
	}
	for i := range answer.Clashes {
		e.quotes(answer.Clashes[i].Hidden.ID)
	}
	var fresh note
	if list := worded(answer.Prompt, e.list != ""); !sameList(list, e.list) {
		fresh.List, e.list = list, list
	}
	return e.add(last, fresh)
}

const supersedes = "This list takes the place of earlier ones."

// worded returns the text for a prompt, which tells of the earlier lists if there were any.
func worded(prompt string, follows bool) string {
	if !follows {
		return prompt
	}
	return cmp.Or(prompt, ledger.PromptHeading+"\nNothing applies now.\n") + supersedes
}

func sameList(a, b string) bool {
	return strings.TrimSuffix(a, supersedes) == strings.TrimSuffix(b, supersedes)
}

func (e *exchange) add(index int, n note) error {
	e.notes[index] = n
	return e.keep(e.messages[index].key, n)
}

// record says the human turns since the model last spoke, after what it said then.
func (e *exchange) record(ctx context.Context, last int) error {
	first := last
	for first > 0 && e.messages[first].voice != assistant && e.messages[first].voice != tool {
		first--
	}
	id := e.turns.id(digest(e.report.Space, e.speaker), digest(e.report.Space, e.messages[last].key), e.retrying)
	for i, m := range e.messages[first : last+1] {
		said := contracts.Utterance{ID: fmt.Sprintf("%s-%d", id, i), Text: m.text, Speaker: e.speaker, Conversation: e.report.Conversation}
		if m.voice == assistant {
			said.Role, said.Speaker = contracts.RoleAssistant, ""
		}
		if strings.TrimSpace(m.text) == "" || m.voice == assistant && len(m.text) > contracts.MaxUtteranceBytes {
			continue
		}
		if _, err := e.heed.Say(ctx, said); err != nil {
			return err
		}
	}
	return nil
}

func (e *exchange) send() (*http.Response, error) {
	added := map[int]string{}
	for i, n := range e.notes {
		if !e.ReportOnly {
			added[i] = n.text()
		}
	}
	body := e.splice(e.body, e.messages, added)
	request := e.request.Clone(e.request.Context())
	request.ContentLength, request.TransferEncoding = int64(len(body)), nil
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	request.Body, _ = request.GetBody()
	return e.transport.RoundTrip(request)
}
