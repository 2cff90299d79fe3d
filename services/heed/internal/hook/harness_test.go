package hook

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
	"github.com/heed-project/heed/services/heed/internal/local"
)

// serverURL is that of the server which all tests share, each in a space of its own.
var serverURL string

const token = "test-token"

func TestMain(m *testing.M) {
	dir := must(os.MkdirTemp("", "heed-hook"))
	for _, name := range []string{"HOME", "USERPROFILE"} {
		_ = os.Setenv(name, dir)
	}
	for _, host := range Hosts() {
		_ = os.Unsetenv(host.projectVariable)
	}
	server := must(services.Start(context.Background(), services.Config{
		Data: dir, Listen: "127.0.0.1:0", Token: token, Encoder: "off", Log: slog.New(slog.DiscardHandler),
	}))
	serverURL = server.URL()
	code := m.Run()
	_ = errors.Join(server.Close(), os.RemoveAll(dir))
	os.Exit(code)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type object = map[string]any

// agent is one conversation of a host, in a new repository.
type agent struct {
	t                       *testing.T
	host                    Host
	config                  Config
	root, cwd, conversation string
	ledger                  client.Space
	down                    *atomic.Bool
}

func newAgent(t *testing.T, host string) agent {
	t.Parallel()
	a := agent{t: t, host: must(HostNamed(host)), root: local.Resolved(t.TempDir()), conversation: "first", down: new(atomic.Bool)}
	a.cwd = a.root
	a.write(".git/HEAD", "ref: refs/heads/main\n")
	a.ledger = client.New(serverURL, token).Space(local.Space(a.root)).Waiting()
	a.config = Config{Data: home.Dir(t.TempDir()), Zone: "UTC", Patience: time.Minute, Client: client.Locate(func(context.Context) (string, string, error) {
		if a.down.Load() {
			return "", "", errors.New("the plug is pulled")
		}
		return serverURL, token, nil
	})}
	return a
}

func (a agent) in(conversation string) agent {
	a.conversation = conversation
	return a
}

func (a agent) write(file, content string) {
	path := filepath.Join(a.root, file)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		a.t.Fatal(err)
	}
}

// say records words from outside any conversation, and returns the id of their first item.
func (a agent) say(text string) string {
	return fmt.Sprint(must(a.ledger.Say(a.t.Context(), contracts.Utterance{Text: text})).Seq, ".1")
}

// said returns each utterance of the space as "role: text".
func (a agent) said() (turns []string) {
	for _, change := range must(a.ledger.Changes(a.t.Context(), contracts.PageRequest{})).Changes {
		if change.Kind == contracts.EntryUtterance {
			stored := must(a.ledger.Utterance(a.t.Context(), change.Utterance))
			turns = append(turns, fmt.Sprintf("%s: %s", stored.Role, stored.Text))
		}
	}
	return turns
}

// printed is a hook's reply.
type printed struct {
	t *testing.T
	output
}

func (a agent) send(at moment, more object) printed {
	a.t.Helper()
	e := object{"session_id": a.conversation, "cwd": a.cwd}
	if a.host.Name == "cursor" {
		e = object{"conversation_id": a.conversation, "workspace_roots": []string{a.root}, "cursor_version": "3"}
	}
	for name, known := range a.host.events {
		if known == at {
			e["hook_event_name"] = name
		}
	}
	maps.Copy(e, more)
	reply, err := Run(a.t.Context(), a.config, a.host, strings.NewReader(string(must(json.Marshal(e)))))
	if err != nil {
		a.t.Fatal(err)
	}
	return printed{a.t, reply.(output)}.lacks(`"allow"`, `"approve"`)
}

func (a agent) start(source string) printed { return a.send(atStart, object{"source": source}) }
func (a agent) prompt(text string) printed  { return a.send(atPrompt, object{"prompt": text}) }

func (a agent) tool(name string, input object) printed {
	return a.send(beforeTool, object{"tool_name": name, "tool_input": input})
}

func (a agent) shell(command string) printed { return a.tool("Bash", object{"command": command}) }

func (a agent) answer(text string) printed {
	switch a.host.Name {
	case "cursor":
		a.send(atAnswer, object{"text": text}).quiet()
		return a.send(atStop, object{"status": "completed"})
	case "gemini":
		return a.send(atStop, object{"prompt_response": text})
	}
	return a.send(atStop, object{"last_assistant_message": text})
}

func (p printed) String() string { return string(must(json.Marshal(p.output))) }

func (p printed) context() string {
	if p.Specific != nil {
		return p.Specific.Context
	}
	return p.AdditionalContext
}

func (p printed) has(parts ...string) printed {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(p.String(), part) {
			p.t.Errorf("%s lacks %s", p, part)
		}
	}
	return p
}

func (p printed) lacks(parts ...string) printed {
	p.t.Helper()
	for _, part := range parts {
		if strings.Contains(p.String(), part) {
			p.t.Errorf("%s has %s", p, part)
		}
	}
	return p
}

func (p printed) quiet() {
	p.t.Helper()
	if p.Continue = false; p.String() != "{}" {
		p.t.Errorf("got %s, want silence", p)
	}
}

func forEachHost(t *testing.T, test func(t *testing.T, a agent)) {
	t.Parallel()
	for _, name := range HostNames() {
		t.Run(name, func(t *testing.T) { test(t, newAgent(t, name)) })
	}
}
