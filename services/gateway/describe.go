package gateway

import (
	"net/http"

	"github.com/danielgtaylor/huma/v2"
)

// Describe returns the document that a gateway serves at /openapi.json. It starts nothing.
func Describe() *huma.OpenAPI {
	api := newAPI(http.NewServeMux())
	new(gateway).routes(api)
	return api.OpenAPI()
}
