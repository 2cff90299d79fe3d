package main

import "github.com/spf13/cobra"

func (a *app) wishCommands() []*cobra.Command { return nil }
