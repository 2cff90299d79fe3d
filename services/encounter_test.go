package services_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

func TestEncounterInApply(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.in("me").say(banned("Never use emojis in answers"))
	call[contracts.Receipt](h, "layers", contracts.Layering{Spaces: []string{"me"}})
	plain, asking := h.apply(nil), object{"encounter": object{"agent": "planner"}}
	framed := h.apply(asking)
	if plain.Encounter != nil || framed.Encounter == nil {
		t.Fatalf("unasked: %+v, asked: %+v", plain.Encounter, framed.Encounter)
	}
	expect(t, "the prompt", framed.Prompt, plain.Prompt)
	expect(t, "the source", framed.Encounter.KnownAboutUser[0].Source.Item, "me:1.1")
	expect(t, "the mode before the acknowledgement", h.apply(asking).Encounter.Mode, "first")
	expect(t, "entries", h.entries(), 1)

	call[contracts.Receipt](h, "encounter/shown", framed.Encounter.Shown)
	expect(t, "the mode after it", h.apply(asking).Encounter.Mode, "none")
	expect(t, "the basis", h.apply(nil).Basis, plain.Basis)
	expect(t, "another agent's mode", call[contracts.EncounterFrame](h, "encounter", object{}).Mode, "first")
}

func TestEncounterRefusesBadInput(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.say(banned("Never push to main"))
	for _, c := range []struct {
		path  string
		body  object
		cause string
	}{
		{"encounter", object{"as_of": 1}, "as_of"},
		{"encounter", object{"agent": "a\nb"}, "control character"},
		{"encounter/shown", object{"mode": "none"}, "mode"},
		{"encounter/shown", object{"mode": "first", "items": []string{"some words"}}, "not the id"},
		{"encounter/corrections", object{"text": " "}, "empty"},
		{"encounter/corrections", object{"text": "Wrong.", "role": "assistant"}, "only the person"},
	} {
		h.refuses(c.path, c.body, http.StatusUnprocessableEntity, contracts.CodeInvalid, c.cause)
	}
	expect(t, "entries", h.entries(), 1)
}

func TestEncounterServiceMayBeAbsent(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h := c.start(allBut("encounter")...)
	h.say(banned("Never push to main"))
	h.apply(nil)
	answer := h.apply(object{"encounter": object{}, "wait_ms": 0})
	if answer.Encounter != nil || !strings.Contains(answer.Prompt, "Never push") {
		t.Errorf("got %+v", answer)
	}

	call[contracts.Receipt](h, "encounter/shown", object{"mode": "first", "explained": []string{"introduction"}})
	c.start("encounter")
	expect(t, "the mode from a service that started later", call[contracts.EncounterFrame](h, "encounter", object{}).Mode, "none")
}
