// Command injected measures how many tokens the hooks give a model for each prompt. It plays the
// conversations of a case file through `heed hook claude`, and counts four bytes as a token.
//
//	go run ./scripts/injected -heed bin/heed -tag long cases.jsonl
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// scenario is one line of the case file.
type scenario struct {
	ID    string
	Tags  []string
	Steps []struct{ Say, Apply, Role, Conversation string }
}

type tally struct{ conversations, prompts, atStart, atPrompts int }

func main() {
	heed := flag.String("heed", "bin/heed", "the program")
	tag := flag.String("tag", "long", "play only the cases with this tag")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: injected [-heed PROGRAM] [-tag TAG] CASES.jsonl")
	}
	if err := measure(*heed, *tag, flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func measure(heed, tag, file string) error {
	cases, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "heed-injected")
	if err != nil {
		return err
	}
	defer func() {
		_ = exec.CommandContext(context.Background(), heed, "stop", "--data", dir).Run()
		_ = os.RemoveAll(dir)
	}()
	var total tally
	for decoder, n := json.NewDecoder(bytes.NewReader(cases)), 0; ; n++ {
		var s scenario
		if err := decoder.Decode(&s); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		if slices.Contains(s.Tags, tag) {
			if err := total.play(host{heed, dir, "case-" + strconv.Itoa(n)}, s); err != nil {
				return fmt.Errorf("%s: %w", s.ID, err)
			}
		}
	}
	if total.prompts == 0 {
		return fmt.Errorf("no case with the tag %q has a prompt", tag)
	}
	each := func(tokens int) float64 { return float64(tokens) / float64(total.prompts) }
	fmt.Printf("%d prompts in %d conversations: %.1f tokens a prompt (%.1f at starts, %.1f with prompts)\n",
		total.prompts, total.conversations, each(total.atStart+total.atPrompts), each(total.atStart), each(total.atPrompts))
	return nil
}

func (t *tally) play(h host, s scenario) error {
	started := map[string]bool{}
	for i, step := range s.Steps {
		text := step.Say + step.Apply
		if text == "" || step.Role == "tool" {
			continue
		}
		if !started[step.Conversation] {
			tokens, err := h.send("SessionStart", step.Conversation, i, "source", "startup")
			if err != nil {
				return err
			}
			started[step.Conversation], t.conversations, t.atStart = true, t.conversations+1, t.atStart+tokens
		}
		event, field := "Stop", "last_assistant_message"
		if step.Role != "assistant" {
			event, field, t.prompts = "UserPromptSubmit", "prompt", t.prompts+1
		}
		tokens, err := h.send(event, step.Conversation, i, field, text)
		if t.atPrompts += tokens; err != nil {
			return err
		}
	}
	return nil
}

type host struct{ heed, dir, space string }

// send returns the tokens that the model would read.
func (h host) send(event, conversation string, turn int, field, value string) (int, error) {
	input, _ := json.Marshal(map[string]string{
		"hook_event_name": event, "session_id": conversation, "prompt_id": strconv.Itoa(turn), "cwd": h.dir, field: value,
	})
	cmd := exec.CommandContext(context.Background(), h.heed, "hook", "claude", "--data", h.dir, "--space", h.space)
	cmd.Stdin, cmd.Env = bytes.NewReader(input), append(os.Environ(), "HEED_HOOK_TIMEOUT=1m", "HEED_LISTEN=127.0.0.1:0", "CLAUDE_PROJECT_DIR=")
	out, err := cmd.Output()
	var reply struct {
		SystemMessage, Reason string
		HookSpecificOutput    struct{ AdditionalContext string }
	}
	if err = errors.Join(err, json.Unmarshal(out, &reply)); err == nil && strings.Contains(reply.SystemMessage, "goes on unchecked") {
		err = errors.New(reply.SystemMessage)
	}
	return (len(reply.HookSpecificOutput.AdditionalContext) + len(reply.Reason) + 3) / 4, err
}
