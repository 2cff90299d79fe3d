package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/services/heed/internal/screen"
)

func TestAHookSurvivesAPanic(t *testing.T) {
	var out strings.Builder
	root := &cobra.Command{Run: func(*cobra.Command, []string) { panic("out of order") }}
	root.SetArgs([]string{})
	(&app{out: screen.New(&out)}).runHook(t.Context(), root)
	if !strings.HasPrefix(out.String(), `{"systemMessage":`) || !strings.Contains(out.String(), "out of order") {
		t.Errorf("got %q", &out)
	}
}

// BenchmarkHook times a whole `heed hook claude` process against a running server, in a repository with
// a rule file. cpu-ms/op is that process's own time, which the machine's load changes little.
func BenchmarkHook(b *testing.B) {
	dir, root := newLedger(b), b.TempDir()
	rules := "- Never push to main.\n- Always indent with tabs.\n- Never edit files in gen/.\n- Use pnpm, not npm.\n- Keep answers short.\n"
	if err := errors.Join(os.Mkdir(filepath.Join(root, ".git"), 0o700), os.WriteFile(filepath.Join(root, "AGENTS.md"), []byte(rules), 0o600)); err != nil {
		b.Fatal(err)
	}
	turn := 0
	call := func(b *testing.B, event, want string) time.Duration {
		turn++
		cmd := dir.command("hook", "claude")
		cmd.Dir, cmd.Stdin = root, strings.NewReader(fmt.Sprintf(`{"session_id":"s","prompt_id":"%d","hook_event_name":%s}`, turn, event))
		if out, err := cmd.Output(); err != nil || !strings.Contains(string(out), want) {
			b.Fatalf("got %s, %v", out, err)
		}
		return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	dir.run(b, "items")
	call(b, `"SessionStart"`, "{")
	call(b, `"UserPromptSubmit","prompt":"Hello"`, "first meeting")
	for _, c := range []struct{ name, event, want string }{
		{"prompt", `"UserPromptSubmit","prompt":"Why is the login test so slow?"`, "{}"},
		{"allow", `"PreToolUse","tool_name":"Bash","tool_input":{"command":"git status"}`, "{}"},
		{"deny", `"PreToolUse","tool_name":"Bash","tool_input":{"command":"git push origin main"}`, `"deny"`},
		{"stop", `"Stop","last_assistant_message":"It waits for a timer."`, "{}"},
	} {
		b.Run(c.name, func(b *testing.B) {
			var cpu time.Duration
			for b.Loop() {
				cpu += call(b, c.event, c.want)
			}
			b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}
