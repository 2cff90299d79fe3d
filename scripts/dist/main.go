// Command dist builds a release: an archive for each platform, the two client packages, and their checksums.
// Run it from the root of the checkout. The same commit and toolchain give the same bytes.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/heed-project/heed/scripts/internal/platform"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write, in which an earlier release is replaced")
	platforms := flag.String("platforms", "", "a `list` such as linux/amd64,darwin/arm64; the default is all six")
	version := flag.String("version", "", "the `version` to stamp; the default is the commit's tag, or its Go pseudo-version")
	clients := flag.Bool("clients", true, "also build the Python and npm packages")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *out, *platforms, *version, *clients)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, out, platformList, version string, clients bool) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; see -help", flag.Arg(0))
	}
	platforms, err := platform.Parse(platformList)
	if err != nil {
		return err
	}
	if _, err := os.Stat(platform.Main); err != nil {
		return fmt.Errorf("run this from the root of the checkout: %w", err)
	}
	r, err := identify(ctx, ".", version)
	if err != nil {
		return err
	}
	if r.scratch, err = os.MkdirTemp("", "heed-dist"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(r.scratch) }()
	if err := os.Mkdir(r.staged(), 0o755); err != nil {
		return err
	}

	// The clients go first: they are quick, and the likelier to fail.
	if clients {
		if err := r.buildClients(ctx); err != nil {
			return err
		}
	}
	if err := r.buildArchives(ctx, platforms); err != nil {
		return err
	}
	if err := publish(r.staged(), out); err != nil {
		return err
	}
	fmt.Printf("dist: %s is listed in %s\n", r.version, filepath.Join(out, sumsName))
	return nil
}
