// Command surface keeps the record of what Heed has promised: the Go API, the routes, the commands,
// the settings, the MCP tools, the subjects and the clients' names. Run it from the root of the repository:
//
//	go run ./scripts/surface            # record what is new, unless a promise is broken
//	go run ./scripts/surface -rewrite   # write the record afresh, for a new major version
//
// Its test fails on a broken promise, and on one that is not recorded.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

const (
	command      = "go run ./scripts/surface"
	recordFolder = "scripts/surface/record"
)

func main() {
	rewrite := flag.Bool("rewrite", false, "also drop the promises that are broken")
	flag.Parse()
	if err := run(context.Background(), *rewrite); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, rewrite bool) error {
	surfaces, err := survey(ctx)
	if err != nil {
		return err
	}
	var faults error
	for _, name := range sorted(surfaces) {
		faults = errors.Join(faults, update(filepath.Join(recordFolder, name), surfaces[name], rewrite))
	}
	return faults
}

// survey returns what the tree offers now, by the name of the file that records it.
func survey(ctx context.Context) (map[string]surface, error) {
	packages, err := publicPackages(ctx)
	if err != nil {
		return nil, err
	}
	routes, subjects, noServer := ofServer(ctx)
	routes.addErrorCodes(packages)
	commands, noCommands := ofCommands(ctx)
	tools, noTools := ofTools(ctx)
	settings, noSettings := ofSettings(os.DirFS("."))
	clients, noClients := ofClients(os.DirFS("contracts/clients"))
	return map[string]surface{
		"go.txt": ofPackages(packages), "http.txt": routes, "nats.txt": subjects, "cli.txt": commands,
		"mcp.txt": tools, "settings.txt": settings, "clients.txt": clients,
	}, errors.Join(noServer, noCommands, noTools, noSettings, noClients)
}

func sorted[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
