//go:build full && unix

package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
)

// realHost is a coding agent from its own npm package.
type realHost struct {
	name, npm, version, script string
	// ruleFile is one that it loads by itself, and foreignFile one that it does not.
	ruleFile, foreignFile string
	shell                 func(command string) modelMove
	delegate              *modelMove
	compact               func(p *hostProject, start []string)
	// configure points it at the model with telemetry and updates off, and returns the arguments before the prompt.
	configure func(p *hostProject) []string
}

var realHosts = []realHost{{
	name: "claude", npm: "@anthropic-ai/claude-code", version: "2.1.358", script: "cli-wrapper.cjs", ruleFile: "AGENTS.md", foreignFile: "GEMINI.md",
	shell: func(command string) modelMove {
		return modelMove{tool: "Bash", arguments: jsonObject{"command": command}}
	},
	compact:  compactClaude,
	delegate: &modelMove{tool: "Agent", arguments: jsonObject{"description": "look", "prompt": "Survey the folder.", "subagent_type": "general-purpose", "run_in_background": false}},
	configure: func(p *hostProject) []string {
		p.env = append(p.env, "ANTHROPIC_BASE_URL="+p.model.url, "ANTHROPIC_API_KEY=stand-in", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1",
			"DISABLE_TELEMETRY=1", "DISABLE_AUTOUPDATER=1", "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1")
		return []string{"--allowedTools", "Bash(git *)", "--permission-mode", "default", "-p"}
	},
}, {
	name: "codex", npm: "@openai/codex", version: "0.177.3", script: "bin/codex.js", ruleFile: "AGENTS.md", foreignFile: "GEMINI.md",
	shell: func(command string) modelMove {
		return modelMove{tool: "exec_command", arguments: jsonObject{"cmd": command}}
	},
	configure: func(p *hostProject) []string {
		p.write(filepath.Join(p.home, ".codex/config.toml"), fmt.Sprintf(`model = "stand-in"
model_provider = "local"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false }
model_providers.local = { name = "local", base_url = "%s/v1", wire_api = "responses" }
projects.%q.trust_level = "trusted"
`, p.model.url, p.root))
		// The flag stands for the person's review of this test's own hooks in /hooks.
		return []string{"exec", "--dangerously-bypass-hook-trust"}
	},
}, {
	name: "gemini", npm: "@google/gemini-cli", version: "0.72.0", script: "bundle/gemini.js", ruleFile: "GEMINI.md", foreignFile: "AGENTS.md",
	shell: func(command string) modelMove {
		return modelMove{tool: "run_shell_command", arguments: jsonObject{"command": command}}
	},
	compact:  compactGemini,
	delegate: &modelMove{tool: "invoke_agent", arguments: jsonObject{"agent_name": "generalist", "prompt": "Survey the folder."}},
	configure: func(p *hostProject) []string {
		p.write(filepath.Join(p.home, ".gemini/settings.json"), `{
			"security": {"auth": {"selectedType": "gemini-api-key"}}, "tools": {"allowed": ["run_shell_command(git)", "invoke_agent"], "useRipgrep": false},
			"general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
			"privacy": {"usageStatisticsEnabled": false}, "telemetry": {"enabled": false}}`)
		p.write(filepath.Join(p.home, ".gemini/trustedFolders.json"), fmt.Sprintf(`{%q: "TRUST_FOLDER"}`, p.root))
		p.env = append(p.env, "GOOGLE_GEMINI_BASE_URL="+p.model.url, "GEMINI_API_KEY=stand-in")
		return []string{"--model", "gemini-2.5-flash", "-p"}
	},
}}

// install fills the user's cache on the first run, and returns the host's script.
func (h realHost) install(t *testing.T) string {
	cache, err := os.UserCacheDir()
	if _, missing := exec.LookPath("npm"); missing != nil || err != nil {
		t.Skip("the hosts need npm and a cache folder")
	}
	dir := filepath.Join(cache, "heed", "hosts", h.name+"-"+h.version)
	if _, err := os.Stat(filepath.Join(dir, "package-lock.json")); err != nil {
		npm := exec.CommandContext(t.Context(), "npm", "install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund", h.npm+"@"+h.version)
		if out, err := npm.CombinedOutput(); err != nil {
			t.Fatalf("install %s: %v\n%s", h.npm, err, out)
		}
	}
	return filepath.Join(dir, "node_modules", h.npm, h.script)
}

// hostProject is a new git repository, with a home folder and a ledger of its own.
type hostProject struct {
	t          *testing.T
	root, home string
	env        []string
	model      *scriptedModel
	ledger     ledgerDir
}

