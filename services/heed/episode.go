package main

import "github.com/spf13/cobra"

func (a *app) episodeCommands() []*cobra.Command { return nil }
