package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/services"
	"github.com/heed-project/heed/services/heed/internal/local"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) serve() *cobra.Command {
	var config services.Config
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the server in the foreground",
		Long: `Run all eight services over an embedded NATS server and SQLite, or some of them over your own.

Other commands start a server in the background when they need one, so this is
for a fixed address, a cluster or a service manager.`,
		Example: `  heed serve
  heed serve --listen 127.0.0.1:8080 --data ./ledger
  heed serve --only tag --nats nats://127.0.0.1:4222`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := a.configure(cmd, &config); err != nil {
				return err
			}
			ctx, release := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer release()
			server, err := services.Start(ctx, config)
			if err != nil {
				return err
			}
			_ = output(a, serving{server.URL(), server.NATSURL(), config.Data, os.Getpid()}, a.showServing)
			select {
			case <-ctx.Done():
			case <-server.Done():
			}
			release() // a second signal ends the process at once
			return server.Close()
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&config.Listen, "listen", "", "`host:port` of the gateway (HEED_LISTEN; default "+local.DefaultListen+")")
	flags.StringSliceVar(&config.Only, "only", nil, "run only these `services`: "+strings.Join(services.Names, ", "))
	flags.StringVar(&config.NATS, "nats", "", "`URL` of a NATS server, in place of the embedded one (HEED_NATS)")
	flags.StringVar(&config.NATSListen, "nats-listen", "", "`host:port` at which other processes may reach the embedded NATS")
	flags.StringVar(&config.DB, "db", "", "PostgreSQL `URL` or SQLite file (HEED_DB)")
	flags.IntVar(&config.Slots, "slots", 8, "messages that each service handles at once")
	flags.IntVar(&config.Replicas, "replicas", 1, "replicas of the streams that have to be created")
	flags.BoolVar(&config.KeepSecrets, "keep-secrets", false, "store pasted keys and tokens unmasked (HEED_KEEP_SECRETS)")
	flags.DurationVar(&config.IdleExit, "idle-exit", 0, "exit after so long without a request, such as 30m")
	_ = cmd.RegisterFlagCompletionFunc("only", cobra.FixedCompletions(services.Names, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

type serving struct {
	URL  string `json:"url,omitempty"`
	NATS string `json:"nats,omitempty"`
	Data string `json:"data"`
	PID  int    `json:"pid"`
}

func (a *app) showServing(s serving) {
	a.notes.Line(screen.Good("serving"), screen.Plain(marked(" "+cmp.Or(s.URL, "with no gateway"),
		[]string{labelled("NATS at", s.NATS), "data in " + s.Data, "process " + strconv.Itoa(s.PID)})))
}

// configure fills from the environment what the flags left open.
func (a *app) configure(cmd *cobra.Command, config *services.Config) (err error) {
	if config.Slots < 1 || config.Replicas < 1 || config.IdleExit < 0 {
		return errors.New("--slots and --replicas must be at least 1, and --idle-exit cannot be negative")
	}
	dir, err := a.folder()
	if err != nil {
		return err
	}
	config.Data = string(dir)
	config.Listen = cmp.Or(config.Listen, os.Getenv("HEED_LISTEN"), local.DefaultListen)
	config.NATS = cmp.Or(config.NATS, os.Getenv("HEED_NATS"))
	config.DB = cmp.Or(config.DB, os.Getenv("HEED_DB"))
	config.Token = strings.TrimSpace(os.Getenv("HEED_TOKEN"))
	config.Encoder, config.Packs = os.Getenv("HEED_ENCODER"), os.Getenv("HEED_PACKS")
	config.LLMURL, config.LLMModel, config.LLMKey = os.Getenv("HEED_LLM_URL"), os.Getenv("HEED_LLM_MODEL"), os.Getenv("HEED_LLM_KEY")
	config.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	if !cmd.Flags().Changed("keep-secrets") {
		if config.KeepSecrets, err = switchedOn("HEED_KEEP_SECRETS"); err != nil {
			return err
		}
	}
	if timeout := os.Getenv("HEED_LLM_TIMEOUT"); timeout != "" {
		if config.LLMTimeout, err = time.ParseDuration(timeout); err != nil || config.LLMTimeout <= 0 {
			return fmt.Errorf("HEED_LLM_TIMEOUT is %q, and should be a length of time such as 90s", timeout)
		}
	}
	config.LLMAlways, err = switchedOn("HEED_LLM_ALWAYS")
	return err
}

func switchedOn(name string) (bool, error) {
	on, err := strconv.ParseBool(cmp.Or(os.Getenv(name), "false"))
	if err != nil {
		return false, fmt.Errorf("%s is %q; it must be 1, 0, true or false", name, os.Getenv(name))
	}
	return on, nil
}