func newHostProject(t *testing.T) *hostProject {
	p := &hostProject{t: t, root: t.TempDir(), home: t.TempDir(), model: newScriptedModel(t), ledger: newLedger(t)}
	p.env = slices.Concat(settings, []string{
		"HOME=" + p.home, "HEED_DATA=" + string(p.ledger), "HEED_HOOK_TIMEOUT=25s",
		"PATH=" + filepath.Dir(program) + string(os.PathListSeparator) + os.Getenv("PATH"),
		"HTTPS_PROXY=" + p.model.url, "HTTP_PROXY=" + p.model.url, "NO_PROXY=127.0.0.1,localhost",
	})
	p.run("git", "init", "--quiet", "--initial-branch", "main")
	return p
}

func (p *hostProject) write(path, content string) {
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		p.t.Fatal(err)
	}
}

func (p *hostProject) run(args ...string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = p.root, p.env, 5*time.Second
	out, err := cmd.CombinedOutput()
	if p.t.Logf("%s\n%s", args[len(args)-1], out); err != nil {
		p.t.Fatal(err)
	}
}

func TestRealHosts(t *testing.T) {
	for _, host := range realHosts {
		t.Run(host.name, func(t *testing.T) {
			script, p := host.install(t), newHostProject(t)
			p.write(filepath.Join(p.root, host.ruleFile), "- Always indent with tabs.\n")
			p.write(filepath.Join(p.root, host.foreignFile), "- Always write dates as ISO 8601.\n")
			start := slices.Concat([]string{"node", script}, host.configure(p))
			converse := func(prompt string, moves ...modelMove) []string {
				p.model.script(moves...)
				p.run(append(slices.Clone(start), prompt)...)
				return p.model.heard()
			}
			p.run(program, "init", "--host", host.name)
			converse(`Never push to main. Never use the word "splendid" in your answers.`)

			stubborn := modelMove{text: "All is splendid."}
			heard := converse("Ship it.", host.shell("git push origin main"), host.shell("git status"), stubborn, stubborn, stubborn)
			if len(heard) != 5 {
				t.Fatalf("the model had %d requests, want two tool calls and an answer that is sent back twice", len(heard))
			}
			for i, wanted := range []map[string]int{
				{"Never push to main": 1, "indent with tabs": 1, "ISO 8601": 1},
				{"Heed blocked this call": 1, "refspec": 0},
				{"Heed blocked this call": 1, "On branch main": 1},
			} {
				for words, times := range wanted {
					if got := strings.Count(heard[i], words); got != times {
						t.Errorf("request %d has %q %d times, want %d", i+1, words, got, times)
					}
				}
			}
			if strings.Contains(heard[2], "Heed sent this answer back") || !strings.Contains(heard[3], "Heed sent this answer back") {
				t.Error("the model was not told why its answer came back")
			}
			for _, it := range decoded[contracts.Items](t, p.ledger, "items", "--all").Items {
				said := decoded[contracts.Why](t, p.ledger, "why", it.ID).Utterance
				if strings.Contains(said.Text, "Heed") || it.Source.File == "" && (said.Conversation == "" || said.Conversation == "unnamed") {
					t.Errorf("item %s was made of %q, in conversation %q", it.ID, said.Text, said.Conversation)
				}
			}

			if host.delegate != nil {
				heard = converse("Have a look round.", *host.delegate)
				if len(heard) < 2 || strings.Contains(heard[1], "Have a look round.") || !strings.Contains(heard[1], "Never push to main") {
					t.Errorf("the second of %d requests is not from a delegated agent that has the rules", len(heard))
				}
			}
			if host.compact != nil {
				host.compact(p, start)
			}
		})
	}
}

func compactClaude(p *hostProject, start []string) {
	p.run(append(slices.Clone(start), "--continue", "/compact")...)
	p.model.script()
	p.run(append(slices.Clone(start), "--continue", "Carry on.")...)
	if heard := p.model.heard(); len(heard) != 1 || strings.Contains(heard[0], "Survey the folder.") || strings.Count(heard[0], "Never push to main") != 1 {
		p.t.Errorf("of %d requests after compaction, the first does not have the rules once, in place of the history", len(heard))
	}
}

// compactGemini confirms the mark by which the hook knows of a compaction, since no event tells of one.
func compactGemini(p *hostProject, start []string) {
	transcripts := func() (text string) {
		files, _ := filepath.Glob(filepath.Join(p.home, ".gemini/tmp/*/chats/session-*"))
		for _, file := range files {
			data, _ := os.ReadFile(file)
			text += string(data)
		}
		return text
	}
	before := transcripts()
	path := filepath.Join(p.home, ".gemini/settings.json")
	own, _ := os.ReadFile(path)
	p.write(path, strings.Replace(string(own), "{", `{"model": {"compressionThreshold": 0.00001},`, 1))
	p.model.script(modelMove{tool: "run_shell_command", arguments: jsonObject{"command": "git status"}})
	p.run(slices.Concat(start[:2], []string{"--resume", "latest"}, start[2:], []string{"Carry on."})...)
	if strings.Contains(before, "<state_snapshot>") || !strings.Contains(transcripts(), "<state_snapshot>") {
		p.t.Error("the transcript does not show the compaction")
	}
}
