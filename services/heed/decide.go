package main

import "github.com/spf13/cobra"

func (a *app) decideCommands() []*cobra.Command { return nil }
