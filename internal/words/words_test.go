package words_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/internal/words"
)

func TestTokens(t *testing.T) {
	want := []words.Token{
		{Text: "dont", Start: 0, End: 7, Class: words.Word}, {Text: "1,200.5", Start: 8, End: 15, Class: words.Number},
		{Text: "!", Start: 15, End: 16, Class: words.Punct}, {Text: "\r\n", Start: 16, End: 18, Class: words.Break},
		{Text: "香", Start: 18, End: 21, Class: words.Han}, {Text: "菜", Start: 21, End: 24, Class: words.Han},
	}
	if got := words.Tokens("Don’t 1,200.5!\r\n香菜"); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSentences(t *testing.T) {
	for _, marked := range []string{
		"no nuts.| no fish?!| thanks", "Ask Dr. Lee, e.g. by mail.| Then wait.", "Edit main.go for 2.5 hours.", "one\n|two",
		"不要香菜。|少放辣！|谢谢", "他说：“不行。”就走了", "ok.|不要",
	} {
		text := strings.ReplaceAll(marked, "|", "")
		var got []string
		for _, sentence := range words.Sentences(words.Tokens(text)) {
			got = append(got, text[sentence[0].Start:sentence[len(sentence)-1].End])
		}
		if want := strings.Split(strings.ReplaceAll(marked, "| ", "|"), "|"); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := words.Sentences(words.Tokens("... \n\n!")); len(got) > 0 {
		t.Errorf("punctuation made %v", got)
	}
}

func TestTerms(t *testing.T) {
	for text, want := range map[string][]string{
		"Please don't book the Hotels, or booking 2 hotel": {"2", "book", "hotel"},
		"不要香菜":  {"菜", "香", "香菜"},
		"I do.": nil,
	} {
		if got := words.Terms(text); !slices.Equal(got, want) {
			t.Errorf("%q has the terms %q", text, got)
		}
	}
	if got := words.Shared(words.Terms("quiet hotels by the sea"), words.Terms("a hotel with sea views")); got != 2 {
		t.Errorf("%d terms are shared", got)
	}
}

func TestFirstNumber(t *testing.T) {
	for text, want := range map[string]float64{"under 1,200.50 or 3": 1200.5, "40分钟": 40, "none": 0} {
		if got, found := words.FirstNumber(text); got != want || found != (want != 0) {
			t.Errorf("%q gave %v, %v", text, got, found)
		}
	}
}

func FuzzTokens(f *testing.F) {
	for _, text := range []string{"Don't go, Dr. Lee!", "不要香菜。ok?\r\n", "_ __a \xff \u0301 👩‍👩‍👧"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tokens, end, worded := words.Tokens(text), 0, 0
		for _, token := range tokens {
			if token.Start < end || token.End <= token.Start || token.End > len(text) {
				t.Fatalf("%+v is out of place in %q", token, text)
			}
			if end = token.End; token.IsWord() {
				worded++
			}
		}
		for _, token := range slices.Concat(words.Sentences(tokens)...) {
			if token.IsWord() {
				worded--
			}
		}
		if terms := words.Terms(text); worded != 0 || words.Shared(terms, terms) != len(terms) || !slices.IsSorted(terms) {
			t.Fatalf("%q has %d words in no sentence, and the terms %q", text, worded, terms)
		}
	})
}
