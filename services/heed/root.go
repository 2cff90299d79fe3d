package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/version"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/local"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

// app is what all commands share.
type app struct {
	out, notes  *screen.Screen
	data, space string
	json        bool
}

func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "heed",
		Short: "Say it once: a requirements ledger for AI agents",
		Long: `Heed keeps a live record of who wants what, where it applies and until when.
An agent reads the part that applies before it works, and its draft is checked afterwards.`,
		Example: `  heed say "Never push to main."
  heed apply "ship the login fix"
  git diff | heed check - --task "ship the login fix"`,
		Version: version.String(), SilenceUsage: true, SilenceErrors: true,
	}
	root.SetVersionTemplate("heed {{.Version}}\n")
	root.SetErr(a.notes)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	flags := root.PersistentFlags()
	flags.StringVar(&a.data, "data", "", "data `folder` (HEED_DATA; default: your data folder)")
	flags.StringVarP(&a.space, "space", "s", "", "`name` of the ledger (HEED_SPACE; default: this git repository's)")
	flags.BoolVar(&a.json, "json", false, "print what HTTP returns")
	_ = root.MarkPersistentFlagDirname("data")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
		}
		root.AddCommand(commands...)
	}
	group("Every day:", a.say(), a.apply(), a.check(), a.importFiles())
	group("Look at the record:", a.items(), a.why(), a.log(), a.questions(), a.decisions(), a.openChecks(), a.read())
	group("Correct the record:", append(a.corrections(), a.retag(), a.answer(), a.reread())...)
	group("Decide and act:", a.decide(), a.needs(), a.journey(), a.gate(), a.grants(), a.observe(), a.observations(), a.results(),
		a.verify(), a.done(), a.receipt())
	group("Learn from repeats:", a.signals(), a.repair(), a.stats(), a.budget(), a.feedback(), a.uses())
	group("Connect agents:", a.initProject(), a.doctor(), a.hook(), a.once(), a.switchHooks("off"), a.switchHooks("on"),
		a.mcp(), a.proxy(), a.key(), a.link(), a.layers(), a.promote(), a.export(), a.ui())
	group("Work together over time:", a.encounter(), a.episode(), a.resume(), a.fit(), a.wish(), a.shouldRun(), a.interruptions())
	group("Run Heed:", a.serve(), a.stop(), a.model(), a.version(), a.status(), a.spaces(), a.replay(), a.failed(),
		a.erase(), a.retention(), a.backup(), a.restore())
	return root
}

// takes accepts from least to most arguments, and otherwise shows how the command is used.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if least == most && slices.Contains(args, "") {
			return errors.New("an argument is empty")
		}
		if len(args) >= least && len(args) <= most {
			return nil
		}
		example, _, _ := strings.Cut(strings.TrimSpace(cmd.Example), "\n")
		return fmt.Errorf("usage: %s\nfor example: %s", cmd.UseLine(), example)
	}
}

// showHelp runs a command that only holds others.
func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

func (a *app) folder() (home.Dir, error) {
	dir := cmp.Or(a.data, os.Getenv("HEED_DATA"))
	if dir == "" {
		return home.Default()
	}
	dir, err := filepath.Abs(dir)
	return home.Dir(dir), err
}

// remote returns the URL of a server that is not ours to start. A folder named by a flag goes first.
func (a *app) remote() string {
	if a.data != "" {
		return ""
	}
	return os.Getenv("HEED_URL")
}

// connect returns a client and, unless the server is remote, what finds it. Nothing is started before the first call.
func (a *app) connect(start bool) (*client.Client, *local.Server, error) {
	token := strings.TrimSpace(os.Getenv("HEED_TOKEN"))
	if url := a.remote(); url != "" {
		if token == "" {
			return nil, nil, errors.New("HEED_URL is set, so HEED_TOKEN must be too")
		}
		return client.New(url, token), nil, nil
	}
	dir, err := a.folder()
	server := &local.Server{Dir: dir, Token: token, Start: start}
	return client.Locate(server.Locate), server, err
}

func (a *app) openSpace() (client.Space, error) {
	heed, _, err := a.connect(true)
	if err != nil {
		return client.Space{}, err
	}
	if a.space = cmp.Or(a.space, os.Getenv("HEED_SPACE")); a.space == "" {
		dir, err := os.Getwd()
		if err != nil {
			return client.Space{}, fmt.Errorf("find the repository: %w; name a space with --space", err)
		}
		a.space = local.Space(dir)
	}
	return heed.Space(a.space), nil
}

// asks makes a command that puts a request to the space and prints the answer.
func asks[T any](a *app, ask func(ctx context.Context, space client.Space, args []string) (T, error), show func(T)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		space, err := a.openSpace()
		if err != nil {
			return err
		}
		answer, err := ask(cmd.Context(), space, args)
		if err != nil {
			return err
		}
		return output(a, answer, show)
	}
}

// asksServer makes a command that puts a request to the server, under no space, and prints the answer.
func asksServer[T any](a *app, ask func(context.Context, *client.Client, []string) (T, error), show func(T)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		heed, _, err := a.connect(true)
		if err != nil {
			return err
		}
		answer, err := ask(cmd.Context(), heed, args)
		if err != nil {
			return err
		}
		return output(a, answer, show)
	}
}

func output[T any](a *app, answer T, show func(T)) error {
	if a.json {
		return a.out.JSON(answer)
	}
	show(answer)
	return nil
}
