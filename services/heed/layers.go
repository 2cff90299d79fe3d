package main

import "github.com/spf13/cobra"

func (a *app) layerCommands() []*cobra.Command { return nil }
