package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/spool"
	"github.com/heed-project/heed/internal/version"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/hook"
	"github.com/heed-project/heed/services/heed/internal/local"
	"github.com/heed-project/heed/services/heed/internal/screen"
	"github.com/heed-project/heed/services/heed/internal/setup"
)

// diagnosis is what doctor found.
type diagnosis struct {
	Space  string    `json:"space"`
	OK     bool      `json:"ok"`
	Checks []checkup `json:"checks"`
}

type checkup struct {
	Name   string `json:"name"`
	Status string `json:"status"` // ok, warn or fail
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

func (d *diagnosis) pass(name, detail string) {
	d.Checks = append(d.Checks, checkup{name, "ok", detail, ""})
}

func (d *diagnosis) warn(name, detail, fix string) {
	d.Checks = append(d.Checks, checkup{name, "warn", detail, fix})
}

func (d *diagnosis) fail(name, detail, fix string) {
	d.Checks, d.OK = append(d.Checks, checkup{name, "fail", detail, fix}), false
}

func (a *app) doctor() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Prove that the hooks work here, or name the fix",
		Long: `Check the server and each coding agent's settings, and send any words that were spooled.
Then run the hooks as each agent would: state a rule, break it, keep it and drop it.

The trial has a space of its own, this project's name with -doctor. Exits 1 if something is broken.`,
		Example: `  heed doctor
  heed doctor --json`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			dir, err := a.folder()
			if err != nil {
				return err
			}
			found := &diagnosis{OK: true}
			serving := a.examineServer(cmd.Context(), found, dir)
			a.examineHosts(cmd.Context(), found, dir, serving)
			if err := output(a, found, a.showDiagnosis); err != nil || found.OK {
				return err
			}
			return exitFail
		},
	}
}

func (a *app) examineServer(ctx context.Context, d *diagnosis, dir home.Dir) (serving bool) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	var status contracts.ServerStatus
	var heed *client.Client
	space, err := a.openSpace()
	if err == nil {
		heed, _, _ = a.connect(true)
		status, err = heed.Status(ctx)
	}
	if d.Space = a.space; contracts.ValidateSpace(a.space) == nil && dir.Off(a.space) {
		d.fail("hooks", "they are switched off in this project", "run `heed on`")
	}
	if err == nil {
		err = contracts.ValidateSpace(a.space)
	}
	if err != nil {
		d.fail("server", err.Error(), a.serverFix(dir, err))
		return false
	}
	if status.Version != version.String() && a.remote() == "" {
		d.warn("server", "it runs version "+status.Version+", and this is "+version.String(), "run `heed stop`; the next call starts this version")
	} else {
		d.pass("server", "it answers, and this project's space is "+a.space)
	}
	switch sent, setAside, err := spool.In(dir, a.space).Flush(ctx, space); {
	case err != nil:
		d.fail("spool", "words still wait to be recorded: "+err.Error(), a.serverFix(dir, err))
	case len(setAside) > 0:
		d.warn("spool", "the server refused "+strings.Join(setAside, ", "), "say what matters in them again, and delete them")
	case sent > 0:
		d.pass("spool", "recorded "+counted(sent, "message")+" from while Heed was down")
	}
	if layering, err := space.Layers(ctx); err != nil {
		d.warn("layer", err.Error(), a.serverFix(dir, err))
	} else if a.space != ownLayer && !slices.Contains(layering.Spaces, ownLayer) {
		d.warn("layer", "your own rules do not apply here", "run `heed init`")
	}
	return true
}

func (a *app) serverFix(dir home.Dir, err error) string {
	problem, answered := errors.AsType[*contracts.Problem](err)
	switch {
	case answered && problem.Code == contracts.CodeInvalid:
		return "correct --space or HEED_SPACE"
	case answered && (problem.Code == contracts.CodeUnauthorized || problem.Code == contracts.CodeForbidden):
		return "set HEED_TOKEN to a key with the role person for this space"
	case a.remote() != "":
		return "check HEED_URL and HEED_TOKEN, or unset them to use a server on this machine"
	}
	return "run `heed stop` and try again; " + dir.Path("server.log") + " has the server's own account"
}

func (a *app) examineHosts(ctx context.Context, d *diagnosis, dir home.Dir, serving bool) {
	root := cmp.Or(local.Root(workingFolder()), workingFolder())
	hosts := setup.Found(root)
	if len(hosts) == 0 {
		d.fail("agents", "no coding agent was found", "run `heed init --host NAME`, with one of "+strings.Join(hook.HostNames(), ", "))
	}
	installed := make([]setup.Installation, len(hosts))
	faults := make([]error, len(hosts))
	someConnected := false
	for i, host := range hosts {
		installed[i], faults[i] = setup.Inspect(root, host)
		someConnected = someConnected || len(installed[i].Missing) == 0
	}
	for i, host := range hosts {
		found, again := installed[i], "run `heed init --host "+host.Name+"`"
		_, lost := exec.LookPath(cmp.Or(found.Program.Path, "heed"))
		switch {
		case faults[i] != nil:
			d.fail(host.Name, faults[i].Error(), "correct that file")
		case len(found.Missing) == len(host.Events()) && someConnected: // the person may have chosen so
			d.warn(host.Name, host.Title+" is here, and not connected", again)
		case len(found.Missing) > 0:
			d.fail(host.Name, "there is no hook for "+strings.Join(found.Missing, ", "), again)
		case found.Disabled != "":
			d.fail(host.Name, host.Title+" runs no hooks", "remove "+found.Disabled)
		case lost != nil && found.Program.Path != "":
			d.fail(host.Name, "the hooks run "+found.Program.Path+", which is not found", again)
		case serving:
			a.examineLoop(ctx, d, dir, host, found)
		}
	}
}

func (a *app) examineLoop(ctx context.Context, d *diagnosis, dir home.Dir, host hook.Host, found setup.Installation) {
	again := "run `heed init --host " + host.Name + "`"
	if path := found.Program.Path; path != "" && !setup.IsThisProgram(path) {
		d.warn(host.Name, "the hooks run "+path+", which is another heed than the one tried here", again)
	}
	if !found.MCP {
		d.warn(host.Name, "there is no MCP entry", again)
	}
	flags := slices.Clone(found.Program.Flags)
	if a.data != "" {
		flags = append(flags, "--data", string(dir))
	}
	if err := setup.Trial(ctx, host, append(flags, "--space", fmt.Sprintf("%.57s-doctor", a.space))); err != nil {
		d.fail(host.Name, err.Error(), a.serverFix(dir, err))
		return
	}
	d.pass(host.Name, "a rule was recorded and given to a new conversation; a call that broke it was denied, and another was not")
	if last := hook.LastHeard(dir, a.space, host); last.IsZero() {
		d.warn(host.Name, host.Title+" has not called its hooks in this project yet", strings.TrimSpace("start it here. "+setup.FirstStep(host)))
	} else {
		d.pass(host.Name, host.Title+" last called its hooks at "+stamp(last))
	}
}

func (a *app) showDiagnosis(d *diagnosis) {
	tones := map[string]func(string) screen.Span{"ok": screen.Good, "warn": screen.Warn, "fail": screen.Bad}
	var rows [][]screen.Span
	for _, c := range d.Checks {
		rows = append(rows, screen.Row(tones[c.Status](c.Status), screen.Name(c.Name), screen.Plain(c.Detail)))
		if c.Fix != "" {
			rows = append(rows, screen.Row(screen.Plain(""), screen.Plain(""), screen.Strong("fix: "+c.Fix)))
		}
	}
	a.out.Rows(rows...)
}
