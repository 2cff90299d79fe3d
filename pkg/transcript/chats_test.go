package transcript_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/transcript"
)

// samples holds what each file in testdata says. All of it is said on 15 June 2025.
var samples = map[string]string{
	"chatgpt.json":      "15:06 user: Always answer in metric units.|15:07 user: 花园里不要种有毒的植物。|15:07 assistant: Shall I keep to herbs?|15:07 user: Yes, do that.",
	"claude.json":       "15:07 user: 菜里不要放香菜。|15:08 assistant: Soup or salad?|15:10 user: Soup.",
	"claude_code.jsonl": "15:07 user: 提交之前先跑测试。|15:08 assistant: Shall I squash them?|15:09 user: No, keep them.",
	"codex.jsonl":       "15:07 user: 不要修改锁文件。|15:08 assistant: Tabs or spaces?|15:09 user: Tabs.",
	"whatsapp.txt":      "15:07 userInes: 我们不坐早上的飞机。\nAnd no hostels.|15:09 userTomas: Note: I need a lift.",
}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func timeline(file transcript.Transcript) string {
	var turns []string
	for _, said := range file.Utterances {
		at := strings.TrimPrefix(said.SaidAt.UTC().Format("2006-01-02 15:04"), "2025-06-15 ")
		turns = append(turns, fmt.Sprintf("%s %s%s: %s", at, said.Role, said.Speaker, said.Text))
	}
	return strings.Join(turns, "|")
}

func TestChatsReadTheSameHoweverSaved(t *testing.T) {
	for name, want := range samples {
		clean := sample(t, name)
		for how, saved := range map[string]string{
			"clean": clean, "bom": "\uFEFF" + clean, "crlf": strings.ReplaceAll(clean, "\n", "\r\n"),
			"utf-16": encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean), "gb": encoded(t, simplifiedchinese.GB18030, clean),
		} {
			got := parse(t, "", saved)
			if timeline(got) != want || !strings.HasPrefix(name, string(got.Format)+".") || !slices.Equal(ids(got), ids(parse(t, name, clean))) {
				t.Errorf("%s, %s: read as %s: %q", name, how, got.Format, timeline(got))
			}
		}
	}
}

func TestAnEncodingThatShowsLate(t *testing.T) {
	text := strings.Repeat(`{"role":"system","content":"`+strings.Repeat("a", 1000)+"\"}\n", 1200) + `{"role":"user","content":"预算不超过三千元"}`
	if got := parse(t, "", encoded(t, simplifiedchinese.GB18030, text)); outline(got) != "user > 预算不超过三千元" {
		t.Errorf("got %q", outline(got))
	}
	small := parse(t, "", `[{"role":"user","content":"预算不超过三千元"}]`)
	if large := parse(t, "", "["+strings.ReplaceAll(text, "\n", ",")+"]"); !slices.Equal(ids(large), ids(small)) {
		t.Errorf("a large list has other ids than a small one: %q", ids(large))
	}
}

