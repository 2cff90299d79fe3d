package services_test

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

// rolesInOrder is written out, so that the test does not lean on the code that it tests.
var rolesInOrder = []contracts.Access{"read", "agent", "person", "admin"}

var rankOfRole = map[contracts.Access]int{"read": 1, "agent": 2, "person": 3, "admin": 4}

// pinnedRoles are the routes whose role must not change by a slip.
var pinnedRoles = map[string]contracts.Access{
	"POST /v1/spaces/{space}/apply":                  "read",
	"POST /v1/spaces/{space}/check":                  "read",
	"POST /v1/spaces/{space}/utterances":             "agent",
	"POST /v1/spaces/{space}/decisions":              "agent",
	"POST /v1/spaces/{space}/corrections":            "person",
	"POST /v1/spaces/{space}/questions/{id}/answer":  "person",
	"POST /v1/spaces/{space}/utterances/{id}/reread": "person",
	"POST /v1/spaces/{space}/links":                  "person",
	"POST /v1/spaces/{space}/gate":                   "agent",
	"POST /v1/spaces/{space}/grants":                 "person",
	"POST /v1/spaces/{space}/grants/{id}/answer":     "person",
	"POST /v1/keys":                                  "admin",
	"GET /v1/keys":                                   "admin",
	"DELETE /v1/keys/{id}":                           "admin",
	"GET /v1/status/stages":                          "admin",
	"POST /v1/stop":                                  "admin",
}

// leastRoles hold for whole families of routes, also those that are added later.
var leastRoles = map[string]contracts.Access{
	`^(PUT|PATCH) `: "agent",
	`^DELETE `:      "person",
	`^POST .*/(answer|confirm|grants|layers|promote|erase|erasures)$`: "person",
	` /v1/(backup|restore|replay)`:                                    "admin",
}

func documentedRoles(h heed) map[string]contracts.Access {
	document := call[struct {
		Paths map[string]map[string]struct {
			Role contracts.Access `json:"x-heed-role"`
		}
	}](h, "/openapi.json", nil)
	roles := map[string]contracts.Access{}
	for path, operations := range document.Paths {
		for method, operation := range operations {
			roles[strings.ToUpper(method)+" "+path] = operation.Role
		}
	}
	return roles
}

// tryRoute sends a request with no body. A stream of events is not read, since it has no end.
func (h heed) tryRoute(route, query, key string) (status int, body string) {
	method, path, _ := strings.Cut(strings.ReplaceAll(route, "{space}", h.space), " ")
	path = regexp.MustCompile(`\{[^}]*\}`).ReplaceAllString(path, "1.1")
	request := must(http.NewRequestWithContext(h.t.Context(), method, h.URL()+path+query, http.NoBody))
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		h.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.Header.Get("Content-Type") == "text/event-stream" {
		return response.StatusCode, ""
	}
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func TestRolesOfSensitiveRoutes(t *testing.T) {
	t.Parallel()
	roles := documentedRoles(start(t, services.Config{Only: []string{"gateway"}}))
	for route, role := range pinnedRoles {
		expect(t, "the role of "+route, roles[route], role)
	}
	for route, role := range roles {
		if rankOfRole[role] == 0 {
			t.Errorf("%s has the role %q", route, role)
		}
		for family, least := range leastRoles {
			if regexp.MustCompile(family).MatchString(route) && rankOfRole[role] < rankOfRole[least] {
				t.Errorf("%s needs only %s, and should need %s", route, role, least)
			}
		}
	}
}

func TestRolesOnEveryRoute(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{}).in("secret-plans")
	h.say(banned("Never mention the merger."))
	expectItems(t, h.apply(nil), "1.1")
	tokens := map[contracts.Access]string{}
	for _, role := range rolesInOrder {
		tokens[role] = h.issueKey(contracts.KeyTerms{Role: role}).Token
	}
	h.issueKey(contracts.KeyTerms{Role: contracts.AccessRead, Spaces: []string{h.space}})
	foreign := h.issueKey(contracts.KeyTerms{Role: contracts.AccessAdmin, Prefix: "acme-", Spaces: []string{"secret"}}).Token
	// The role is checked before the input, so an unknown parameter spares what an allowed request would do.
	const harmless = "?no-such-parameter=1"

	for route, needs := range documentedRoles(h) {
		status, _ := h.tryRoute(route, harmless, "")
		expect(t, route+" with no key", status, http.StatusUnauthorized)
		for _, role := range rolesInOrder {
			status, body := h.tryRoute(route, harmless, tokens[role])
			refused := status == http.StatusForbidden || status == http.StatusUnauthorized
			if refused != (rankOfRole[role] < rankOfRole[needs]) {
				t.Errorf("%s needs %s, and gave %s this: %d %.200s", route, needs, role, status, body)
			}
		}

		status, body := h.tryRoute(route, "", foreign)
		if strings.Contains(body, h.space) || strings.Contains(body, "merger") {
			t.Errorf("%s told a foreign key of the space: %.300s", route, body)
		}
		switch {
		case strings.Contains(route, "{space}"):
			expect(t, route+" with a foreign key", status, http.StatusForbidden)
			_, unused := h.in("never-used").tryRoute(route, "", foreign)
			expect(t, route+" on a space that does not exist", unused, body)
			status, _ = h.in("acme-shop").tryRoute(route, harmless, foreign)
			expect(t, route+" refusing a tenant its own space", status == http.StatusForbidden, false)
		case needs == contracts.AccessAdmin && !strings.Contains(route, " /v1/keys"):
			expect(t, route+" with a tenant's key", status, http.StatusForbidden)
		}
	}
}
