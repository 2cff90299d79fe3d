package wishes_test

import (
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

func TestAWishUnderAnotherWritesKeyIsRefusedAndNotLost(t *testing.T) {
	server, err := services.Start(t.Context(), services.Config{Data: t.TempDir(), Encoder: "off", Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	post := func(path, body string) int {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL()+"/v1/spaces/s/"+path, strings.NewReader(body))
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("Authorization", "Bearer "+server.Token())
		request.Header.Set(contracts.HeaderIdempotency, "same")
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		return response.StatusCode
	}
	if status := post("decisions", `{"question":"Where?","choice":"Here"}`); status/100 != 2 {
		t.Fatalf("the decision got %d", status)
	}
	if status := post("wishes", `{"text":"See the coast","when":"fare < 300"}`); status != http.StatusConflict {
		t.Errorf("the wish got %d", status)
	}
}
