//go:build linux

// Bench measures Heed beside its peers and the floor, in one run on the same conversations. See docs/peers.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
)

func main() {
	heed := flag.String("heed", "", "the heed `program`")
	peers := flag.String("peers", "mem0,hindsight", "the peers, with commas between; they are installed when missing")
	encoder := flag.Bool("encoder", true, "also measure Heed with its encoder, which must have been pulled")
	base := flag.Int("items", 1000, "the items in the smallest space; the others have 10 and 100 times as many")
	page := flag.String("page", "", "a Markdown `file` whose table is written again, with the plot beside it")
	flag.Parse()
	if *heed == "" || *base < 10 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	b := &bench{program: *heed, base: *base, encoder: *encoder, peers: strings.FieldsFunc(*peers, func(r rune) bool { return r == ',' })}
	err := b.runAndReport(ctx, *page)
	if release(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) runAndReport(ctx context.Context, page string) (err error) {
	if b.dir, err = os.MkdirTemp("", "heed-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if err := os.Chmod(b.dir, 0o711); err != nil { // a peer's PostgreSQL may run as another user
		return err
	}
	r, err := b.run(ctx)
	if err != nil {
		return err
	}
	table := r.table()
	if fmt.Print(table); page == "" {
		return nil
	}
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	before, _, opened := strings.Cut(string(text), opening)
	_, after, closed := strings.Cut(string(text), closing)
	if !opened || !closed {
		return fmt.Errorf("%s needs the lines %q and %q", page, opening, closing)
	}
	picture := strings.TrimSuffix(page, ".md") + ".svg"
	table += "\n![Each system's median, on a logarithmic scale](" + filepath.Base(picture) + ")\n"
	return errors.Join(os.WriteFile(page, []byte(before+opening+"\n"+table+closing+after), 0o644), os.WriteFile(picture, []byte(r.plot()), 0o644))
}

// The table stands between these.
const opening, closing = "<!-- bench -->", "<!-- /bench -->"
