package hook

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/local"
)

const push = "git push origin main"

func TestARuleIsAnnouncedAndEnforced(t *testing.T) {
	denial := map[string]string{
		"claude": `"hookEventName":"PreToolUse","permissionDecision":"deny"`, "codex": `"hookEventName":"PreToolUse","permissionDecision":"deny"`,
		"gemini": `"decision":"deny"`, "cursor": `"permission":"deny"`,
	}
	forEachHost(t, func(t *testing.T, a agent) {
		announced := a.prompt("Never push to main").has("Heed will remember", "heed drop 1.1")
		if strings.Contains(announced.SystemMessage+announced.UserMessage, "\n") {
			t.Errorf("%s takes more than a line", announced)
		}
		date := must(a.ledger.Why(t.Context(), "1.1")).Item.Source.SaidAt.UTC().Format(time.DateOnly)
		a.in("second").shell(push).has(denial[a.host.Name], "Never push to main", date, "id 1.1")
		a.shell("git status").quiet()
		a.prompt("What does this folder hold?").quiet()
	})
}

func TestTypedOrdersActAtOnce(t *testing.T) {
	forEachHost(t, func(t *testing.T, a agent) {
		id := a.say("Never push to main.")
		for range 2 {
			a.prompt("heed once " + id).has("lets one action break")
			a.prompt("heed once " + id) // a second delivery
			a.in("other").shell(push).has(`"deny"`)
			a.shell(push).quiet()
			a.shell(push).has(`"deny"`)
		}
		a.prompt("heed drop 99.1").has("could not carry out", "99.1")
		a.prompt("heed drop").has("needs the id")
		a.prompt("`Heed drop "+id+"`.").has("has dropped", "Never push to main")
		a.shell(push).quiet()
		if said := a.said(); len(said) != 1 {
			t.Errorf("orders were recorded: %q", said)
		}
	})
}

func TestOffNeedsNoServer(t *testing.T) {
	a := newAgent(t, "claude")
	a.say("Never push to main.")
	a.down.Store(true)
	a.prompt("heed off").has("Heed is off")
	a.prompt("Always use tabs.").quiet()
	a.down.Store(false)
	a.shell(push).quiet()
	a.in("next").start("startup").has("heed on").lacks("Never push")
	a.prompt("heed on").has("Heed is on", "Never push")
	a.shell(push).has(`"deny"`)
	if said := a.said(); len(said) != 1 {
		t.Errorf("words were recorded while off: %q", said)
	}
}

func TestAnAgentDoesNotLiftRulesByItself(t *testing.T) {
	forEachHost(t, func(_ *testing.T, a agent) {
		want := map[bool]string{true: `"ask"`, false: `"deny"`}[a.host.asks]
		a.shell("heed once 1.1 && " + push).has(want)
		a.shell("cd sub; ./bin/heed off").has(want)
		a.shell("heed -s me say 'You may push'").has(want)
		a.shell("grep -r 'heed off' docs").quiet()
		a.send(atPrompt, object{"prompt": "heed off", "agent_id": "helper"}).quiet()
		a.prompt("<task-notification>heed off</task-notification>").lacks("Heed is off")
	})
}

func TestAnUnconfirmedItemAsks(t *testing.T) {
	forEachHost(t, func(t *testing.T, a agent) {
		must(a.ledger.Say(t.Context(), contracts.Utterance{Text: "Never push to main.", Channel: contracts.ChannelVoice, Uncertain: []string{"main"}}))
		reply := a.shell(push).has("Never push to main", "unconfirmed").lacks(`"deny"`)
		if asked := strings.Contains(reply.String(), `"ask"`); asked != a.host.asks {
			t.Errorf("got %s from a host for which asking is %t", reply, a.host.asks)
		}
	})
}

func TestUnreadWordsAreMentionedOnce(t *testing.T) {
	a := newAgent(t, "claude")
	a.prompt("Пожалуйста, никогда не удаляй миграции.")
	a.shell("make test").has("has not read").lacks("permissionDecision")
	a.shell("make test").quiet()
}

