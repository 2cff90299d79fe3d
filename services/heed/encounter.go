package main

import "github.com/spf13/cobra"

func (a *app) encounterCommands() []*cobra.Command { return nil }
