package main

import (
	"context"
	"encoding/json"
)

// commandLine is what services/heed prints of itself under the build tag surface.
type commandLine struct {
	ExitCodes map[string]int
	Commands  []struct {
		Path    string
		Aliases []string
		// Counts are those numbers of arguments, among a few tried, that the command accepts.
		Counts []int
		// Words are the arguments that it takes, where those are fixed.
		Words []string
		Flags []struct {
			Name, Shorthand, Type string
			Required              bool
			Values                []string
		}
	}
}

func ofCommands(ctx context.Context) (surface, error) {
	described, err := goTool(ctx, "run", "-tags", "surface", "./services/heed")
	if err != nil {
		return nil, err
	}
	return ofCommandLine(described)
}

func ofCommandLine(described []byte) (surface, error) {
	var cli commandLine
	err := json.Unmarshal(described, &cli)
	s := surface{}
	for meaning, code := range cli.ExitCodes {
		s.promise("exit code %d: %s", code, meaning)
	}
	for _, cmd := range cli.Commands {
		s.promise("%s", cmd.Path)
		for _, alias := range cmd.Aliases {
			s.promise("%s, also named %s", cmd.Path, alias)
		}
		for _, count := range cmd.Counts {
			s.promise("%s, arguments: %d", cmd.Path, count)
		}
		for _, word := range cmd.Words {
			s.promise("%s, an argument may be %s", cmd.Path, word)
		}
		for _, flag := range cmd.Flags {
			name := cmd.Path + " --" + flag.Name
			s.input(cmd.Path, name, flag.Type, flag.Required)
			if flag.Shorthand != "" {
				s.promise("%s is also -%s", name, flag.Shorthand)
			}
			for _, value := range flag.Values {
				s.promise("%s may be %s", name, value)
			}
		}
	}
	return s, err
}
