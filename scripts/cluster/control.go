//go:build unix

package cluster

import (
	"context"
	"fmt"
	"net/http"
	"syscall"
	"time"
)

// IDs lists the processes, running or not.
func (c *Cluster) IDs() []string {
	var ids []string
	for _, p := range c.processes {
		ids = append(ids, p.id)
	}
	return ids
}

func (c *Cluster) with(id string, act func(*process) error) error {
	for _, p := range c.processes {
		if p.id == id {
			return act(p)
		}
	}
	return fmt.Errorf("there is no process %q", id)
}

// Start starts a process on its old ports and data, unless it is running. It does not wait; Ready does.
func (c *Cluster) Start(id string) error { return c.with(id, (*process).start) }

// Stop lets a process drain, and waits for its end. It fails unless that was clean.
func (c *Cluster) Stop(id string) error { return c.with(id, (*process).stop) }

// Kill ends a process at once, and waits for its end.
func (c *Cluster) Kill(id string) error { return c.with(id, (*process).kill) }

// Restart stops a process and starts it again.
func (c *Cluster) Restart(id string) error {
	if err := c.Stop(id); err != nil {
		return err
	}
	return c.Start(id)
}

// Pause freezes a process. PostgreSQL's open connections are processes of their own, and go on.
func (c *Cluster) Pause(id string) error {
	return c.with(id, func(p *process) error { return p.signal(syscall.SIGSTOP) })
}

// Resume undoes Pause.
func (c *Cluster) Resume(id string) error {
	return c.with(id, func(p *process) error { return p.signal(syscall.SIGCONT) })
}

// PID returns 0 for a process that is not running.
func (c *Cluster) PID(id string) (pid int) {
	_ = c.with(id, func(p *process) error {
		if current := p.running(); current != nil {
			pid = current.cmd.Process.Pid
		}
		return nil
	})
	return pid
}

// Monitor returns the base URL of /readyz and /metrics of one of Heed's processes.
func (c *Cluster) Monitor(id string) (url string) {
	_ = c.with(id, func(p *process) error { url = p.monitor; return nil })
	return url
}

// Ready waits until each of Heed's running processes is ready. It fails if any process has ended unasked.
func (c *Cluster) Ready(ctx context.Context) error {
	for {
		waiting := ""
		for _, p := range c.processes {
			if err := p.crash(); err != nil {
				return err
			}
			if waiting == "" && p.monitor != "" && p.running() != nil && !ready(ctx, p.monitor) {
				waiting = p.id
			}
		}
		if waiting == "" {
			return nil
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("%s is not ready: %w\n%s", waiting, ctx.Err(), tail(c.Path(waiting+".log")))
		case <-time.After(200 * time.Millisecond):
		}
	}
}

func ready(ctx context.Context, base string) bool {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, base+"/readyz", nil)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	_ = response.Body.Close()
	return response.StatusCode == http.StatusOK
}
