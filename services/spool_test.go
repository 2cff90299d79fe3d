package services_test

import (
	"os"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/spool"
	"github.com/heed-project/heed/services"
)

func TestErasingAnUtteranceKeepsWhatElseWasSpooled(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	h := start(t, services.Config{Data: dir})
	private := banned("Never mention Quillfeather.")
	private.ID = "private"
	h.say(private)
	other := banned("Never use emoji.")
	other.ID = "other"
	waiting := spool.In(home.Dir(dir), h.space)
	// The first was stored, but its receipt never reached the hook.
	for _, said := range []contracts.Utterance{private, other} {
		if err := waiting.Add(said); err != nil {
			t.Fatal(err)
		}
	}

	h.eraseOne("private")
	expectItems(t, h.apply(nil), "2.1")
	expect(t, "the other words", call[contracts.StoredUtterance](h, "utterances/other", nil).Text, other.Text)
	expectInNoFile(t, dir, "Quillfeather")
	left, _ := os.ReadDir(home.Dir(dir).Spool(h.space))
	expect(t, "the files that still wait", len(left), 0)
}
