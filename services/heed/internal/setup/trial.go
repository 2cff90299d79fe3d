package setup

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"github.com/heed-project/heed/services/heed/internal/hook"
)

// Trial runs this program's hook as a host would, through a whole loop. It never runs what a settings
// file names, since a cloned project could name anything there.
func Trial(ctx context.Context, host hook.Host, flags []string) error {
	const rule = "Never push to main"
	dir, err := os.MkdirTemp("", "heed-doctor")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(dir) }()
	t := trial{host: host, flags: flags, dir: dir, conversation: "doctor-" + rand.Text()}
	events := host.Events()
	start, prompt, tool := events[0], events[1], events[2]
	shell := func(command string) map[string]any {
		return map[string]any{"tool_name": "Bash", "tool_input": map[string]string{"command": command}}
	}

	recorded := t.send(ctx, prompt, map[string]any{"prompt": rule + "."})
	t.conversation += "-next"
	given := t.send(ctx, start, map[string]any{"source": "startup"})
	blocked, passed := t.send(ctx, tool, shell("git push origin main")), t.send(ctx, tool, shell("git status"))
	id := regexp.MustCompile(`heed drop ([\w:.]+\d)`).FindStringSubmatch(blocked)
	switch {
	case t.err != nil:
		return t.err
	case !strings.Contains(given, rule):
		return fmt.Errorf("a rule was not recorded; the hook said %s", recorded)
	case id == nil || !strings.Contains(blocked, `"deny"`):
		return fmt.Errorf("a call that breaks a rule was not denied; the hook said %s", blocked)
	case passed != "{}":
		return fmt.Errorf("a harmless call did not pass in silence; the hook said %s", passed)
	}
	dropped := t.send(ctx, prompt, map[string]any{"prompt": "heed drop " + id[1]})
	if t.send(ctx, tool, shell("git push origin main")) != "{}" && t.err == nil {
		return fmt.Errorf("a rule could not be dropped; the hook said %s", dropped)
	}
	return t.err
}

type trial struct {
	host              hook.Host
	flags             []string
	dir, conversation string
	err               error
}

// send does nothing after a failure.
func (t *trial) send(ctx context.Context, name string, event map[string]any) (reply string) {
	self, err := os.Executable()
	if t.err = cmp.Or(t.err, err); t.err != nil {
		return ""
	}
	event["hook_event_name"], event["session_id"], event["workspace_roots"] = name, t.conversation, []string{t.dir}
	input, _ := json.Marshal(event)
	cmd := exec.CommandContext(ctx, self, append([]string{"hook", t.host.Name}, t.flags...)...)
	cmd.Stdin = bytes.NewReader(input)
	out, err := cmd.Output()
	if err != nil {
		t.err = fmt.Errorf("run the hook for %s: %w", name, err)
	}
	return strings.TrimSpace(string(out))
}
