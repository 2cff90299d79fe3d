package main

import "github.com/spf13/cobra"

func (a *app) fitCommands() []*cobra.Command { return nil }
