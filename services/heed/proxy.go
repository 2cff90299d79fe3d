package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/proxy"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) proxy() *cobra.Command {
	var (
		config                 proxy.Config
		upstream, listen, mode string
	)
	cmd := &cobra.Command{
		Use:   "proxy --upstream URL",
		Short: "Stand between a program and its model, to record, apply and check",
		Long: `Stand between a program and its model. Point the program's base URL here, and each human turn is
recorded, what applies is added to it, and the reply is checked. It understands OpenAI's chat
completions and responses, and Anthropic's messages.`,
		Example: `  heed proxy --upstream https://api.openai.com
  heed proxy --upstream http://127.0.0.1:8080 --mode buffer --fail-closed`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if config.Upstream, err = url.Parse(upstream); err != nil || config.Upstream.Host == "" || !strings.HasPrefix(config.Upstream.Scheme, "http") {
				return errors.New("--upstream must be a URL such as https://api.openai.com")
			}
			if config.Deadline <= 0 || config.Deadline > 10*time.Minute || config.Retries < 0 {
				return errors.New("--deadline must be above 0 and at most 10m, and --retries cannot be negative")
			}
			config.Buffer, config.RequireKey = mode == "buffer", config.RequireKey || !proxy.IsLoopback(listen)
			if err := a.connectProxy(cmd.Context(), &config); err != nil {
				return err
			}
			return a.serveProxy(cmd.Context(), listen, proxy.New(config))
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&upstream, "upstream", "", "base `URL` of the model's API")
	flags.StringVar(&listen, "listen", "127.0.0.1:7434", "`host:port` to listen at")
	oneOf(cmd, &mode, "mode", "pass a reply on and then report, or hold it back, check it and retry", "stream", "buffer")
	flags.IntVar(&config.Retries, "retries", 2, "how often to ask again, in buffer mode")
	flags.DurationVar(&config.Deadline, "deadline", 2*time.Second, "how long Heed may take before a request, and for a check")
	flags.BoolVar(&config.FailClosed, "fail-closed", false, "refuse when Heed cannot be asked, or the last retry still breaks a hard item")
	flags.BoolVar(&config.ReportOnly, "report-only", false, "record and check, and change nothing")
	flags.BoolVar(&config.RequireKey, "require-key", false, "take only requests with a Heed-Key header (always so beyond loopback)")
	_ = cmd.MarkFlagRequired("upstream")
	return cmd
}

func (a *app) connectProxy(ctx context.Context, config *proxy.Config) error {
	heed, _, err := a.connect(true)
	if err != nil {
		return err
	}
	dir, err := a.folder()
	if err == nil {
		_, err = a.openSpace()
	}
	if err = cmp.Or(err, dir.Prepare()); err != nil {
		return err
	}
	// Asked now, so that the first request does not wait for a server to start.
	if _, err := heed.Status(ctx); err != nil {
		a.notes.Line(screen.Warn("Heed does not answer yet: "), screen.Plain(err.Error()))
	}
	var printing sync.Mutex
	config.Space, config.Data = a.space, dir
	config.Heed = func(key string) *client.Client {
		if key == "" {
			return heed
		}
		return heed.WithToken(key)
	}
	config.Report = func(report proxy.Report) {
		printing.Lock()
		defer printing.Unlock()
		_ = output(a, report, func(r proxy.Report) {
			a.out.Line(screen.Plain(marked(r.Verdict, []string{labelled("breaks", r.Broken...), r.Problem, "space " + r.Space, labelled("conversation", r.Conversation)})))
		})
	}
	return nil
}

func (a *app) serveProxy(ctx context.Context, listen string, handler *proxy.Proxy) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", listen)
	if err != nil {
		return err
	}
	ctx, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer release()
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	a.notes.Line(screen.Good("proxying"), screen.Plain(fmt.Sprintf(" http://%s to %s", listener.Addr(), handler.Upstream.Host)))
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	for {
		handler.Prune()
		select {
		case <-time.After(24 * time.Hour):
		case err := <-failed:
			return err
		case <-ctx.Done():
			release() // a second signal ends the process at once
			return server.Shutdown(context.WithoutCancel(ctx))
		}
	}
}
