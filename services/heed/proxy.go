package main

import "github.com/spf13/cobra"

func (a *app) proxyCommands() []*cobra.Command { return nil }
