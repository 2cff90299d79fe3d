package encounter

import (
	"testing"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
)

func TestWhatAsksForDisclosure(t *testing.T) {
	for _, text := range []string{
		"What do you know about me?", "so, what can you do", "Do you remember?", "Hi! Do you still remember our trip?",
		"Tell me what you know about me.", "What have you learned about me so far?", "What can you help me with?", "Who are you?",
		"你知道我什么？", "你都了解我哪些事", "你能做什么？", "你会干啥", "你还记得我吗？", "还记得上次的方案吗", "你对我有多少了解？",
	} {
		if !asksForDisclosure(text) {
			t.Errorf("%q is missed", text)
		}
	}
	for _, text := range []string{
		"", "What can you do about the flaky test?", "What do you know about Rust macros?", "Can you remember to close the file?",
		`Add a button labelled "What can you do?"`, "Remember that I like tea.", "你能做什么优化来加快构建", "记得关文件", "你知道怎么部署吗",
	} {
		if asksForDisclosure(text) {
			t.Errorf("%q is taken for a question about the agent", text)
		}
	}
}

func TestCorrectionsAreFoundAndSorted(t *testing.T) {
	for sort, texts := range map[contracts.CorrectionSort][]string{
		contracts.SortFact:          {"That's wrong, the office is in Leeds.", "No, I live in Braga, not Porto.", "不对，我住在杭州。", "你记错了"},
		contracts.SortTone:          {"Way too formal.", "Stop apologising.", "你太啰嗦了", "别这么客气"},
		contracts.SortUnderstanding: {"That's not what I meant.", "No, I meant the other file.", "我不是这个意思", "你理解错了"},
		contracts.SortBoundary:      {"I didn't ask you to touch the tests.", "That's not your call.", "我没让你改配置", "谁让你删文件的"},
	} {
		for _, text := range texts {
			if !corrects(text) || SortOf(text) != sort {
				t.Errorf("%q: corrects %t, sort %s, want %s", text, corrects(text), SortOf(text), sort)
			}
		}
	}
	for _, text := range []string{"The total is wrong on the invoice page.", "No, thanks.", "Make it 4000.", "The function is too long.", "这个测试报错了", "对不对？"} {
		if corrects(text) {
			t.Errorf("%q is taken for a correction", text)
		}
	}
}

func TestFacets(t *testing.T) {
	for facet, quotes := range map[contracts.Facet][]string{
		contracts.FacetUser:        {"I'm allergic to nuts", "我住在杭州"},
		contracts.FacetAgent:       {"Your name is Juno", "你是我的旅行助理"},
		contracts.FacetContract:    {"Ask me before deleting files", "Never push to main", "删文件之前先问我"},
		contracts.FacetInteraction: {"Keep your answers short", "Call me Sam", "用中文回答"},
		contracts.FacetProject:     {"We use pnpm here", "这个项目用 pnpm"},
	} {
		for _, quote := range quotes {
			it := contracts.Item{Quote: quote, Tags: contracts.Tags{Kind: contracts.KindRule}}
			if got := facetOf(&it); got != facet {
				t.Errorf("%q is about %s, want %s", quote, got, facet)
			}
			if it.Scope = (contracts.Scope{"facet": "Agent"}); facetOf(&it) != contracts.FacetAgent {
				t.Errorf("%q ignores the person's setting", quote)
			}
		}
	}
}

func FuzzWords(f *testing.F) {
	f.Add("No, what do you know about me?\n不对，你还记得吗")
	f.Fuzz(func(t *testing.T, text string) {
		turn := Turn{Said: text, Meeting: contracts.Meeting{EncounterParties: Named(contracts.EncounterParties{Version: text}, "")}}
		frame := Frame(turn, Record{Items: []contracts.Applied{item("1.1", text)}})
		corrects(text)
		if SortOf(text) == "" || !utf8.ValidString(frame.Prompt) || len(frame.Prompt) > 4000 {
			t.Errorf("got the prompt %q", frame.Prompt)
		}
	})
}
