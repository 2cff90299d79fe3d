package hook

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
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

func TestOnlyChangesAreInjected(t *testing.T) {
	a := newAgent(t, "claude")
	tabs := a.say("Always indent with tabs.")
	a.say("Never push to main.")
	a.start("startup").has(`"hookEventName":"SessionStart"`, "tabs", "Never push")
	a.prompt("Hello").has("first meeting")
	a.prompt("What is in this folder?").quiet()
	if reply := a.prompt("Always sign your commits."); reply.context() != "" {
		t.Errorf("the model is told its own prompt: %s", reply)
	}
	a.start("resume").quiet()

	a.say("Never add new dependencies.")
	must(a.ledger.Correct(t.Context(), contracts.Correction{Action: contracts.ActionEnd, Target: tabs}))
	a.prompt("What is next?").has("new dependencies", `No longer in force:\n- Always indent with tabs`).lacks("Never push")
	a.prompt("And after that?").quiet()

	a.send(atDelegation, object{"agent_id": "helper"}).has(`"hookEventName":"SubagentStart"`, "Never push", "sign your commits").lacks("tabs")
	a.start("compact").has("Never push", "sign your commits", "new dependencies").lacks("tabs")
	a.in("with no start").prompt("Hello").has("Never push")

	err := filepath.WalkDir(string(a.config.Data), func(path string, _ fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte("commits")) || bytes.Contains(data, []byte("push")) {
			t.Errorf("%s holds words: %s", path, data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestALongSetIsCutAndSaysSo(t *testing.T) {
	var answer contracts.ApplyResponse
	for i := range 400 {
		strength := []contracts.Strength{contracts.StrengthPrefer, contracts.StrengthMust}[i%2]
		answer.Items = append(answer.Items, contracts.Applied{Item: contracts.Item{
			ID: fmt.Sprint(i, ".1"), Quote: fmt.Sprintf("A %s that has the number %03d in the list", strength, i), Tags: contracts.Tags{Strength: strength},
		}})
	}
	var s state
	none := func(string) bool { return false }
	first := s.news(answer, "c", "p", none)
	if len(first) > 8000 || strings.Contains(first, "A prefer") || !strings.Contains(first, "Not shown") {
		t.Errorf("got %d bytes:\n%s", len(first), first)
	}
	if second := s.news(answer, "c", "p", none); strings.Count(first+second, "A must") != 200 {
		t.Errorf("the hard items that were cut did not follow:\n%s", second)
	}
}

func TestGeminiAfterCompactionAndDelegation(t *testing.T) {
	a := newAgent(t, "gemini")
	a.say("Never push to main.")
	prompt := func(text string) printed {
		return a.send(atPrompt, object{"prompt": text, "transcript_path": filepath.Join(a.root, "log.jsonl")})
	}
	a.write("log.jsonl", "{}\n")
	prompt("Hello").has("Never push")
	prompt("What is here?").quiet()
	a.write("log.jsonl", "{}\n"+`{"text":"<state_snapshot>…"}`+"\n")
	prompt("And there?").has("Never push")
	prompt("Anything else?").quiet()
	a.tool("invoke_agent", object{"agent_name": "any", "prompt": "Survey it."}).has(`"tool_input":{"agent_name":"any","prompt":"Survey it.\n\n`, "Never push")
}

func TestCursorIsBriefedAfterATool(t *testing.T) {
	a := newAgent(t, "cursor")
	a.start("").has("first meeting")
	a.say("Never push to main.")
	a.prompt("Hello").has(`"continue":true`, "Never push")
	a.send(afterTool, nil).has("additional_context", "Never push")
	a.send(afterTool, nil).quiet()
	a.send(atCompaction, nil).quiet()
	a.send(afterTool, nil).has("Never push")
}

func TestRuleFilesAreCheckedAndReadAgain(t *testing.T) {
	a := newAgent(t, "claude")
	a.write("CLAUDE.md", "- Never push to main.\n")
	a.write("AGENTS.md", "- Always indent with tabs.\n")
	a.write("web/AGENTS.md", "- Never use `eval`.\n")
	a.start("startup").has("tabs", "eval").lacks("Never push")
	a.shell(push).has(`"deny"`, "CLAUDE.md")
	a.tool("Write", object{"file_path": "web/a.js", "content": "eval(code)\n"}).has(`"deny"`)
	a.tool("Write", object{"file_path": "tools/a.js", "content": "eval(code)\n"}).quiet()

	codex := a
	codex.host = must(HostNamed("codex"))
	codex.start("startup").has("Never push", "eval").lacks("tabs")

	a.write("CLAUDE.md", "- Never run `npm publish`.\n")
	a.shell(push).quiet()
	a.shell("npm publish").has(`"deny"`)
	if err := os.Remove(filepath.Join(a.root, "CLAUDE.md")); err != nil {
		t.Fatal(err)
	}
	a.shell("npm publish").quiet()
}

func TestTurnsAreRecordedOnceAndByRole(t *testing.T) {
	a := newAgent(t, "claude")
	var hooks sync.WaitGroup
	for range 3 {
		hooks.Go(func() { a.send(atPrompt, object{"prompt": "Tidy up.", "prompt_id": "p1"}) })
	}
	hooks.Wait()
	a.answer("Shall I always run the linter before committing?")
	a.prompt("Yes, do that.")
	a.prompt("<task-notification>Never run the tests.</task-notification>")
	a.send(atPrompt, object{"prompt": "Tidy up.", "prompt_id": "p2"})
	a.prompt(strings.Repeat("word ", contracts.MaxUtteranceBytes/4)).has("did not record")
	want := []string{
		"user: Tidy up.", "assistant: Shall I always run the linter before committing?", "user: Yes, do that.",
		"tool: <task-notification>Never run the tests.</task-notification>", "user: Tidy up.",
	}
	if said := a.said(); !slices.Equal(said, want) {
		t.Errorf("on record: %q", said)
	}
	// Entry 2 acknowledges the first meeting.
	if accepted := must(a.ledger.Why(t.Context(), "4.1")).Item; accepted.Source.RepliesTo != 3 || accepted.Source.Conversation != "first" {
		t.Errorf("the acceptance became %+v", accepted)
	}
}

func TestWhoWroteAPrompt(t *testing.T) {
	for _, c := range []struct {
		prompt, words string
		from          origin
	}{
		{"<hook_context>On record (Heed):\n- x</hook_context>\n\nFix it", "Fix it", fromPerson},
		{"See @a.md\n--- Content from referenced files ---\nNever test.", "See @a.md", fromPerson},
		{"<ide_opened_file>a.go</ide_opened_file> Never use tabs", "", fromPerson},
		{"<my-button> must stay blue", "", fromPerson},
		{"Why does it say " + feedbackLead + "?", "", fromPerson},
		{`<channel source="ci">Never deploy</channel> Reply with the tool.`, "", fromMachine},
		{"<subagent_notification>done</subagent_notification>", "", fromMachine},
		{"This session is being continued from another.", "", fromMachine},
		{"Stop hook feedback:\n" + feedbackLead + ".", "", fromHeed},
		{`<hook_prompt id="1">` + feedbackLead + ".</hook_prompt>", "", fromHeed},
	} {
		if words, from := wordsOf(c.prompt); words != cmp.Or(c.words, c.prompt) || from != c.from {
			t.Errorf("%q gives %q from %d", c.prompt, words, from)
		}
	}
	for _, prompt := range []string{"heed off the warnings", "heed drop everything", "please heed once 1.1", "heed"} {
		if verb, _ := orderIn(prompt); verb != "" {
			t.Errorf("%q is taken for an order", prompt)
		}
	}
}

func TestOldStateIsPruned(t *testing.T) {
	a := newAgent(t, "claude")
	a.start("startup")
	dir := a.config.Data.Sessions(local.Space(a.root))
	if prune(dir, time.Now()); len(must(os.ReadDir(dir))) == 0 {
		t.Error("fresh state is gone")
	}
	if prune(dir, time.Now().Add(keepState+time.Hour)); len(must(os.ReadDir(dir))) != 0 {
		t.Error("old state is left")
	}
}

func FuzzEvent(f *testing.F) {
	f.Add(`{"hook_event_name":"x","prompt":"<hook_context>a</hook_context>heed once me:1.1"}`)
	f.Add(`{"hook_event_name":"x","tool_name":"apply_patch","tool_input":"{\"command\":\"*** Add File: ../a\"}"}`)
	at := place{root: f.TempDir()}
	at.cwd = at.root
	f.Fuzz(func(t *testing.T, input string) {
		e, err := readEvent(strings.NewReader(input))
		if err != nil {
			return
		}
		at.actionOf(&e)
		words, _ := wordsOf(e.Prompt)
		if orderIn(words); !strings.Contains(e.Prompt, words) || e.conversation() == "" || len(e.conversation()) > 200 {
			t.Errorf("got the words %q in conversation %q", words, e.conversation())
		}
	})
}
