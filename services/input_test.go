package services_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

func TestBadInputIsRefusedAndStoresNothing(t *testing.T) {
	t.Parallel()
	server := start(t, services.Config{})
	const malformed, invalid, tooLarge, notFound = contracts.CodeMalformed, contracts.CodeInvalid, contracts.CodeTooLarge, contracts.CodeNotFound
	statusOf := map[contracts.Code]int{malformed: 400, invalid: 422, tooLarge: 413, notFound: 404}
	for name, c := range map[string]struct {
		path  string
		body  any
		code  contracts.Code
		cause string
	}{
		"cut JSON":              {"utterances", `{"text": "No`, malformed, "JSON"},
		"text after the JSON":   {"utterances", `{"text": "No"} x`, malformed, "JSON"},
		"no body":               {"utterances", ``, malformed, "body"},
		"null":                  {"utterances", `null`, invalid, "object"},
		"a list":                {"utterances", `[]`, invalid, "object"},
		"deep nesting":          {"check", `{"tool_call": ` + strings.Repeat("[", 64), malformed, "nesting"},
		"an unknown field":      {"utterances", `{"text": "No", "speeker": "Ana"}`, invalid, "speeker"},
		"an unknown inner one":  {"utterances", `{"text": "No", "reading": [{"quote": "No", "strenght": "must"}]}`, invalid, "strenght"},
		"an unknown parameter":  {"items?colour=red", nil, invalid, "colour"},
		"a wrong type":          {"utterances", `{"text": 5}`, invalid, "text"},
		"an unknown role":       {"utterances", `{"text": "No", "role": "boss"}`, invalid, "role"},
		"an unknown zone":       {"utterances", `{"text": "No", "tz": "Mars/Olympus"}`, invalid, "Mars/Olympus"},
		"the server's zone":     {"apply", `{"tz": "Local"}`, invalid, "Local"},
		"an impossible day":     {"utterances", `{"text": "No", "said_at": "2026-02-30T10:00:00Z"}`, invalid, "said_at"},
		"an impossible offset":  {"utterances", `{"text": "No", "said_at": "2026-02-03T10:00:00+24:00"}`, invalid, "said_at"},
		"an impossible year":    {"utterances", `{"text": "No", "said_at": "9999-12-31T10:00:00Z"}`, invalid, "said_at"},
		"an impossible now":     {"apply", `{"now": "2026-05-04T25:00:00Z"}`, invalid, "now"},
		"an impossible as_of":   {"apply", `{"as_of": "yesterday"}`, invalid, "as_of"},
		"an offset in as_of":    {"apply", `{"now": "2026-05-04T10:00:00Z", "as_of": "2026-02-03T10:00:00+24:00"}`, invalid, "as_of"},
		"a negative as_of":      {"items?as_of=-1", nil, invalid, "as_of"},
		"an offset in a plan":   {"check", `{"plan": {"steps": [{"title": "Go", "start": "2026-02-03T10:00:00+24:00"}]}}`, invalid, "start"},
		"no text":               {"utterances", `{}`, invalid, "text"},
		"empty text":            {"utterances", `{"text": " \n"}`, invalid, "empty"},
		"invalid UTF-8":         {"utterances", "{\"text\": \"No \xff\"}", malformed, "UTF-8"},
		"half a surrogate pair": {"utterances", `{"text": "No \ud83d"}`, malformed, "UTF-8"},
		"a bad space":           {"/v1/spaces/a.b/utterances", `{"text": "No"}`, invalid, "space name"},
		"a wildcard space":      {"/v1/spaces/%2A/items", nil, invalid, "space name"},
		"a long space":          {"/v1/spaces/" + strings.Repeat("a", 65) + "/apply", `{}`, invalid, "space name"},
		"a reserved id":         {"utterances", `{"text": "No", "id": "@2"}`, invalid, "reserved"},
		"an escape in a name":   {"utterances", `{"text": "No", "speaker": "\u001b[2J"}`, invalid, "speaker"},
		"long text":             {"utterances", object{"text": strings.Repeat("a", contracts.MaxUtteranceBytes+1)}, tooLarge, "256 KiB"},
		"a long draft":          {"check", object{"draft": strings.Repeat("a", contracts.MaxDraftBytes+1)}, tooLarge, "512 KiB"},
		"a long body":           {"utterances", strings.Repeat(" ", 4700<<10), tooLarge, "body"},
		"a negative budget":     {"apply", `{"budget_tokens": -1}`, invalid, "budget_tokens"},
		"a bad page":            {"items?after=next", nil, invalid, "after"},
		"a long page":           {"changes?limit=5000", nil, invalid, "limit"},
		"no due time":           {"open-checks", `{"text": "Ask"}`, invalid, "due"},
		"an unknown route":      {"whims", nil, notFound, "whims"},
		"an unknown utterance":  {"utterances/nine", nil, notFound, "nine"},
	} {
		t.Run(name, func(t *testing.T) {
			heed{server.Server, t, server.space}.refuses(c.path, c.body, statusOf[c.code], c.code, c.cause)
		})
	}
	for _, authorization := range []string{"", "Bearer ", "Bearer wrong", "Basic " + token, token} {
		for _, path := range []string{"utterances", "apply", "/v1/stop", "/v1/nowhere"} {
			response, data := server.send(http.MethodPost, path, `{"text": "No"}`, authorization)
			expectProblem(t, response, data, http.StatusUnauthorized, contracts.CodeUnauthorized, "token")
		}
	}
	expect(t, "the first number given", server.say(contracts.Utterance{Text: "Hello"}).Seq, 1)
	for _, path := range []string{"/healthz", "/readyz", "/openapi.json"} {
		response, _ := server.send(http.MethodGet, path, nil, "")
		expect(t, path, response.StatusCode, http.StatusOK)
	}
}

