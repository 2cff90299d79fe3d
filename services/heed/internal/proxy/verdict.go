package proxy

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

var verdicts = []string{string(contracts.VerdictPass), string(contracts.VerdictWarn), string(contracts.VerdictUnknown), unavailable, string(contracts.VerdictFail)}

// judge checks a reply, and returns what to tell the model if it breaks a hard item.
func (e *exchange) judge(body []byte, isStream bool) (feedback string, err error) {
	answer := e.read(body, isStream)
	if answer.id != "" && e.holder != nil {
		_ = e.keep(e.holder(answer.id), note{List: e.list, Conversation: e.report.Conversation}) // at worst the list is added again
	}
	// A client may hang up at the last event, and the reply is to be checked all the same.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(e.request.Context()), e.Deadline)
	defer cancel()
	e.report.Broken, e.report.Verdict = nil, string(contracts.VerdictPass)
	if e.report.Problem != "" {
		e.report.Verdict = unavailable // its turn may be missing from the ledger
	}
	for _, draft := range answer.drafts() {
		checked, err := e.heed.Check(ctx, contracts.CheckRequest{Situation: e.situation(), Draft: draft})
		if err != nil {
			return "", e.failed(err)
		}
		if slices.Index(verdicts, string(checked.Verdict)) > slices.Index(verdicts, e.report.Verdict) {
			e.report.Verdict = string(checked.Verdict)
		}
		for _, result := range checked.Results {
			if result.Outcome == contracts.OutcomeBroken && result.Item.Strength.Hard() && !slices.Contains(e.report.Broken, result.Item.ID) {
				e.report.Broken = append(e.report.Broken, result.Item.ID)
				e.quotes(result.Item.ID)
				feedback += strings.ReplaceAll(fmt.Sprintf("- %s (%s)", result.Item.Quote, result.Reason), "\n", " ") + "\n"
			}
		}
	}
	if feedback == "" {
		return "", nil
	}
	return ledger.PromptHeading + "\nAn earlier answer here was held back, since it broke:\n" + feedback, nil
}

func (e *exchange) stamp(header http.Header) {
	header.Set(headerVerdict, e.report.Verdict)
	if len(e.report.Broken) > 0 {
		header.Set(headerBroken, strings.Join(e.report.Broken, ","))
	}
}

// buffer reads a whole reply and checks it. In buffer mode it asks again while the reply breaks a hard item.
func (e *exchange) buffer(response *http.Response) (*http.Response, error) {
	defer func() { e.Report(e.report) }()
	for {
		body, err := io.ReadAll(io.LimitReader(response.Body, maxBody+1))
		if err = cmp.Or(err, response.Body.Close()); err == nil && len(body) > maxBody {
			err = fmt.Errorf("its reply is over %d MiB", maxBody>>20)
		}
		if err != nil {
			return nil, err
		}
		feedback, err := e.judge(body, streamed(response))
		if err != nil {
			return nil, err
		}
		enforced := feedback != "" && e.Buffer && !e.ReportOnly
		if !enforced || e.report.Retries == e.Retries {
			if enforced && e.FailClosed {
				return nil, contracts.Problemf(contracts.CodeInvalid, "the model's reply still breaks %s", strings.Join(e.report.Broken, ", "))
			}
			e.stamp(response.Header)
			response.Body = io.NopCloser(bytes.NewReader(body))
			return response, nil
		}
		e.report.Retries++
		_ = e.add(e.last(), note{List: e.notes[e.last()].List, Feedback: feedback}) // it is sent either way
		if response, err = e.send(); err != nil || response.StatusCode != http.StatusOK {
			return response, err
		}
	}
}
