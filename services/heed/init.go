package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/hook"
	"github.com/heed-project/heed/services/heed/internal/importer"
	"github.com/heed-project/heed/services/heed/internal/local"
	"github.com/heed-project/heed/services/heed/internal/setup"
)

// ownLayer is the space of the rules that a person has in every project.
const ownLayer = "me"

// initReport is what init did, or under --dry-run would do.
type initReport struct {
	Space  string       `json:"space"`
	Root   string       `json:"root"`
	DryRun bool         `json:"dry_run,omitempty"`
	Undo   bool         `json:"undo,omitempty"`
	Files  []setup.Edit `json:"files"`
	// RuleFiles has only the names under --dry-run.
	RuleFiles []importer.Report `json:"rule_files,omitempty"`
	Layer     string            `json:"layer,omitempty"`
	Notes     []string          `json:"notes,omitempty"`
	Faults    []string          `json:"faults,omitempty"`
}

func (a *app) initProject() *cobra.Command {
	var report initReport
	var named []string
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Connect this project's coding agents to Heed",
		Long: `Find Claude Code, Codex, Gemini CLI and Cursor, and add Heed's hooks and MCP entry to their settings
in this project. Import the project's rule files, and attach your own layer, the space "me".

The rest of each file stays as it is, and a second run changes nothing. --undo takes out the hooks,
the MCP entry and the layer, and keeps what is on record.`,
		Example: `  heed init
  heed init --dry-run
  heed init --host claude --host codex
  heed init --undo`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := a.setUp(cmd.Context(), &report, named); err != nil {
				return err
			}
			if err := output(a, report, a.showInit); err != nil || len(report.Faults) == 0 {
				return err
			}
			return exitCouldNotRun
		},
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&named, "host", nil, "`name` of a host, in place of those found: "+strings.Join(hook.HostNames(), ", "))
	flags.BoolVar(&report.DryRun, "dry-run", false, "say what would change, and change nothing")
	flags.BoolVar(&report.Undo, "undo", false, "take out what init put in")
	_ = cmd.RegisterFlagCompletionFunc("host", cobra.FixedCompletions(hook.HostNames(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (a *app) setUp(ctx context.Context, report *initReport, named []string) error {
	program, err := a.hookProgram()
	if err != nil {
		return err
	}
	space, err := a.openSpace()
	if err = cmp.Or(err, contracts.ValidateSpace(a.space)); err != nil {
		return err
	}
	repository := local.Root(workingFolder())
	report.Space, report.Root = a.space, cmp.Or(repository, workingFolder())
	hosts, err := hostsToSetUp(report, named)
	if err != nil {
		return err
	}
	if report.Files, err = setup.Plan(report.Root, hosts, program, report.Undo); err != nil {
		return err
	}
	for _, edit := range report.Files {
		if !report.DryRun {
			if err := edit.Apply(); err != nil {
				return fmt.Errorf("write %s: %w", edit.File, err)
			}
		}
	}
	if !report.Undo {
		report.advise(hosts, program, repository != "")
		if repository != "" {
			report.importRules(ctx, space)
		}
	}
	// Undoing one host leaves the layer to the others.
	if a.space != ownLayer && (!report.Undo || len(named) == 0) {
		report.setLayer(ctx, space)
	}
	return nil
}

// hookProgram passes on the flags that say which ledger is meant.
func (a *app) hookProgram() (setup.Program, error) {
	var flags []string
	if a.data != "" {
		dir, err := a.folder()
		if err != nil {
			return setup.Program{}, err
		}
		flags = append(flags, "--data", string(dir))
	}
	if a.space != "" {
		flags = append(flags, "--space", a.space)
	}
	return setup.ThisProgram(flags)
}

func hostsToSetUp(report *initReport, named []string) (hosts []hook.Host, err error) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(named))) {
		host, err := hook.HostNamed(name)
		if err != nil {
			return nil, err
		}
		hosts = append(hosts, host)
	}
	switch {
	case len(hosts) > 0:
		return hosts, nil
	case report.Undo:
		return hook.Hosts(), nil
	}
	return setup.Found(report.Root), nil
}

func (r *initReport) advise(hosts []hook.Host, program setup.Program, inRepository bool) {
	if len(hosts) == 0 {
		r.Notes = append(r.Notes, "No coding agent was found. Name one, as in `heed init --host claude`.")
	} else if program.Path != "heed" {
		r.Notes = append(r.Notes, "The PATH does not lead to this heed, so the settings name it in full. Put it on the PATH and run init again before you commit them.")
	}
	if !inRepository {
		r.Notes = append(r.Notes, "This folder is in no git repository, so no rule file was imported; `heed import FILE` does that.")
	}
	for _, host := range hosts {
		if step := setup.FirstStep(host); step != "" {
			r.Notes = append(r.Notes, step)
		}
	}
}

func (r *initReport) importRules(ctx context.Context, space client.Space) {
	files, err := importer.RuleFiles(r.Root)
	if err != nil {
		r.Faults = append(r.Faults, "find the rule files: "+err.Error())
	}
	for _, file := range files {
		imported := importer.Report{File: file}
		if !r.DryRun {
			if imported, err = importer.SyncRules(ctx, space, r.Root, file); err != nil {
				r.Faults = append(r.Faults, "import "+err.Error())
				continue
			}
		}
		r.RuleFiles = append(r.RuleFiles, imported)
	}
}

// setLayer attaches or detaches the person's own layer, and keeps the others. A dry run starts no server to ask.
func (r *initReport) setLayer(ctx context.Context, space client.Space) {
	change := "attached"
	if r.Undo {
		change = "detached"
	}
	if r.DryRun {
		r.Layer = change
		return
	}
	layering, err := space.Layers(ctx)
	if err == nil && slices.Contains(layering.Spaces, ownLayer) != r.Undo {
		r.Layer = setup.Unchanged
		return
	}
	layering.Spaces = slices.DeleteFunc(append([]string{}, layering.Spaces...), func(name string) bool { return name == ownLayer })
	if !r.Undo {
		layering.Spaces = append(layering.Spaces, ownLayer)
	}
	if err == nil {
		_, err = space.Waiting().SetLayers(ctx, layering)
	}
	switch problem, answered := errors.AsType[*contracts.Problem](err); {
	case err == nil:
		r.Layer = change
	case answered && (problem.Code == contracts.CodeNotFound || problem.Code == contracts.CodeForbidden):
		// The hooks work without it, as with a key for this project alone.
		r.Notes = append(r.Notes, fmt.Sprintf("The server leaves the layer %q as it is: %v.", ownLayer, err))
	default:
		r.Faults = append(r.Faults, fmt.Sprintf("the layer %q was not %s: %v", ownLayer, change, err))
	}
}
