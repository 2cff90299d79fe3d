package services_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

// postUnder posts a body under an idempotency key.
func (h heed) postUnder(key, path string, body any) (reply, []byte) {
	url := h.URL() + "/v1/spaces/" + h.space + "/" + path
	request := must(http.NewRequestWithContext(h.t.Context(), http.MethodPost, url, bytes.NewReader(must(json.Marshal(body)))))
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set(contracts.HeaderIdempotency, key)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		h.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	return reply{response.Status, response.StatusCode, response.Header}, must(io.ReadAll(response.Body))
}

func TestAnIdempotencyKeyServesOneKindOfEntry(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.say(banned("Never use jargon."))
	h.check("We leverage synergies.")
	h.say(banned("Never use jargon."))
	var episode contracts.EpisodeRecord
	episode.Memory.Shared.Event, episode.Memory.Shared.Understanding = "We changed the supplier.", "Use the new one"
	writes := []struct {
		kind, path string
		body       any
	}{
		{"repair", "signals/" + h.onlySignal().ID + "/repair", contracts.RepairRequest{Rule: `!draft.contains("synergies")`}},
		{"budget", "budget", object{"tokens": 500}},
		{"feedback", "feedback", object{"items": []string{"1.1"}, "helped": true}},
		{"fitting", "fittings", contracts.FittingRequest{Request: "make it nicer"}},
		{"wish", "wishes", contracts.WishRequest{Text: "See the coast", When: `obs["fare"] < 400`}},
		{"episode", "episodes", episode},
	}
	for _, w := range writes {
		response, data := h.postUnder(w.kind, w.path, w.body)
		expect(t, "the status of "+string(data), response.StatusCode, http.StatusOK)
	}
	before := h.entries()
	for _, first := range writes {
		for _, w := range writes {
			response, data := h.postUnder(first.kind, w.path, w.body)
			if w.kind == first.kind {
				expect(t, "the status of a retried "+w.kind, response.StatusCode, http.StatusOK)
			} else {
				expectProblem(t, response, data, http.StatusConflict, contracts.CodeConflict, "of kind "+first.kind)
			}
		}
	}
	expect(t, "the count of entries", h.entries(), before)
}
