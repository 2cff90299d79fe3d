//go:build unix

// Samples runs the manual: every fenced block of a page, in order, in a scratch home. It also checks the names and
// links in the prose. docs/development.md says how a page gives it directions.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sync/errgroup"
)

const pagesAtOnce = 4

func main() {
	heed := flag.String("heed", "bin/heed", "the heed `binary`")
	verbose := flag.Bool("v", false, "print each command with its output")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage, from the top of the checkout: go run ./scripts/samples [-heed BINARY] [-v] [PAGE...]")
		flag.PrintDefaults()
	}
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	passed, err := runManual(ctx, os.Stdout, *heed, flag.Args(), *verbose)
	stop()
	switch {
	case err != nil:
		fmt.Fprintln(os.Stderr, "samples:", err)
		os.Exit(2)
	case !passed:
		os.Exit(1)
	}
}

func runManual(ctx context.Context, out io.Writer, heed string, paths []string, verbose bool) (passed bool, err error) {
	product, err := openProduct(".", heed)
	if err != nil {
		return false, err
	}
	defer product.close()
	if len(paths) == 0 {
		if paths, err = manualPages(); err != nil {
			return false, err
		}
	}
	reports := make([]*report, len(paths))
	var group errgroup.Group
	group.SetLimit(pagesAtOnce)
	for i, path := range paths {
		group.Go(func() (err error) {
			reports[i], err = checkPage(ctx, product, path)
			return err
		})
	}
	if err := errors.Join(group.Wait(), ctx.Err()); err != nil {
		return false, err
	}
	return printReports(out, reports, verbose), nil
}

func manualPages() ([]string, error) {
	paths, err := filepath.Glob("contracts/clients/*/README.md")
	if err != nil {
		return nil, err
	}
	paths = append(paths, "README.md")
	err = filepath.WalkDir("docs", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".md") {
			paths = append(paths, path)
		}
		return err
	})
	return paths, err
}

func checkPage(ctx context.Context, product *product, path string) (*report, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	page := parsePage(source)
	found := &report{path: path, faults: page.faults}
	checkLinks(page, found)
	checkNames(product, page, found)
	if err := runSteps(ctx, product, page, found); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}
