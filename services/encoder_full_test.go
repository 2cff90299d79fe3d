//go:build full

package services_test

import (
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

// The default model must have been pulled, as make test-full does.
func TestAPulledEncoderIsUsedUnlessSwitchedOff(t *testing.T) {
	data := t.TempDir()
	for _, c := range []struct{ encoder, reader string }{{"", "builtin+encoder"}, {"off", "builtin"}} {
		server := must(services.Start(t.Context(), services.Config{Data: data, Encoder: c.encoder}))
		space := client.New(server.URL(), server.Token()).Space("hall" + c.encoder)
		must(space.Say(t.Context(), contracts.Utterance{Text: "Spend at most 200 on the printer."}))
		must(space.Say(t.Context(), contracts.Utterance{Text: "Actually, make it 260."}))
		answer := must(space.Apply(t.Context(), contracts.ApplyRequest{Situation: contracts.Situation{Task: "Buy a printer"}}))
		if len(answer.Items) != 1 || !strings.Contains(answer.Items[0].Quote, "260") || answer.Items[0].Source.Reader != c.reader {
			t.Errorf("with encoder %q: %+v", c.encoder, answer.Items)
		}
		if err := server.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
