package gateway

import "net/http"

func (g *gateway) mountConsole(*http.ServeMux) {}
