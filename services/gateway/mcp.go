package gateway

import "net/http"

func (g *gateway) mountMCP(*http.ServeMux) {}
