package scan_test

import (
	"math"
	"slices"
	"testing"

	"github.com/heed-project/heed/internal/scan"
)

func TestSplitFolds(t *testing.T) {
	var got []string
	for _, token := range scan.Split("Don’t 9PM Mum's ２５％\n下週") {
		got = append(got, token.Text)
	}
	if want := []string{"dont", "9", "pm", "mum", "25", "%", "\n", "下", "周"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]float64{
		"1,200.50": 1200.5, "1.1k": 1100, "2 million": 2e6, "22nd": 22, "3万": 30000, "1万2": 12000, "1.5亿": 1.5e8,
		"forty-two": 42, "thirty first": 31, "a hundred and five": 105, "twelve hundred": 1200, "half a dozen": 6,
		"two million three hundred thousand and six": 2300006, "four point five": 4.5, "two and a half": 2.5,
		"十": 10, "十五": 15, "二十三": 23, "一百零五": 105, "一百一十": 110, "两千五": 2500, "一万二": 12000, "一万零三百": 10300,
		"十二万三千四百五十六": 123456, "三千万": 3e7, "一亿两千万": 1.2e8, "第三": 3,
	} {
		tokens := scan.Split(text)
		if n, ok := tokens.Number(0); !ok || n.Value != want || n.Next != len(tokens) {
			t.Errorf("%q gives %+v, want %v", text, n, want)
		}
	}
}

func TestNumbersStop(t *testing.T) {
	for text, want := range map[string]float64{
		"3,4": 3, "100，200": 100, "三四天": 3, "三百一晚": 300, "五千克": 5, "two hundred and three hundred": 200, "thirty second clip": 30,
	} {
		if n, _ := scan.Split(text).Number(0); n.Value != want {
			t.Errorf("%q gives %v, want %v", text, n.Value, want)
		}
	}
}

func TestPhrasesTakeTheLongest(t *testing.T) {
	phrases := scan.NewPhrases(map[string]int{"up|to": 1, "up to|最多": 2})
	tokens := scan.Split("Up to 最多")
	if meaning, next, _ := phrases.At(tokens, 0); meaning != 2 || next != 2 {
		t.Errorf("At gives %d, %d", meaning, next)
	}
	if meaning, first, _ := phrases.Before(tokens, 2); meaning != 2 || first != 0 {
		t.Errorf("Before gives %d, %d", meaning, first)
	}
	if !phrases.Ends(tokens, 4) || phrases.Starts(tokens, 3) || phrases.Starts(tokens, -1) {
		t.Error("a phrase matches in part, or outside the text")
	}
}

func FuzzNumber(f *testing.F) {
	f.Add("1,200.5k two hundred and five 一万二 第3 it's")
	f.Fuzz(func(t *testing.T, text string) {
		tokens, done := scan.Split(text), 0
		for i, token := range tokens {
			if token.Start < done || token.End <= token.Start || token.End > len(text) || token.Text == "" {
				t.Fatalf("%+v is empty or out of order", token)
			}
			done = token.End
			if n, ok := tokens.Number(i); ok && (n.Next <= i || n.Next > len(tokens) || n.Value < 0 || math.IsInf(n.Value, 0)) {
				t.Fatalf("token %d gives %+v", i, n)
			}
		}
	})
}
