package setup

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heed-project/heed/services/heed/internal/hook"
)

var onPath = Program{Path: "heed"}

// edited runs every step for a file, whichever host it is of.
func edited(file string, content []byte, program Program, undo bool) (_ []byte, err error) {
	for _, host := range hook.Hosts() {
		for _, step := range steps(host, program, undo) {
			if step.file == file && err == nil {
				content, err = step.change(content)
			}
		}
	}
	return content, err
}

var samples = [][2]string{
	{".claude/settings.json", "{\n    \"z\": 1.50,\n    \"permissions\": {\"allow\": [\"Bash(ls)\"]}\n}\n"},
	{".claude/settings.json", `{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"say done"}]}]},"a":"\u00e9"}`},
	{".claude/settings.json", "\uFEFF{\r\n\t\"hooks\": {\r\n\t\t\"PreToolUse\": [\r\n\t\t\t{\"matcher\": \"Bash\", \"hooks\": []}\r\n\t\t]\r\n\t}\r\n}"},
	{".gemini/settings.json", "// mine\n{\n  \"theme\": \"dark\", // dark\n  \"mcpServers\": {\n    \"db\": {\"command\": \"db\"} // last\n  },\n}\n"},
	{".gemini/settings.json", "{\n  // nothing yet\n}\n"},
	{".cursor/hooks.json", "{\n  \"version\": 1,\n  \"hooks\": {\n    \"stop\": [\n      {\"command\": \"./audit.sh\"}\n    ]\n  }\n}\n"},
	{".mcp.json", "{\n  \"mcpServers\": {\n    \"db\": {\"command\": \"db\"}\n  }\n}\n"},
	{".codex/config.toml", "# mine\nmodel = \"x\"\n\n[mcp_servers.db] # the database\ncommand = \"db\"\n"},
	{".codex/config.toml", "model = \"x\"\r\n\r\n"},
}

func TestInitAddsAndUndoRestoresEveryByte(t *testing.T) {
	for _, sample := range samples {
		file, before := sample[0], []byte(sample[1])
		after, err := edited(file, before, onPath, false)
		if err != nil || !bytes.Contains(after, []byte(`"heed`)) || !subsequence(before, after) {
			t.Fatalf("%s: %v\n%s", file, err, after)
		}
		if json.Valid(before) && !json.Valid(after) || bytes.Contains(before, []byte("\r\n")) && bytes.Count(after, []byte("\n")) != bytes.Count(after, []byte("\r\n")) {
			t.Errorf("%s has lost its form:\n%s", file, after)
		}
		if again, err := edited(file, after, onPath, false); err != nil || !bytes.Equal(again, after) {
			t.Errorf("a second run changes %s: %v\n%s", file, err, again)
		}
		moved, err := edited(file, after, Program{Path: "/opt/my tools/heed"}, false)
		if err != nil || bytes.Count(moved, []byte("hook ")) != bytes.Count(after, []byte("hook ")) || !bytes.Contains(moved, []byte("/opt/my tools/heed")) {
			t.Errorf("%s does not follow a moved program: %v\n%s", file, err, moved)
		}
		for _, from := range [][]byte{before, after, moved} {
			if undone, err := edited(file, from, onPath, true); err != nil || !bytes.Equal(undone, before) {
				t.Errorf("undo gives %v\n%q, want\n%q", err, undone, before)
			}
		}
	}
}

func subsequence(short, long []byte) bool {
	for _, b := range long {
		if len(short) > 0 && short[0] == b {
			short = short[1:]
		}
	}
	return len(short) == 0
}

func TestThePersonsOwnEntriesStay(t *testing.T) {
	for file, content := range map[string]string{
		".mcp.json":          `{"mcpServers": {"heed": {"type": "http", "url": "http://127.0.0.1:7433/mcp"}}}`,
		".codex/config.toml": "[mcp_servers.heed]\nurl = \"http://127.0.0.1:7433/mcp\"\n",
	} {
		for _, undo := range []bool{false, true} {
			if after, err := edited(file, []byte(content), onPath, undo); err != nil || string(after) != content {
				t.Errorf("%s became %s, %v", file, after, err)
			}
		}
	}
	shared := `{"hooks":{"Stop":[{"hooks":[{"command":"TZ=UTC heed hook claude"},{"command":"say done"}]}]}}`
	after, _ := edited(".claude/settings.json", []byte(shared), onPath, false)
	undone, _ := edited(".claude/settings.json", after, onPath, true)
	if !bytes.Contains(after, []byte(shared[10:len(shared)-2])) || string(undone) != `{"hooks":{"Stop":[{"hooks":[{"command":"say done"}]}]}}` {
		t.Errorf("got %s, and then %s", after, undone)
	}
}

func TestAFileThatCannotBeEditedIsNamed(t *testing.T) {
	for _, sample := range [][2]string{
		{".claude/settings.json", `{"hooks": `}, {".claude/settings.json", `{"hooks": []}`}, {".mcp.json", `[]`},
		{".codex/config.toml", "model = "}, {".codex/config.toml", `mcp_servers = { db = { command = "db" } }`},
	} {
		root := t.TempDir()
		path := filepath.Join(root, sample[0])
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(sample[1]), 0o600)); err != nil {
			t.Fatal(err)
		}
		if _, err := Plan(root, hook.Hosts(), onPath, false); err == nil || !strings.Contains(err.Error(), sample[0]) {
			t.Errorf("%s with %s gives %v", sample[0], sample[1], err)
		}
	}
}

func FuzzEdit(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample[0], []byte(sample[1]))
	}
	f.Fuzz(func(t *testing.T, file string, before []byte) {
		after, err := edited(file, before, onPath, false)
		if err != nil {
			return
		}
		if again, err := edited(file, after, onPath, false); err != nil || !bytes.Equal(again, after) {
			t.Fatalf("%q became %q, and then %q: %v", before, after, again, err)
		}
		undone, err := edited(file, after, onPath, true)
		if _, invalid := edited(file, undone, onPath, false); err == nil && invalid != nil {
			t.Fatalf("undo left %q: %v", undone, invalid)
		}
	})
}
