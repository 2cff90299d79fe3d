package local

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// DefaultListen is the gateway's usual address.
const DefaultListen = "127.0.0.1:7433"

const (
	logName     = "server.log"
	logLimit    = 1 << 20
	defaultIdle = "15m"
)

// spawn starts a detached server, and waits until it serves or has ended.
func (s *Server) spawn(ctx context.Context) error {
	if os.Getenv("HEED_NATS") != "" {
		return errors.New("HEED_NATS names an external bus, so set HEED_URL and HEED_TOKEN to reach its gateway")
	}
	self, err := os.Executable()
	if err != nil {
		return fmt.Errorf("find the heed program: %w", err)
	}
	log, logged, err := s.openLog()
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()

	listen := os.Getenv("HEED_LISTEN")
	if listen == "" {
		listen = orAnyPort(ctx, DefaultListen)
	}
	cmd := exec.CommandContext(context.WithoutCancel(ctx), self, "serve", "--data", string(s.Dir), "--listen", listen,
		"--idle-exit", cmp.Or(os.Getenv("HEED_IDLE_EXIT"), defaultIdle))
	// It leaves the caller's folder, which could otherwise not be unmounted or, on Windows, deleted.
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = string(s.Dir), serverEnv(), log, log, detached()
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("start a server: %w", err)
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err := <-ended:
			return fmt.Errorf("the server did not start: %s", cmp.Or(s.logSince(logged), fmt.Sprint(err)))
		case <-time.After(poll):
			if address, ok := s.Dir.Address(); ok && address.PID == cmd.Process.Pid {
				return nil
			}
		}
	}
}

func orAnyPort(ctx context.Context, address string) string {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return "127.0.0.1:0"
	}
	_ = listener.Close()
	return address
}

// serverEnv drops HEED_TOKEN, since every caller must be able to use the server, and anchors relative paths.
func serverEnv() []string {
	env := append(os.Environ(), "HEED_TOKEN=")
	for _, name := range []string{"HEED_PACKS", "HEED_ENCODER", "HEED_DB"} {
		if value := os.Getenv(name); value != "" && value != "off" && !strings.Contains(value, "://") {
			if path, err := filepath.Abs(value); err == nil {
				env = append(env, name+"="+path)
			}
		}
	}
	return env
}

// openLog appends, and keeps one older file.
func (s *Server) openLog() (log *os.File, size int64, err error) {
	path := s.Dir.Path(logName)
	if info, err := os.Stat(path); err == nil {
		if size = info.Size(); size > logLimit && os.Rename(path, path+".1") == nil {
			size = 0
		}
	}
	if log, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
		return nil, 0, fmt.Errorf("open the server's log: %w", err)
	}
	return log, size, nil
}

func (s *Server) logSince(offset int64) string {
	data, _ := os.ReadFile(s.Dir.Path(logName))
	data = data[min(offset, int64(len(data))):]
	return strings.TrimPrefix(strings.TrimSpace(string(data[:min(len(data), 2000)])), "heed: ")
}