func TestWhatsAppDates(t *testing.T) {
	for _, header := range []string{
		"[15.06.25 15:07:30] ", "\u200e[6/15/25, 3:07:30\u202fPM] ", "15/6/25, 3:07 p.\u00a0m. - ", "2025-06-15, 15:07 - ", "15.6.2025 klo 15.07 - ",
		"[2025/6/15 下午3:07:30] ", "2025. 6. 15. 오후 3:07 - ", "15 Jun 2025, 15:07 - ", "June 15, 2025, 3:07 PM - ", "[15:07, 15/06/2025] ", "١٥/٦/٢٠٢٥، ١٥:٠٧ - ",
	} {
		if got := timeline(parse(t, "", header+"Ines: No stairs.")); got != "15:07 userInes: No stairs." {
			t.Errorf("%q: got %q", header, got)
		}
	}
	const open = "03/06/2025, 00:30 - Ines: No stairs.\n"
	for _, c := range []struct {
		text    string
		options transcript.Options
		want    string
	}{
		{open, transcript.Options{}, `line 1 has "03/06/2025 00:30", and no date`},
		{open, transcript.Options{DateOrder: transcript.MonthFirst}, "2025-03-06 00:30 userInes"},
		{open + "02/07/2025, 09:00 - Ines: Fine.", transcript.Options{}, "2025-06-03 00:30"},
		{open, transcript.Options{DateOrder: transcript.DayFirst, Me: "ines", Zone: time.FixedZone("", 3600)}, "2025-06-02 23:30 user: "},
		{open, transcript.Options{Me: "Tomas"}, `there are ["Ines"]`},
		{"13/06/2025, 09:00 - Ines: a\n06/14/2025, 09:00 - Ines: b", transcript.Options{}, `line 2 has "06/14/2025`},
	} {
		file, err := transcript.Parse([]byte(c.text), c.options)
		if got := fmt.Sprint(timeline(file), err); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestOnlyTheNeededCloseOfAnAssistantTurnIsKept(t *testing.T) {
	essay, long := strings.Repeat("Some words. ", 200), strings.Repeat("More of mine. ", 30)
	var turns []string
	for i, text := range []string{essay + `\n\nShall I go on?`, long, essay, long, "x", strings.Repeat("a", contracts.MaxUtteranceBytes+1)} {
		turns = append(turns, fmt.Sprintf(`{"sender":%q,"text":"%s"}`, []string{"assistant", "human"}[i%2], text))
	}
	file := parse(t, "", `[{"chat_messages":[`+strings.Join(turns, ",")+`]}]`)
	if long = strings.TrimSpace(long); outline(file) != "assistant > Shall I go on?\nuser > "+long+"\nuser > "+long {
		t.Errorf("got %.200q", outline(file))
	}
	if len(file.Oversize) != 1 || file.Skipped["opening of a long assistant turn"] != 1 || file.Skipped["assistant turn that no reply needs"] != 2 {
		t.Errorf("got %q and %v", file.Oversize, file.Skipped)
	}
}

func TestCodexForksAndDelegates(t *testing.T) {
	parent := sample(t, "codex.jsonl")
	fork := `{"type":"session_meta","payload":{"id":"s3","forked_from_id":"s2"}}` + "\n" + parent + `{"type":"event_msg","payload":{"type":"user_message","message":"Tabs."}}`
	if got, want := ids(parse(t, "", fork)), ids(parse(t, "", parent)); len(got) != 4 || !slices.Equal(got[:3], want) || slices.Contains(want, got[3]) {
		t.Errorf("the fork has %q, and its parent %q", got, want)
	}
	delegated := strings.Replace(parent, `"cli"`, `{"subagent":"review"}`, 1)
	if _, err := transcript.Parse([]byte(delegated), transcript.Options{}); !errors.Is(err, transcript.ErrNoWords) {
		t.Errorf("got %v", err)
	}
	if got := outline(parse(t, "", strings.ReplaceAll(parent, "event_msg", "other"))); got != "user > 不要修改锁文件。" {
		t.Errorf("with no events: %q", got)
	}
}

func TestDamagedChats(t *testing.T) {
	gpt, code := sample(t, "chatgpt.json"), sample(t, "claude_code.jsonl")
	for text, want := range map[string]string{
		gpt[:len(gpt)/2]: "cut short", gpt[:len(gpt)-2]: "cut short", code + "{\n{}": "line 10 is not valid JSON", code + "{},": "line 10 is not valid JSON",
		strings.Replace(gpt, "1750000040", `"06/07/2025"`, 1): `the time "06/07/2025"`,
	} {
		if _, err := transcript.Parse([]byte(text), transcript.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if file := parse(t, "", code+`{"type":"us`); file.Skipped["last line that is cut short"] != 1 || len(file.Utterances) != 3 {
		t.Errorf("a transcript that is still being written: %+v", file)
	}
}

func FuzzChats(f *testing.F) {
	for name := range samples {
		f.Add([]byte(sample(f, name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, _ := transcript.Parse(data, transcript.Options{})
		for _, said := range file.Utterances {
			if strings.TrimSpace(said.Text) == "" || !utf8.ValidString(said.Text+said.Speaker+said.Conversation) || said.ID == "" {
				t.Fatalf("%s made %+v", file.Format, said)
			}
		}
	})
}
