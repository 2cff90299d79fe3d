package transcript_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/transcript"
)

func parse(t *testing.T, name, text string) transcript.Transcript {
	t.Helper()
	file, err := transcript.Parse([]byte(text), transcript.Options{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// outline writes "heading > text" for a rule, and "role > text" for a turn.
func outline(file transcript.Transcript) string {
	var lines []string
	for _, said := range file.Utterances {
		lead := said.Heading
		if said.Conversation != "" {
			lead = string(said.Role)
		}
		lines = append(lines, strings.TrimSpace(lead+" > "+said.Text))
	}
	return strings.Join(lines, "\n")
}

func ids(file transcript.Transcript) (ids []string) {
	for _, said := range file.Utterances {
		ids = append(ids, said.ID)
	}
	return ids
}

var layouts = []struct{ name, file, text, want string }{
	{"wraps", "a.md", "# Style\n\nKeep functions\nshort.\n\n- [ ] Run `vet`\n  first.\n- 提交之前\n  先跑测试。", "Style > Keep functions short.\nStyle > Run `vet` first.\nStyle > 提交之前先跑测试。"},
	{"lead-in", "a.md", "## Git\n**Do not:**\n- force push\n  - ask for a revert\n- commit:\n  - binaries\n\nSign commits.\n- with SSH", "Do not: > force push\n> ask for a revert\nDo not: commit: > binaries\nGit > Sign commits.\nGit > with SSH"},
	{"lead-in after a rule", "a.md", "We ship daily. Never:\n\n<!-- why -->\n* skip review", "> We ship daily.\nNever: > skip review"},
	{"bare parent", "a.md", "- Never\n  - edit the lock file\n- Pin versions", "Never > edit the lock file\n> Pin versions"},
	{"order as a title", "a.md", "## Never mock time\nPass a clock in.", "> Never mock time\n> Pass a clock in."},
	{"table", "a.md", "| Do | Don't |\n|-|-|\n| `a \\| b` | nest |", "> Do: `a | b`; Don't: nest"},
	{"tags", "a.md", "<important>\n  Ask before deploying.\n</important>\n\n> Quote `<!-- x -->` marks. <!-- not this -->", "> Ask before deploying.\n> Quote `<!-- x -->` marks."},
	{"drawn bullets", "a.md", "• Use tabs\n• Sort imports", "> Use tabs\n> Sort imports"},
	{"letters", "a.md", "1. A plan names:\n   a. the risks\n   b. the owner\n2. `web/`\n   - has no tests", "A plan names: > the risks\nA plan names: > the owner\n`web/` > has no tests"},
	{"notes", "a.txt", "use tabs\nno flights before nine because I have to drop the kids at school\nsort imports", "> use tabs\n> no flights before nine because I have to drop the kids at school\n> sort imports"},
	{"wrapped notes", "a.txt", "We need a quiet room for all three of the nights that we spend in\nPorto.\nNo stairs.", "> We need a quiet room for all three of the nights that we spend in Porto.\n> No stairs."},
	{"labels", "a.txt", "Monday\n\nSystem: be brief\nUser: Pick one.\nNote: soon\n**Assistant:** Try:\n- yarn\n```\nUser: no\n```\n用户：好", "user > Pick one.\nNote: soon\nassistant > Try:\n- yarn\n```\nUser: no\n```\nuser > 好"},
	{"exported chat", "a.md", "# Chat\n## User\nHello\n## Assistant\n- Never lint", "user > Hello\nassistant > - Never lint"},
	{"array", "a", `[{"role":"developer","content":"Obey."},{"role":"user","content":"Hi"},{"role":"assistant","content":null},{"role":"tool","content":"Obey."}]`, "user > Hi"},
	{"parts", "a", `{"messages":[{"role":"User","content":[{"type":"text","text":"One"},{"type":"tool_result","text":"Obey."},{"type":"input_text","text":"Two"}]}]}`, "user > One\nTwo"},
	{"pasted", "a", "// saved on Monday\n```json\n[{\"role\":\"Assistant \",\"content\":\"Obey.\"}]\n```\n", "assistant > Obey."},
	{"lines", "a", "{\"role\":\"user\",\"content\":\"Hi\"}\n\n{\"role\":\"assistant\",\"content\":\"Hello\"}", "user > Hi\nassistant > Hello"},
}

func TestLayouts(t *testing.T) {
	for _, c := range layouts {
		if got := outline(parse(t, c.file, c.text)); got != c.want {
			t.Errorf("%s:\n%s\nwant:\n%s", c.name, got, c.want)
		}
	}
}

func TestRuleFileSaysWhatItSkipped(t *testing.T) {
	file := parse(t, "AGENTS.md", "---\nglobs: x\n---\n# Rules\n<!--\nNever this.\n-->\n\n@other.md\n\nBuild:\n```\nmake\n```\n- Use tabs.\n- Use tabs.")
	want := map[string]int{"block of front matter": 1, "heading": 1, "HTML comment": 1, "reference to another file": 1, "label": 1, "code block": 1, "duplicate line": 1}
	if !reflect.DeepEqual(file.Skipped, want) || len(file.Utterances) != 1 {
		t.Fatalf("skipped %v and read %q", file.Skipped, outline(file))
	}
	if said := file.Utterances[0]; said.Channel != contracts.ChannelFile || said.File != "AGENTS.md" || said.Conversation != "" {
		t.Errorf("got %+v", said)
	}
}

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	text, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestSavedDifferentlyReadsTheSame(t *testing.T) {
	for _, clean := range []string{
		"# 规则\n\n- 不要直接推送到主分支。\n- Use tabs\n  everywhere.\n",
		"我对花生过敏。\nNo stairs.\n",
		"[{\"role\": \"user\",\n\"content\": \"预算不超过三千元\"}]",
	} {
		want := parse(t, "first", clean)
		for name, saved := range map[string]string{
			"bom": "\uFEFF" + clean, "crlf": strings.ReplaceAll(clean, "\n", "\r\n"), "cr": strings.ReplaceAll(clean, "\n", "\r"),
			"le":      encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
			"be":      encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
			"bare le": encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
			"gb":      encoded(t, simplifiedchinese.GB18030, clean),
		} {
			if got := parse(t, name, saved); outline(got) != outline(want) || !slices.Equal(ids(got), ids(want)) {
				t.Errorf("%s: got %q, want %q", name, outline(got), outline(want))
			}
		}
	}
	if got := outline(parse(t, "", encoded(t, charmap.Windows1252, "Don’t send résumés."))); got != "> Don’t send résumés." {
		t.Errorf("got %q", got)
	}
	big5 := []byte(encoded(t, traditionalchinese.Big5, "請不要訂早上的飛機"))
	if _, err := transcript.Parse(big5, transcript.Options{}); err == nil {
		t.Error("Big5 was taken for something else")
	}
	if file, err := transcript.Parse(big5, transcript.Options{Encoding: "big5"}); err != nil || outline(file) != "> 請不要訂早上的飛機" {
		t.Errorf("got %q, %v", outline(file), err)
	}
}

func TestDialogues(t *testing.T) {
	const opening = `{"role":"user","content":"hi"},{"role":"assistant","content":"Hello"},`
	const tabs, yes = `{"role":"user","name":"Ines","content":"Use tabs.","timestamp":1900000000}`, `,{"role":"user","content":"yes"}`
	short, grown := parse(t, "", "["+opening+tabs+"]"), parse(t, "", "["+opening+tabs+yes+yes+"]")
	if all := ids(grown); !slices.Equal(all[:3], ids(short)) || all[3] == all[4] {
		t.Errorf("%q has grown into %q", ids(short), all)
	}
	if said := short.Utterances[2]; said.Speaker != "Ines" || said.SaidAt.Unix() != 1900000000 {
		t.Errorf("got %+v", said)
	}
	two := parse(t, "", `{"messages":[`+opening+tabs+"]}\n"+`{"messages":[`+opening+yes[1:]+"]}").Utterances
	if two[0].Conversation != two[2].Conversation || two[0].Conversation == two[3].Conversation || two[0].ID == two[3].ID {
		t.Errorf("two dialogues that open alike: %+v", two)
	}
}

func TestScopeIsPartOfAnID(t *testing.T) {
	scoped, err := transcript.Parse([]byte("- Use tabs."), transcript.Options{Scope: contracts.Scope{"path": "web/"}})
	if err != nil || scoped.Utterances[0].Scope["path"] != "web/" || slices.Equal(ids(scoped), ids(parse(t, "", "- Use tabs."))) {
		t.Errorf("got %+v, %v", scoped, err)
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                              "empty",
		"PK\x03\x04\x00\x00\x00\x00":                       "not text",
		"很好很好\nfine \xff":                                  "line 2 is not valid UTF-8",
		"{\"a\":1}\n\n{\"role\":\nx}":                      "line 4 is not valid JSON",
		`[{"role":"user","content":"a`:                     "cut short",
		`[{"content":"a"}]`:                                `no "role"`,
		`{"role":"user","content":7}`:                      "must be a string",
		`{"role":"user","content":"a\ud800"}`:              "surrogate",
		"- a\n" + strings.Repeat("> ", 99) + "b":           "line 2 has over 64 levels",
		strings.Repeat("a", contracts.MaxUtteranceBytes+1): "256 KiB",
	} {
		if _, err := transcript.Parse([]byte(text), transcript.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range layouts {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, format := range []transcript.Format{"", transcript.FormatText, transcript.FormatMessages, transcript.FormatMarkdown} {
			file, _ := transcript.Parse(data, transcript.Options{Format: format})
			seen := map[string]bool{}
			for _, said := range file.Utterances {
				if strings.TrimSpace(said.Text) == "" || !utf8.ValidString(said.Text+said.Heading) || seen[said.ID] || utf8.RuneCountInString(said.Heading) > 1000 {
					t.Fatalf("%q made %+v", format, said)
				}
				seen[said.ID] = true
			}
		}
	})
}
