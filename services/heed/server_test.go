//go:build unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/pkg/client"
)

// serve runs a server in the foreground, and returns once it is ready.
func (d ledgerDir) serve(t testing.TB, args ...string) (*exec.Cmd, serving) {
	t.Helper()
	cmd := d.command(append([]string{"serve", "--json"}, args...)...)
	cmd.Stderr = t.Output()
	out, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatalf("cannot start heed serve: %v", err)
	}
	t.Cleanup(func() { kill(cmd) })
	var ready serving
	if line, err := bufio.NewReader(out).ReadBytes('\n'); err != nil || json.Unmarshal(line, &ready) != nil || ready.URL == "" {
		t.Fatalf("heed serve printed %q: %v", line, err)
	}
	return cmd, ready
}

func kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}

func (d ledgerDir) token(t testing.TB) string {
	token, err := home.Dir(d).Token()
	if err != nil {
		t.Fatal(err)
	}
	return token
}

func TestTwentyCallsAtOnceShareOneServer(t *testing.T) {
	dir := newLedger(t)
	var calls sync.WaitGroup
	for i := range 20 {
		calls.Go(func() { dir.run(t, "say", fmt.Sprintf("Never delete table number %d.", i)) })
	}
	calls.Wait()
	if log := decoded[contracts.Changes](t, dir, "log"); log.Total != 20 {
		t.Errorf("the log has %d entries", log.Total)
	}
	if log, _ := os.ReadFile(home.Dir(dir).Path("server.log")); strings.Count(string(log), "serving") != 1 || strings.Contains(string(log), "heed:") {
		t.Errorf("want one start, and no other attempt:\n%s", log)
	}
}

func TestSecondServerIsRefused(t *testing.T) {
	dir := newLedger(t)
	_, first := dir.serve(t)
	second := dir.command("serve")
	out, _ := second.CombinedOutput()
	if second.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), fmt.Sprintf("process %d at %s", first.PID, first.URL)) {
		t.Errorf("got %v: %s", second.ProcessState, out)
	}
	if found := decoded[versions](t, dir, "version"); found.Server == nil || found.Server.PID != first.PID {
		t.Errorf("the first server no longer answers: %+v", found)
	}
}

func TestServerEndsCleanly(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT} {
		dir := newLedger(t)
		cmd, _ := dir.serve(t)
		if err := cmd.Process.Signal(signal); err != nil || cmd.Wait() != nil {
			t.Errorf("after %v: %v, %v", signal, err, cmd.ProcessState)
		}
		if _, left := home.Dir(dir).Address(); left {
			t.Errorf("after %v the address is still there", signal)
		}
	}
	if out := newLedger(t).run(t, "serve", "--idle-exit", "50ms"); !strings.Contains(out, "serving") {
		t.Errorf("the idle server printed %q", out)
	}
}

func TestOnlyTheOwnerCanRead(t *testing.T) {
	dir := newLedger(t)
	if err := os.Mkdir(string(dir), 0o750); err != nil {
		t.Fatal(err)
	}
	dir.run(t, "say", "Always use tabs.")
	for name, want := range map[string]fs.FileMode{".": 0o700, "token": 0o600, "server.log": 0o600} {
		if info, err := os.Stat(filepath.Join(string(dir), name)); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s: %v, %v; want mode %v", name, info, err, want)
		}
	}
}

func TestStaleAddressIsNotTrusted(t *testing.T) {
	dir := newLedger(t)
	cmd, first := dir.serve(t)
	dir.run(t, "say", "Always use tabs.")
	kill(cmd)

	var heard atomic.Int32
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", strings.TrimPrefix(first.URL, "http://"))
	if err != nil {
		t.Skipf("the port was taken meanwhile: %v", err)
	}
	stranger := &httptest.Server{Listener: listener, Config: &http.Server{
		Handler: http.HandlerFunc(func(http.ResponseWriter, *http.Request) { heard.Add(1) }),
	}}
	stranger.Start()
	defer stranger.Close()

	if out := dir.run(t, "stop") + dir.run(t, "version"); !strings.Contains(out, "no server is running") || strings.Contains(out, "process") {
		t.Errorf("got %q", out)
	}
	if log := decoded[contracts.Changes](t, dir, "log"); log.Total != 1 || heard.Load() != 0 {
		t.Errorf("the log has %d entries, and the stranger got %d requests", log.Total, heard.Load())
	}
}

