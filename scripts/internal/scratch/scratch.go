// Package scratch runs a server for a moment, for the tools that ask it to describe itself.
package scratch

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"

	"github.com/heed-project/heed/services"
)

// Serve calls use with a server on loopback, in a folder that is then removed.
func Serve(ctx context.Context, use func(*services.Server) error) error {
	dir, err := os.MkdirTemp("", "heed-scratch")
	if err != nil {
		return err
	}
	server, err := services.Start(ctx, services.Config{Data: dir, NATSListen: "127.0.0.1:0", Encoder: "off"})
	if err == nil {
		err = errors.Join(use(server), server.Close())
	}
	return errors.Join(err, os.RemoveAll(dir))
}

// Get asks the server for a path, with no token.
func Get(ctx context.Context, server *services.Server, path string) (status int, body []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.URL()+path, http.NoBody)
	if err != nil {
		return 0, nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err = io.ReadAll(response.Body)
	return response.StatusCode, body, err
}