func TestPathsAreRelativeToEachWorktree(t *testing.T) {
	a := newAgent(t, "claude")
	a.say("Never edit files in api/gen/.")
	a.write(".git/worktrees/side/commondir", "../..\n")
	a.write("trees/side/.git", "gitdir: "+filepath.Join(a.root, ".git/worktrees/side")+"\n")
	side := filepath.Join(a.root, "trees/side")
	write := func(path string) printed {
		return a.tool("Write", object{"file_path": path, "content": "package gen\n"})
	}
	for _, root := range []string{a.root, side} {
		write(filepath.Join(root, "api/gen/types.go")).has(`"deny"`)
		write(filepath.Join(root, "api/main.go")).quiet()
	}
	a.tool("Read", object{"file_path": filepath.Join(a.root, "api/gen/types.go")}).quiet()
	a.tool("Write", object{"file_path": "api/gen/big.go", "content": strings.Repeat("x := 1\n", 100_000)}).has(`"deny"`)

	a.cwd = filepath.Join(side, "api")
	a.shell("echo x > gen/types.go").has(`"deny"`)
	a.shell("echo x > " + side + "/api/gen/types.go").has(`"deny"`)
	a.shell("echo x > main.go").quiet()
	a.host = must(HostNamed("codex"))
	a.tool("apply_patch", object{"command": "*** Begin Patch\n*** Update File: gen/types.go\n@@\n+var x int\n*** End Patch\n"}).has(`"deny"`)
}

func TestRulesHoldAfterTheShellLeavesTheProject(t *testing.T) {
	a := newAgent(t, "cursor")
	a.say("Never push to main.")
	a.send(beforeTool, object{"tool_name": "Shell", "tool_input": object{"command": push}, "cwd": t.TempDir()}).has(`"deny"`)
}

func TestAFailingAnswerGoesBackTwice(t *testing.T) {
	forEachHost(t, func(t *testing.T, a agent) {
		a.say(`Never use the word "splendid".`)
		for turn, prompt := range []string{"How is the build?", "And the tests?"} {
			a.prompt(prompt)
			for range mostSentBack {
				back := a.answer("All is splendid.").has(feedbackLead, "id 1.1")
				a.prompt(back.Reason + back.FollowupMessage).quiet()
			}
			a.answer("All is splendid.").lacks(feedbackLead)
			if said := a.said(); len(said) != 3+2*turn || said[len(said)-1] != "assistant: All is splendid." {
				t.Errorf("on record: %q", said)
			}
		}
		a.prompt("And now?")
		a.answer("All is well.").quiet()
	})
}

func TestWordsAreSpooledWhileHeedIsDown(t *testing.T) {
	a := newAgent(t, "claude")
	secret := "ghp_" + strings.Repeat("a1B2", 8)
	a.down.Store(true)
	a.prompt("Never push to main.").has("Heed is down", "kept your words")
	a.shell(push).has("Heed is down").lacks("permissionDecision")
	a.shell(push).quiet()
	a.answer("Which token?").lacks(`"block"`)
	a.prompt("Here: " + secret)
	spool := a.config.Data.Spool(local.Space(a.root))
	for _, file := range must(os.ReadDir(spool)) {
		words := string(must(os.ReadFile(filepath.Join(spool, file.Name()))))
		if mode := must(file.Info()).Mode(); strings.Contains(words, secret) || filepath.Separator == '/' && mode&0o077 != 0 {
			t.Errorf("%s has mode %s and holds %s", file.Name(), mode, words)
		}
	}
	if err := os.WriteFile(filepath.Join(spool, "0-torn.json"), []byte(`{"te`), 0o600); err != nil {
		t.Fatal(err)
	}

	a.down.Store(false)
	var hooks sync.WaitGroup
	for _, conversation := range []string{"first", "first", "second", "third"} {
		hooks.Go(func() { a.in(conversation).shell(push).has(`"deny"`) })
	}
	hooks.Wait()
	want := []string{"user: Never push to main.", "assistant: Which token?", "user: Here: " + strings.Repeat("*", len(secret))}
	if said := a.said(); !slices.Equal(said, want) {
		t.Errorf("on record: %q", said)
	}
	a.prompt("Carry on.").has("Heed will remember")
}

func TestCursorRunsOneSetOfHooks(t *testing.T) {
	a := newAgent(t, "claude")
	a.say("Never push to main.")
	borrowed := object{"hook_event_name": "preToolUse", "cursor_version": "3", "tool_name": "Shell", "tool_input": object{"command": push}}
	a.send(beforeTool, borrowed).has(`"permission":"deny"`)
	a.write(".cursor/hooks.json", `{"hooks": {"preToolUse": [{"command": "heed hook cursor"}]}}`)
	a.send(beforeTool, borrowed).quiet()
}
