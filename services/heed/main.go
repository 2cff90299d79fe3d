// Command heed keeps a live record of what people require of an agent, says what applies to a task,
// and checks drafts against it.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	_ "time/tzdata" // so that a machine with no zone files reads dates the same way

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	root := &cobra.Command{Use: "heed", SilenceUsage: true}
	a := &app{}
	root.PersistentFlags().StringVar(&a.data, "data", "", "data folder")
	root.AddCommand(a.serve())
	if root.ExecuteContext(ctx) != nil {
		os.Exit(2)
	}
}

type app struct{ data string }
