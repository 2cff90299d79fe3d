package lexicon

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func similarity(a, b string) float32 {
	first, second := Embed(a), Embed(b)
	return Cosine(&first, &second)
}

func TestWordsFindsSpans(t *testing.T) {
	for text, want := range map[string]string{
		"No PEANUTS, thanks!":          "No PEANUTS thanks",
		"she'll say I can’t":           "she'll say I can’t",
		"parseUserName max_retry 42":   "parse User Name max retry",
		"a café in the 'old' town":     "a café in the old town",
		"moonflower":                   "moon flower",
		"我对海鲜过敏，用docker部署":             "我 对 海鲜 过敏 用 docker 部署",
		"qzxvkj привет \xff\xe4\xb8 😀": "",
	} {
		var found []string
		for _, word := range Words(text) {
			found = append(found, word.Text)
		}
		if got := strings.Join(found, " "); got != want {
			t.Errorf("Words(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestFormsShareTheirBase(t *testing.T) {
	for form, base := range map[string]string{
		"refactoring": "refactor", "anchovies": "anchovy", "stubbing": "stub", "Café": "cafe",
		"dentist's": "dentist", "won't": "not", "prioritise": "prioritize",
	} {
		if got := similarity(form, base); got < 0.999 {
			t.Errorf("%q and %q have cosine %.3f", form, base, got)
		}
	}
}

func TestRelatedWordsAreNearer(t *testing.T) {
	for _, c := range [][3]string{
		{"shrimp", "lobster", "keyboard"}, {"hotel", "酒店", "音乐"}, {"医生", "hospital", "guitar"}, {"咖啡", "绿茶", "护照"},
	} {
		if near, far := similarity(c[0], c[1]), similarity(c[0], c[2]); near < far+0.2 {
			t.Errorf("%v: near %.2f, far %.2f", c, near, far)
		}
	}
}

func TestFrequentWordsWeighLess(t *testing.T) {
	for _, text := range []string{"the good saxophone", "的 问题 轮椅"} {
		known := Words(text)
		if len(known) != 3 || known[0].Weight >= known[1].Weight || known[1].Weight >= known[2].Weight {
			t.Errorf("the weights in %q do not rise", text)
		}
	}
}

// TestTasksFindTheirNeeds ranks all needs of a language for each task. Run it with -v for the figures.
func TestTasksFindTheirNeeds(t *testing.T) {
	data, err := os.ReadFile("testdata/topics.txt")
	if err != nil {
		t.Fatal(err)
	}
	topics := map[string][][]string{}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		language := "English"
		if strings.ContainsFunc(line, isHan) {
			language = "Chinese"
		}
		topics[language] = append(topics[language], strings.Split(line, " | "))
	}
	for language, floor := range map[string]float64{"English": 0.65, "Chinese": 0.8} {
		var tasks, first, topThree float64
		for _, topic := range topics[language] {
			for _, task := range topic[1:] {
				rank := rankOf(topic[0], task, topics[language])
				tasks++
				if rank == 1 {
					first++
				}
				if rank <= 3 {
					topThree++
				}
			}
		}
		t.Logf("%s: %v tasks, %d needs: first %.2f, top three %.2f", language, tasks, len(topics[language]), first/tasks, topThree/tasks)
		if tasks == 0 || topThree/tasks < floor {
			t.Errorf("%s: too few needs are in the top three", language)
		}
	}
}

func rankOf(need, task string, topics [][]string) (rank int) {
	own := similarity(task, need)
	for _, topic := range topics {
		if similarity(task, topic[0]) >= own {
			rank++
		}
	}
	return rank
}

func TestPackedWordsAreFound(t *testing.T) {
	words := []Word{{Text: "tea", Vector: Vector{3, -4}, Weight: 1}, {Text: "茶", Vector: Vector{0, 0, 2}, Weight: 0.2}}
	packed, err := Pack(words)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []Vector{{0.6, -0.8}, {0, 0, 1}} {
		var got Vector
		e := table(packed).find([]byte(words[i].Text))
		e.addTo(&got, 1)
		if Cosine(&got, &want) < 0.9999 || math.Abs(float64(e.weight()-words[i].Weight)) > 0.005 {
			t.Errorf("%s came back as %v with weight %v", words[i].Text, got[:3], e.weight())
		}
	}
	if table(packed).find([]byte("te")) != "" {
		t.Error("found a word that was not packed")
	}
	if _, err := Pack([]Word{{Text: "blank"}}); err == nil {
		t.Error("packed a word without a vector")
	}
}

func TestTableFitsItsBudget(t *testing.T) {
	if len(embedded) > 5_500_000 {
		t.Errorf("vectors.bin has %d bytes", len(embedded))
	}
}

func FuzzWords(f *testing.F) {
	for _, seed := range []string{"", "don't stopNow", "不吃香菜 naïve", "x'\xff", strings.Repeat("ab", 60)} {
		f.Add(seed)
	}
	isUnit := func(v *Vector) bool { return math.Abs(float64(Cosine(v, v))-1) < 1e-3 }
	f.Fuzz(func(t *testing.T, text string) {
		known, end := Words(text), 0
		for _, word := range known {
			if word.Start < end || word.End <= word.Start || word.Text != text[word.Start:word.End] || !utf8.ValidString(word.Text) {
				t.Fatalf("bad span %d to %d", word.Start, word.End)
			}
			if !isUnit(&word.Vector) || word.Weight <= 0 || word.Weight > 1 {
				t.Fatalf("bad vector or weight for %q", word.Text)
			}
			end = word.End
		}
		if whole := Embed(text); len(known) == 0 && whole != (Vector{}) || len(known) > 0 && !isUnit(&whole) {
			t.Fatalf("Embed has squared length %v for %d words", Cosine(&whole, &whole), len(known))
		}
	})
}

func BenchmarkTwoHundredCharacters(b *testing.B) {
	for language, sentence := range map[string]string{
		"English": "Please keep the hotel cheap and close to a station, since my mother's knees can't take long walks. ",
		"Chinese": "酒店要便宜一点，最好离地铁站近，因为我妈妈膝盖不好，走不了太远的路。",
	} {
		text := string(slices.Repeat([]rune(sentence), 10)[:200])
		b.Run("Embed/"+language, func(b *testing.B) {
			for b.Loop() {
				Embed(text)
			}
		})
		b.Run("Words/"+language, func(b *testing.B) {
			for b.Loop() {
				Words(text)
			}
		})
	}
}
