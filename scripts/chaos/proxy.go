//go:build linux

package main

import (
	"context"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/heed-project/heed/scripts/cluster"
)

// proxiedNode is the NATS node whose links to the others pass through proxies.
const proxiedNode = "nats-3"

const linkDelay = 150 * time.Millisecond

// network holds the proxies. Only some links have one, since copying costs as much as the work.
type network struct {
	links []*link
	err   error
}

// link is a proxy on loopback between two of the cluster's processes.
type link struct {
	from, to, address string
	listener          net.Listener
	slow              atomic.Bool

	mu   sync.Mutex
	down bool
	open map[net.Conn]bool
}

func isNode(id string) bool { return strings.HasPrefix(id, "nats-") }

// via is a cluster's Via.
func (n *network) via(from, to, address string) string {
	proxied := from == cluster.Gossip || from == proxiedNode || isNode(from) && to == proxiedNode
	if !proxied && (isNode(from) || !strings.HasSuffix(from, "-1")) {
		return address
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		n.err = err
		return address
	}
	l := &link{from: from, to: to, address: address, listener: listener, open: map[net.Conn]bool{}}
	n.links = append(n.links, l)
	go l.serve()
	return listener.Addr().String()
}

// between returns a process's links to PostgreSQL, or else those to NATS. For a node, that is all its routes.
func (n *network) between(id string, database bool) (links []*link) {
	for _, l := range n.links {
		route := isNode(l.from) || l.from == cluster.Gossip
		if isNode(id) && route || l.from == id && (l.to == cluster.Postgres) == database {
			links = append(links, l)
		}
	}
	return links
}

func (n *network) close() {
	for _, l := range n.links {
		_ = l.listener.Close()
		l.cut(true)
	}
}

// cut ends the link's connections and refuses new ones, or admits them again.
func (l *link) cut(down bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.down = down; down {
		for conn := range l.open {
			_ = conn.Close()
		}
	}
}

func (l *link) serve() {
	for {
		near, err := l.listener.Accept()
		if err != nil {
			return
		}
		go l.carry(near)
	}
}

func (l *link) carry(near net.Conn) {
	defer func() { _ = near.Close() }()
	l.mu.Lock()
	down := l.down
	l.open[near] = true
	l.mu.Unlock()
	defer func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.open, near)
	}()
	if down {
		return
	}
	far, err := new(net.Dialer).DialContext(context.Background(), "tcp", l.address)
	if err != nil {
		return
	}
	go l.pass(far, near)
	l.pass(near, far)
}

func (l *link) pass(to, from net.Conn) {
	defer func() { _ = to.Close() }()
	buffer := make([]byte, 64<<10)
	for {
		n, unread := from.Read(buffer)
		if l.slow.Load() {
			time.Sleep(linkDelay)
		}
		if _, err := to.Write(buffer[:n]); err != nil || unread != nil {
			return
		}
	}
}
