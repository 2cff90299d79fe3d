package main

import "github.com/spf13/cobra"

func (a *app) verifyCommands() []*cobra.Command { return nil }
