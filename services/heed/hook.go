package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/hook"
	"github.com/heed-project/heed/services/heed/internal/local"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) hook() *cobra.Command {
	return &cobra.Command{
		Use:   "hook HOST",
		Short: "Answer a hook of claude, codex, gemini or cursor",
		Long: `Answer one hook of a coding agent: read its event on standard input, and print the reply as JSON.
` + "`heed init`" + ` has the agents call this.

It records each prompt, says what applies, denies a tool call that breaks a hard item, and sends a
failing answer back at most twice. It always exits 0. It waits for Heed for HEED_HOOK_TIMEOUT
(default 5s), and then lets the work go on.`,
		Example: `  echo '{"hook_event_name":"UserPromptSubmit","session_id":"s1","prompt":"Never push to main"}' | heed hook claude`,
		Args:    takes(1, 1), ValidArgs: hook.HostNames(),
		RunE: func(cmd *cobra.Command, args []string) error {
			host, err := hook.HostNamed(args[0])
			if err != nil {
				return err
			}
			if term.IsTerminal(int(os.Stdin.Fd())) {
				return errors.New("a hook reads its host's event from standard input; see `heed hook --help`")
			}
			config, err := a.hookConfig()
			if err != nil {
				return err
			}
			reply, err := hook.Run(cmd.Context(), config, host, os.Stdin)
			if err != nil {
				return err
			}
			return a.out.JSON(reply)
		},
	}
}

func (a *app) hookConfig() (config hook.Config, err error) {
	config = hook.Config{Space: cmp.Or(a.space, os.Getenv("HEED_SPACE")), Zone: local.Zone(), Patience: hook.DefaultPatience}
	if config.Data, err = a.folder(); err != nil {
		return config, err
	}
	heed, _, fault := a.connect(true)
	if setting := os.Getenv("HEED_HOOK_TIMEOUT"); setting != "" {
		if patience, err := time.ParseDuration(setting); err == nil && patience > 0 {
			config.Patience = patience
		} else {
			fault = fmt.Errorf("HEED_HOOK_TIMEOUT is %q, and should be a length of time such as 10s", setting)
		}
	}
	// A wrong setting counts as being down, so that words are spooled and `heed off` works.
	if config.Client = heed; fault != nil {
		config.Client = client.Locate(func(context.Context) (string, string, error) { return "", "", fault })
	}
	return config, nil
}

func (a *app) once() *cobra.Command {
	var waiver contracts.Waiver
	cmd := &cobra.Command{
		Use: "once ITEM", Short: "Let the next action that breaks an item through",
		Long:    "Let the next action that breaks an item through. The same words work as a prompt to a coding agent.",
		Example: "  heed once 12.1", Args: takes(1, 1), ValidArgsFunction: a.complete(itemIDs(liveItem)),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			waiver.Item = args[0]
			return space.Waiting().Waive(ctx, waiver)
		}, func(contracts.Receipt) {
			a.out.Line(screen.Plain("the next action that breaks "), screen.Name(waiver.Item), screen.Plain(" goes through"))
		}),
	}
	cmd.Flags().StringVarP(&waiver.Conversation, "conversation", "c", "", "`id` of the only conversation in which it holds")
	return cmd
}

// switchHooks makes `heed off` and `heed on`.
func (a *app) switchHooks(position string) *cobra.Command {
	type switched struct {
		Space string `json:"space"`
		Hooks string `json:"hooks"`
	}
	short := "Switch the hooks " + position + " in this project"
	return &cobra.Command{
		Use: position, Short: short, Example: "  heed " + position, Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		Long: short + ". While they are off, they record and block nothing.\nThis needs no server, and the same words work as a prompt to a coding agent.",
		RunE: func(*cobra.Command, []string) error {
			dir, err := a.folder()
			if err != nil {
				return err
			}
			space := cmp.Or(a.space, os.Getenv("HEED_SPACE"), local.Space(workingFolder()))
			if err := contracts.ValidateSpace(space); err != nil {
				return err
			}
			if err := dir.SetOff(space, position == "off"); err != nil {
				return err
			}
			return output(a, switched{space, position}, func(switched) {
				a.out.Line(screen.Plain(fmt.Sprintf("the hooks are %s in space %s", position, space)))
			})
		},
	}
}

func workingFolder() string {
	dir, _ := os.Getwd()
	return cmp.Or(dir, ".")
}
