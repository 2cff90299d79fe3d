//go:build unix

// Command run starts a local cluster, and keeps it until Ctrl-C. Lines on its input act on the processes.
//
//	go run ./scripts/cluster/run -scale tag=4
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/heed-project/heed/scripts/cluster"
)

const usage = "Type list, or one of start, stop, kill, restart, pause and resume with an id. Ctrl-C stops everything."

func main() {
	config := cluster.Config{Replicas: map[string]int{}}
	flag.StringVar(&config.Dir, "dir", "", "`folder` that keeps the data and logs (default: a temporary one)")
	flag.StringVar(&config.Heed, "heed", "", "the heed `program` (default: build it)")
	flag.StringVar(&config.NATSServer, "nats-server", "", "the nats-server `program` (default: build it)")
	flag.StringVar(&config.Listen, "listen", "", "`host:port` of the first gateway (default: a free port)")
	flag.Func("scale", "replicas of a stage, as in `tag=4`; may be repeated", func(text string) error {
		name, number, _ := strings.Cut(text, "=")
		count, err := strconv.Atoi(number)
		if err != nil || count < 1 {
			return errors.New("it must be like tag=4")
		}
		config.Replicas[name] = count
		return nil
	})
	flag.Parse()
	if err := run(config); err != nil {
		fmt.Fprintln(os.Stderr, "cluster:", err)
		os.Exit(2)
	}
}

func run(config cluster.Config) error {
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer release()
	fmt.Println("Starting NATS, PostgreSQL and the stages.")
	c, err := cluster.Start(ctx, config)
	if err != nil {
		return err
	}
	list(c)
	fmt.Printf("\nLogs are in %s. In another terminal:\n\n  export HEED_URL=%s HEED_TOKEN=$(cat %s)\n  heed status\n\n%s\n",
		c.Path(""), c.Gateways()[0], c.Path("token"), usage)
	for lines := readLines(); ; {
		select {
		case line := <-lines:
			obey(c, line)
		case <-ctx.Done():
			return c.Close()
		}
	}
}

func readLines() <-chan string {
	lines := make(chan string)
	go func() {
		for input := bufio.NewScanner(os.Stdin); input.Scan(); {
			lines <- input.Text()
		}
	}()
	return lines
}

func obey(c *cluster.Cluster, line string) {
	verb, id, _ := strings.Cut(strings.TrimSpace(line), " ")
	acts := map[string]func(string) error{
		"start": c.Start, "stop": c.Stop, "kill": c.Kill, "restart": c.Restart, "pause": c.Pause, "resume": c.Resume,
		"list": func(string) error { list(c); return nil },
	}
	if act := acts[verb]; act == nil {
		fmt.Println(usage)
	} else if err := act(strings.TrimSpace(id)); err != nil {
		fmt.Println(err)
	} else {
		fmt.Println("done")
	}
}

func list(c *cluster.Cluster) {
	for _, id := range c.IDs() {
		state := "stopped"
		if pid := c.PID(id); pid != 0 {
			state = fmt.Sprint("process ", pid)
		}
		fmt.Printf("%-12s %-16s %s\n", id, state, c.Monitor(id))
	}
}