func TestWordsAreStoredVerbatim(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	for i, text := range []string{
		" No \x1b[2J hostels\r\n", "<b>&</b> \u2028 😀 \ufffd", "不要香菜。", `\ud83d`,
		"Keep it under " + strings.Repeat("9", 400) + " euros.", "Never call before 31 December 9999.", "Stay for 99999999999 years from tomorrow.",
	} {
		id := fmt.Sprintf("a/b %d?", i)
		if call[contracts.Receipt](h, "utterances?wait=true", contracts.Utterance{ID: id, Text: text}).Change == nil {
			t.Errorf("%.40q did not settle", text)
		}
		expect(t, "the text", call[contracts.StoredUtterance](h, fmt.Sprintf("utterances/a%%2Fb%%20%d%%3F", i), nil).Text, text)
	}
}

// secret is put together here, so that no scanner takes this file for a leak.
var secret = "sk-" + strings.Repeat("Zq7w", 8)

func filesWith(t *testing.T, dir, text string) (found []string) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && bytes.Contains(must(os.ReadFile(path)), []byte(text)) {
			found = append(found, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestASecretReachesNoFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	h := start(t, services.Config{Data: dir})
	said := contracts.Utterance{
		ID: "key", Text: "Always deploy with " + secret + " from now on.", Heading: secret, Uncertain: []string{secret[3:]},
		Reading: []contracts.Claim{{Quote: "deploy with " + secret[:20], About: secret, Scope: contracts.Scope{"key": secret}}, {Quote: "not " + secret}},
	}
	expect(t, "the count of secrets", h.say(said).Masked, 2)
	expect(t, "a retry", h.say(said).Duplicate, true)
	expect(t, "the text", call[contracts.StoredUtterance](h, "utterances/key", nil).Text, "Always deploy with "+strings.Repeat("*", len(secret))+" from now on.")

	for path, body := range map[string]object{
		"utterances":  {"text": "The key is " + secret, "role": "tool"},
		"decisions":   {"question": secret, "choice": secret, "options": []string{secret}, "switch": secret},
		"open-checks": {"text": secret, "due": "2026-06-01T00:00:00Z"},
		"corrections": {"action": "retag", "target": "1.1", "tags": object{"about": secret, "condition": secret}},
	} {
		if call[contracts.Receipt](h, path, body).Masked == 0 {
			t.Errorf("the receipt of %s tells of no masking", path)
		}
	}
	h.apply(object{"task": secret})
	h.check(secret)
	_ = h.Close()
	if found := filesWith(t, dir, secret[3:15]); len(found) > 0 || len(filesWith(t, dir, "Always deploy with ***")) == 0 {
		t.Errorf("the secret is in %q, or the words are nowhere", found)
	}
}

func TestMaskingCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{KeepSecrets: true})
	expect(t, "the count of secrets", h.say(contracts.Utterance{Text: secret}).Masked, 0)
	expect(t, "the text", call[contracts.StoredUtterance](h, "utterances/@1", nil).Text, secret)
}

func TestAFolderHasOneServerAndOneOwner(t *testing.T) {
	t.Parallel()
	config := services.Config{Data: filepath.Join(t.TempDir(), "new"), Encoder: "off", Only: []string{"gateway"}, Log: logTo(t)}
	first := must(services.Start(t.Context(), config))
	defer func() { _ = first.Close() }()
	_, err := services.Start(t.Context(), config)
	if err == nil || !strings.Contains(err.Error(), fmt.Sprint("process ", os.Getpid())) || !strings.Contains(err.Error(), first.URL()) {
		t.Errorf("a second server got %v", err)
	}
	for _, name := range []string{".", "token", "heed.db"} {
		if mode := must(os.Stat(filepath.Join(config.Data, name))).Mode(); mode.Perm()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", name, mode)
		}
	}
}

func TestABadConfigurationNamesItsCause(t *testing.T) {
	t.Parallel()
	for cause, config := range map[string]services.Config{
		`no service "tags"`: {Only: []string{"tags"}},
		"data folder":       {},
		"host:port":         {Data: t.TempDir(), NATSListen: "nowhere"},
	} {
		if _, err := services.Start(t.Context(), config); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
