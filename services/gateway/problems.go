package gateway

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/heed-project/heed/contracts"
)

const problemType = "application/problem+json"

func writeProblem(w http.ResponseWriter, problem *contracts.Problem) {
	maps.Copy(w.Header(), problemHeaders(problem))
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(problem.Status)
	_ = json.NewEncoder(w).Encode(problem)
}

func problemHeaders(problem *contracts.Problem) http.Header {
	if problem.RetryAfter == 0 {
		return nil
	}
	return http.Header{"Retry-After": {strconv.Itoa(problem.RetryAfter)}}
}

// humaProblem gives a problem the methods by which huma writes an error.
type humaProblem struct{ *contracts.Problem }

func (p humaProblem) GetStatus() int          { return p.Status }
func (p humaProblem) GetHeaders() http.Header { return problemHeaders(p.Problem) }
func (humaProblem) ContentType(string) string { return problemType }

// orProblem answers an unknown route with a problem, like every other error.
func orProblem(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, pattern := mux.Handler(r); pattern == "" {
			writeProblem(w, contracts.Problemf(contracts.CodeNotFound, "there is no route %s %.200q", r.Method, r.URL.Path))
			return
		}
		mux.ServeHTTP(w, r)
	})
}

// useProblems makes huma's own refusals into ours. Huma has only a global for this.
var useProblems = sync.OnceFunc(func() {
	codes := map[int]contracts.Code{
		http.StatusBadRequest: contracts.CodeMalformed, http.StatusUnprocessableEntity: contracts.CodeInvalid,
		http.StatusRequestEntityTooLarge: contracts.CodeTooLarge,
	}
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		var details []string
		for _, cause := range causes {
			// A detail's value is left out, since it may be the whole body with a secret in it.
			if detail, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
				details = append(details, strings.TrimPrefix(detail.Location, "body.")+": "+detail.Message)
			} else if cause != nil {
				details = append(details, cause.Error())
			}
		}
		if len(details) > 0 {
			message = strings.Join(details[:min(len(details), 5)], "; ")
		}
		code, known := codes[status]
		if !known {
			code = contracts.CodeInternal
		}
		if code == contracts.CodeMalformed {
			message = "malformed JSON: " + message
		}
		return humaProblem{contracts.Problemf(code, "%.1000s", message)}
	}
})

func newAPI(mux *http.ServeMux) huma.API {
	useProblems()
	config := huma.DefaultConfig("Heed", "1")
	config.CreateHooks, config.DocsPath, config.SchemasPath = nil, "", ""
	config.Formats = map[string]huma.Format{"application/json": jsonFormat, "json": jsonFormat}
	config.RejectUnknownQueryParameters = true
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	config.Security = []map[string][]string{{"token": {}}}
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[contracts.AsOf](), reflect.TypeFor[asOfSchema]())
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[humaProblem](), reflect.TypeFor[contracts.Problem]())
	return humago.New(mux, config)
}

type asOfSchema struct{}

func (asOfSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{
		Description: "A revision, or an RFC 3339 time.",
		AnyOf:       []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeString}},
	}
}

// relayed is another service's answer, passed on without being decoded.
type relayed[T any] []byte

func (r relayed[T]) encoded() []byte { return r }

// jsonFormat writes a relayed answer as it came. An encoder would go through all of it again.
var jsonFormat = huma.Format{Unmarshal: json.Unmarshal, Marshal: func(w io.Writer, value any) error {
	if answer, ok := value.(interface{ encoded() []byte }); ok {
		_, err := w.Write(append(answer.encoded(), '\n'))
		return err
	}
	return huma.DefaultJSONFormat.Marshal(w, value)
}}

func (relayed[T]) Schema(registry huma.Registry) *huma.Schema {
	return registry.Schema(reflect.TypeFor[T](), true, "")
}
