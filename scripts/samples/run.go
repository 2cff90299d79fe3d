//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"slices"
	"strings"
	"time"
)

// A runner takes the steps of one page in order.
type runner struct {
	*scratch
	product *product
	report  *report
	printed string // by the latest step
	unused  *step  // a file that was written, and after which nothing has run
}

func runSteps(ctx context.Context, product *product, page page, found *report) error {
	if len(page.steps) == 0 {
		return nil
	}
	listen := "127.0.0.1:0"
	if slices.ContainsFunc(page.steps, func(s step) bool { return strings.Contains(s.body+s.serves, defaultAddress) }) {
		listen = defaultAddress
	}
	scratch, err := newScratch(product.heed, listen)
	if err != nil {
		return err
	}
	defer scratch.close()
	r := runner{scratch: scratch, product: product, report: found}
	for _, step := range page.steps {
		found.check(step.line, r.take(ctx, step))
	}
	if r.unused != nil {
		found.check(r.unused.line, fmt.Errorf("nothing runs after %s is written", r.unused.file))
	}
	return nil
}

func (r *runner) take(ctx context.Context, s step) error {
	if s.inCI != "" || s.notRun != "" {
		return r.setAside(s)
	}
	if !s.hidden {
		r.report.ran++
	}
	if s.standIn != "" {
		url, reply := firstWord(s.standIn)
		r.actual[url] = r.keep(startModel(reply))
	}
	switch {
	case s.prints:
		return r.compare(s.body, r.printed, s.varies)
	case s.file != "" || s.schema != "":
		return r.takeData(s)
	case s.serves != "":
		return r.serve(ctx, s)
	case s.isShell():
		return r.runCommands(ctx, s)
	case languages[s.language] != nil:
		return r.runProgram(ctx, s)
	}
	return fmt.Errorf("no way to run this %q block: give it a direction, as docs/development.md lists them", s.language)
}

// setAside lists a block that cannot run here. One that is said to run in CI must be found there.
func (r *runner) setAside(s step) error {
	if s.inCI == "" {
		r.report.notRun = append(r.report.notRun, remark{s.line, s.notRun})
		return nil
	}
	r.report.notRun = append(r.report.notRun, remark{s.line, "runs in " + s.inCI})
	script, err := os.ReadFile(r.product.path(s.inCI))
	if err != nil {
		return err
	}
	commands, err := s.commands()
	for _, command := range commands {
		for _, call := range callsIn(command.text) {
			if typed := strings.Join(call, " "); !strings.Contains(string(script), typed) {
				r.report.check(command.line, fmt.Errorf("%s does not run %q", s.inCI, typed))
			}
		}
	}
	return err
}

func (r *runner) runCommands(ctx context.Context, s step) error {
	commands, err := s.commands()
	r.printed = ""
	for _, command := range commands {
		printed, err := r.execute(ctx, command)
		if err == nil && s.language == "console" {
			err = r.compare(command.shown, printed, s.varies)
		}
		r.report.check(command.line, err)
	}
	return err
}

// execute runs a command, and holds it to its exit code.
func (r *runner) execute(ctx context.Context, c command) (string, error) {
	r.unused = nil
	typed, err := r.localise(c.text)
	if err != nil {
		return "", err
	}
	printed, exit, err := r.run(ctx, typed)
	printed = r.asShown(printed)
	r.printed += printed
	r.report.transcript = append(r.report.transcript, remark{c.line, "$ " + c.text + "\n" + printed})
	if err == nil && exit != c.exit {
		err = fmt.Errorf("the exit code is %d, not %d\n$ %s\n%s", exit, c.exit, c.text, printed)
	}
	return printed, err
}

func (r *runner) compare(shown, printed string, varies []string) error {
	actual, err := matchOutput(shown, printed, varies)
	maps.Copy(r.actual, actual)
	return err
}

// serve leaves a block running, as if in another terminal, and waits until it listens.
func (r *runner) serve(ctx context.Context, s step) error {
	if s.language != "sh" {
		return errors.New("only an sh block can serve")
	}
	address, err := r.localise(s.serves)
	if err != nil {
		return err
	}
	if address == s.serves {
		return errors.New("serves takes a loopback address, such as " + defaultAddress)
	}
	if _, err := r.execute(ctx, command{line: s.line, text: "(set -e\n" + s.body + ") >~/.served 2>&1 &"}); err != nil {
		return err
	}
	for deadline := time.Now().Add(commandTimeout); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if connection, err := net.Dial("tcp", address); err == nil {
			return connection.Close()
		}
		if _, exit, err := r.run(ctx, "kill -0 $!"); err != nil || exit != 0 {
			break
		}
	}
	printed, _ := os.ReadFile(r.path(".served"))
	return fmt.Errorf("nothing listens at %s\n%s", s.serves, printed)
}
