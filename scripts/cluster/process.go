//go:build unix

package cluster

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const stopLimit = 45 * time.Second

// process is a program that can be run again and again, one run at a time.
type process struct {
	id, log        string
	monitor        string // only Heed's have one
	argv           []string
	env            func() []string
	owner          *syscall.Credential
	gentle, sudden syscall.Signal

	starting sync.Mutex
	last     atomic.Pointer[run]
}

type run struct {
	cmd   *exec.Cmd
	asked atomic.Bool // to end
	ended chan struct{}
	err   error
}

func (c *Cluster) add(id string, argv ...string) *process {
	p := &process{id: id, log: c.Path(id + ".log"), argv: argv, env: os.Environ, gentle: syscall.SIGTERM, sudden: syscall.SIGKILL}
	c.processes = append(c.processes, p)
	return p
}

func (p *process) running() *run {
	current := p.last.Load()
	if current == nil {
		return nil
	}
	select {
	case <-current.ended:
		return nil
	default:
		return current
	}
}

func (p *process) start() error {
	p.starting.Lock()
	defer p.starting.Unlock()
	if p.running() != nil {
		return nil
	}
	log, err := os.OpenFile(p.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	cmd := exec.CommandContext(context.Background(), p.argv[0], p.argv[1:]...)
	cmd.Env, cmd.Stdout, cmd.Stderr = p.env(), log, log
	// In a group of its own it gets no Ctrl-C, so the cluster can be stopped in order.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: p.owner}
	if p.owner != nil {
		cmd.Dir = "/"
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("start %s: %w", p.id, err)
	}
	next := &run{cmd: cmd, ended: make(chan struct{})}
	go func() { next.err = cmd.Wait(); close(next.ended) }()
	p.last.Store(next)
	return nil
}

func (p *process) signal(signal syscall.Signal) error {
	current := p.running()
	if current == nil {
		return fmt.Errorf("%s is not running", p.id)
	}
	return current.cmd.Process.Signal(signal)
}

// end returns how the process exited.
func (p *process) end(signal syscall.Signal) error {
	current := p.running()
	if current == nil {
		return nil
	}
	current.asked.Store(true)
	_ = current.cmd.Process.Signal(signal)
	_ = current.cmd.Process.Signal(syscall.SIGCONT) // it may be paused
	defer time.AfterFunc(stopLimit, func() { _ = current.cmd.Process.Kill() }).Stop()
	<-current.ended
	return current.err
}

func (p *process) stop() error {
	if err := p.end(p.gentle); err != nil {
		return fmt.Errorf("stop %s: %w", p.id, err)
	}
	return nil
}

func (p *process) kill() error {
	err := p.end(p.sudden)
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		return nil
	}
	return err
}

// crash reports an end that nobody asked for.
func (p *process) crash() error {
	last := p.last.Load()
	if last == nil || last.asked.Load() {
		return nil
	}
	select {
	case <-last.ended:
		return fmt.Errorf("%s has ended with %s:\n%s", p.id, last.cmd.ProcessState, tail(p.log))
	default:
		return nil
	}
}

func tail(path string) []byte {
	log, _ := os.ReadFile(path)
	return log[max(len(log)-2000, 0):]
}

// freeAddress picks below the ports that outgoing connections get, so that one is still free after a restart.
func (c *Cluster) freeAddress() (address string) {
	for range 100 {
		port := 10_000 + rand.IntN(10_000)
		if address = fmt.Sprint("127.0.0.1:", port); c.ports[port] {
			continue
		}
		if listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", address); err == nil {
			c.ports[port] = true
			_ = listener.Close()
			break
		}
	}
	return address // if it is taken, the process that gets it will say so
}