func TestRemoteServer(t *testing.T) {
	dir, elsewhere := newLedger(t), newLedger(t)
	_, server := dir.serve(t)
	remote := func(token string, args ...string) string {
		cmd := elsewhere.command(args...)
		cmd.Env = append(cmd.Env, "HEED_URL="+server.URL, "HEED_TOKEN="+token)
		out, _ := cmd.CombinedOutput()
		return string(out)
	}
	for _, c := range [][2]string{
		{remote("wrong", "log"), "token is missing or wrong"},
		{remote("", "log"), "HEED_TOKEN must be"},
		{remote(dir.token(t), "say", "Always use tabs."), "added"},
		{remote(dir.token(t), "stop"), "stopped"},
	} {
		if !strings.Contains(c[0], c[1]) {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if _, err := os.Stat(string(elsewhere)); err == nil {
		t.Error("a remote call made a local data folder")
	}
}

func TestKilledServerLosesNothingAcknowledged(t *testing.T) {
	const writers = 4
	dir := newLedger(t)
	var acknowledged sync.Map // id to text
	for round := range 10 {
		cmd, server := dir.serve(t)
		space := client.New(server.URL, dir.token(t)).Space("test")
		ctx, cancel := context.WithCancel(t.Context())
		var (
			count   atomic.Int32
			writing sync.WaitGroup
		)
		for writer := range writers {
			writing.Go(func() {
				for n := 0; ; n++ {
					said := ruleFor(fmt.Sprintf("r%dw%dn%d", round, writer, n))
					if _, err := space.Say(ctx, said); err != nil {
						if ctx.Err() == nil {
							t.Errorf("say: %v", err)
						}
						return
					}
					if acknowledged.Store(said.ID, said.Text); int(count.Add(1)) == 8+3*round {
						_ = cmd.Process.Kill() // the other writers are in mid-call
						cancel()
					}
				}
			})
		}
		writing.Wait()
		cancel()
		kill(cmd)
	}

	_, server := dir.serve(t)
	space := client.New(server.URL, dir.token(t)).Space("test")
	answer, err := space.Apply(t.Context(), contracts.ApplyRequest{Situation: contracts.Situation{WaitMillis: new(120_000)}})
	if err != nil || answer.Behind > 0 {
		t.Fatalf("apply: %v, %d behind", err, answer.Behind)
	}
	applied := map[string]int{}
	for _, it := range answer.Items {
		applied[it.Utterance]++
	}
	logged, err := allUtterances(t.Context(), space)
	if err != nil {
		t.Fatal(err)
	}
	entries := map[string]int{}
	for _, id := range logged {
		entries[id]++
	}
	for id, text := range acknowledged.Range {
		stored, err := space.Utterance(t.Context(), id.(string))
		if err != nil || stored.Text != text || entries[stored.ID] != 1 || applied[stored.ID] != 1 {
			t.Errorf("%s: %q, %v; logged %d times, applied %d times", id, stored.Text, err, entries[stored.ID], applied[stored.ID])
		}
	}
	if uint64(len(entries)) != answer.Revision {
		t.Errorf("%d utterances at revision %d", len(entries), answer.Revision)
	}
}

// ruleFor brings its own reading and a matter of its own, so it makes one item whatever the reader thinks.
func ruleFor(name string) contracts.Utterance {
	text := "Never delete the " + name + " folder."
	return contracts.Utterance{ID: name, Text: text, Scope: contracts.Scope{contracts.ScopeMatter: name}, Reading: []contracts.Claim{
		{Quote: text, Kind: contracts.KindRule, Strength: contracts.StrengthMustNot, Life: contracts.LifeMatter},
	}}
}

func TestModelPullAsksTheHub(t *testing.T) {
	var asked atomic.Bool
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store(strings.Contains(r.URL.Path, "nobody/nothing"))
		w.WriteHeader(http.StatusNotFound)
		_, _ = io.WriteString(w, "{}")
	}))
	defer hub.Close()
	cmd := newLedger(t).command("model", "pull", "nobody/nothing")
	cmd.Env = append(cmd.Env, "HF_ENDPOINT="+hub.URL, "HOME="+t.TempDir(), "XDG_CACHE_HOME="+t.TempDir())
	if out, err := cmd.CombinedOutput(); err == nil || !asked.Load() || !strings.Contains(string(out), "pull nobody/nothing") {
		t.Errorf("got %v: %s", err, out)
	}
}
