//go:build surface

package main

import (
	"encoding/json"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Under this build tag the program describes its commands for scripts/surface, and runs none.
func init() {
	exitCodes := map[string]exitCode{
		"done": exitDone, "fail": exitFail, "could not run": exitCouldNotRun, "unknown": exitUnknown,
		"the gate asks": exitAsk, "needs a named person": exitNeedsPerson,
	}
	root := new(app).root()
	root.InitDefaultVersionFlag()
	described := map[string]any{"ExitCodes": exitCodes, "Commands": describeCommands(root)}
	if err := json.NewEncoder(os.Stdout).Encode(described); err != nil {
		panic(err)
	}
	os.Exit(0)
}

func describeCommands(cmd *cobra.Command) []map[string]any {
	var counts []int
	for _, count := range []int{0, 1, 2, 3, 20} {
		if cmd.Args != nil && cmd.Args(cmd, slices.Repeat([]string{"word"}, count)) == nil {
			counts = append(counts, count)
		}
	}
	var flags []map[string]any
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { flags = append(flags, describeFlag(cmd, flag)) })
	described := []map[string]any{{"Path": cmd.CommandPath(), "Aliases": cmd.Aliases, "Counts": counts, "Words": cmd.ValidArgs, "Flags": flags}}
	for _, child := range cmd.Commands() {
		described = append(described, describeCommands(child)...)
	}
	return described
}

func describeFlag(cmd *cobra.Command, flag *pflag.Flag) map[string]any {
	described := map[string]any{
		"Name": flag.Name, "Shorthand": flag.Shorthand, "Type": flag.Value.Type(),
		"Required": len(flag.Annotations[cobra.BashCompOneRequiredFlag]) > 0,
	}
	if flag.Value.Type() == "func" {
		described["Type"] = "string"
	}
	// These complete from a fixed list. The others would start a server to ask.
	fixed := flag.Value.Type() == "func" || flag.Name == "only" || flag.Name == "host"
	if complete, found := cmd.GetFlagCompletionFunc(flag.Name); found && fixed {
		described["Values"], _ = complete(cmd, nil, "")
	}
	return described
}
