package gateway

import "net/http"

// bridge answers agents on NATS.
func (g *gateway) bridge(http.Handler) error { return nil }
