package main

import (
	"cmp"
	"context"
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

	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/services"
	"github.com/heed-project/heed/services/heed/internal/local"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) serve() *cobra.Command {
	var config services.Config
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the server in the foreground",
		Long: `Run all the services over an embedded NATS server and SQLite, or some of them over your own.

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
			if errors.Is(err, context.Canceled) {
				return nil // told to stop while it waited
			} else if err != nil {
				return err
			}
			go paceCollector(ctx)
			_ = output(a, serving{server.URL(), server.NATSURL(), server.MetricsURL(), config.Data, os.Getpid()}, a.showServing)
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
	flags.StringSliceVar(&config.Only, "only", nil, "run only these `services`: "+strings.Join(services.Names(), ", "))
	flags.StringVar(&config.NATS, "nats", "", "`URL` of a NATS server, or several with commas, in place of the embedded one (HEED_NATS)")
	flags.StringVar(&config.NATSListen, "nats-listen", "", "`host:port` at which other processes may reach the embedded NATS")
	flags.StringVar(&config.DB, "db", "", "PostgreSQL `URL` or SQLite file (HEED_DB)")
	flags.IntVar(&config.Slots, "slots", 8, "messages that each service handles at once (HEED_SLOTS)")
	flags.IntVar(&config.Replicas, "replicas", 1, "replicas of the streams that have to be created (HEED_REPLICAS)")
	flags.IntVar(&config.Backlog, "backlog", stage.DefaultBacklog, "entries that may wait before writers are refused (HEED_BACKLOG)")
	flags.IntVar(&config.SpaceBacklog, "space-backlog", stage.DefaultSpaceBacklog, "the same for one space (HEED_SPACE_BACKLOG)")
	flags.StringVar(&config.MetricsListen, "metrics-listen", "", "`host:port` for /healthz, /readyz and /metrics (HEED_METRICS_LISTEN)")
	flags.DurationVar(&config.StartWait, "start-wait", 10*time.Minute, "how long to wait for an external NATS or database")
	flags.BoolVar(&config.KeepSecrets, "keep-secrets", false, "store pasted keys and tokens unmasked (HEED_KEEP_SECRETS)")
	flags.DurationVar(&config.IdleExit, "idle-exit", 0, "exit after so long without a request, such as 30m")
	_ = cmd.RegisterFlagCompletionFunc("only", cobra.FixedCompletions(services.Names(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

type serving struct {
	URL     string `json:"url,omitempty"`
	NATS    string `json:"nats,omitempty"`
	Metrics string `json:"metrics,omitempty"`
	Data    string `json:"data"`
	PID     int    `json:"pid"`
}

func (a *app) showServing(s serving) {
	a.notes.Line(screen.Good("serving"), screen.Plain(marked(" "+cmp.Or(s.URL, "with no gateway"),
		[]string{labelled("NATS at", s.NATS), labelled("metrics at", s.Metrics), "data in " + s.Data, "process " + strconv.Itoa(s.PID)})))
}

// configure fills from the environment what the flags left open.
func (a *app) configure(cmd *cobra.Command, config *services.Config) (err error) {
	if config.IdleExit < 0 || config.StartWait < 0 {
		return errors.New("--idle-exit and --start-wait cannot be negative")
	}
	if config.IdleExit > 0 && !cmd.Flags().Changed("start-wait") {
		config.StartWait = 0 // a command is waiting for this server
	}
	if err := cmp.Or(readCounts(cmd.Flags().Changed, config), readSecrets(config)); err != nil {
		return err
	}
	dir, err := a.folder()
	if err != nil {
		return err
	}
	config.Data = string(dir)
	config.Listen = cmp.Or(config.Listen, os.Getenv("HEED_LISTEN"), local.DefaultListen)
	config.MetricsListen = cmp.Or(config.MetricsListen, os.Getenv("HEED_METRICS_LISTEN"))
	config.Encoder, config.Packs = os.Getenv("HEED_ENCODER"), os.Getenv("HEED_PACKS")
	config.LLMURL, config.LLMModel = os.Getenv("HEED_LLM_URL"), os.Getenv("HEED_LLM_MODEL")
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
