package value_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/value"
)

var wednesday = time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)

// describe writes a strict bound with "!", and leaves out the kind of a plain number.
func describe(v contracts.Value) string {
	kind, bound, number := string(v.Kind), string(v.Bound), strconv.FormatFloat(v.Number, 'f', -1, 64)
	switch v.Kind {
	case contracts.ValueNumber:
		kind = ""
	case contracts.ValueDate, contracts.ValuePath, contracts.ValueLiteral:
		number = ""
	}
	if v.Strict {
		bound += "!"
	}
	if v.Bound == contracts.BoundRange {
		bound, number = "", number+".."+strconv.FormatFloat(v.Upper, 'f', -1, 64)
	}
	if v.Per != "" {
		v.Per = "/" + v.Per
	}
	return strings.Join(strings.Fields(fmt.Sprintln(kind, bound, number, v.Unit, v.Literal, v.Per)), " ")
}

// check takes lines of "text => value; value".
func check(t *testing.T, table string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(table)) {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		var got []string
		for _, v := range checkInvariants(t, text) {
			got = append(got, describe(v))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s\n got %s\nwant %s", text, strings.Join(got, "; "), want)
		}
	}
}

func checkInvariants(t *testing.T, text string) []contracts.Value {
	t.Helper()
	found, done := value.Find(text, wednesday), 0
	for _, v := range found {
		if v.Start < done || v.Text == "" || !strings.HasPrefix(text[v.Start:], v.Text) {
			t.Fatalf("%q: %+v is out of place", text, v)
		}
		if sum := v.Number + v.Upper; math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("%q: %+v is not finite", text, v)
		}
		done = v.Start + len(v.Text)
	}
	return found
}

func TestCounts(t *testing.T) {
	check(t, `
		make it 4500 instead => 4500
		7 short bullet points => 7 bullet point
		a 250-word note for six people => 250 word; 6 person
		two hundred and ten boxes => 210 box
		one question at a time => 1 question
		a single sentence => 1 sentence
		twice a week => 2 time /week
		the 3rd floor => 3 ordinal floor
		my 5 year old => 5 age
		一万二 => 12000
		两个人住三晚 => 2 person; 3 night
		写五句话 => 5 sentence
		四点五分 => 4.5 分
		一周一次 => 1 time /week`)
}

func TestMoneyAndMeasures(t *testing.T) {
	check(t, `
		$1,250.50 a night => money 1250.5 USD /night
		£30 per head => money 30 GBP /person
		40 euros each => money 40 EUR /person
		€1.200 in total => money 1200 EUR /total
		$40 CAD => money 40 CAD
		$2m => money 2000000 USD
		it costs 1.5k => money 1500
		20 pounds => money 20 GBP
		it weighs 10 pounds => measure 4535.9237 g
		人均八十块 => money 80 CNY /person
		两百一晚 => money 200 /night
		三块五 => money 3.5 CNY
		2.5km and 3 miles => measure 2500 m; measure 4828.032 m
		4 MiB => measure 4194304 byte
		down to -5°C => measure -5 celsius
		百分之三十 => measure 30 percent
		两斤 => measure 1000 g`)
}

func TestRanges(t *testing.T) {
	check(t, `
		20-50元 => money 20..50 CNY
		between 3 and 5 => 3..5
		$20 to $50 per person => money 20..50 USD /person
		3-5k => 3000..5000
		2-3 hours => duration 7200..10800
		45 min to 1 hour => duration 2700..3600
		two or three options => 2..3 option
		三四天 => duration 259200..345600
		一到两个 => 1..2 个
		raise it from 30 to 40 => 30; 40
		at least 3 and at most 5 lines => min 3 line; max 5 line`)
}

func TestBounds(t *testing.T) {
	check(t, `
		under 80 chars => max! 80 character
		40 minutes or less => duration max 2400
		300+ words => min 300 word
		3 or more stars => min 3 star
		max 600 => max 600
		2 rooms max 300 => 2 room; max 300
		cap the whole order at 90 euros => money max 90 EUR
		my budget is 3000 => money max 3000
		a budget hotel for 2 people => 2 person
		roughly 20 minutes => duration around 1200
		within 3 days => duration max 259200
		each paragraph has at most 3 sentences => max 3 sentence /paragraph
		4.5分以上 => min 4.5 分
		预算三万 => money max 30000
		三百多块 => money min! 300 CNY
		五百左右 => around 500
		一天最多两杯 => max 2 杯 /day`)
}

func TestNegation(t *testing.T) {
	check(t, `
		must not cost more than 6000 => money max 6000
		shouldnt run more than 75 minutes => duration max 4500
		no more than about 5 km => measure max 5000 m
		no more than 2 hours of driving a day => duration max 7200 /day
		nothing older than 2015 => min 2015 year
		nobody older than 12 years old => max 12 age
		don't use 5 or more bullets => max! 5 bullet point
		never book 2 rooms over $300 => 2 room; money max 300 USD
		anything over 500 is too much => max 500
		nothing can start before 9:30am => clock min 570
		not before 9am or after 5pm => clock min 540; clock max 1020
		after 6pm, no drilling => clock max 1080
		不能超过八十块 => money max 80 CNY
		不少于五百字 => min 500 word
		shouldnt make it longer than 9 lines => max 9 line
		每晚十点以后别来 => clock max 1320
		别早于十点 => clock min 600
		六点以后不能施工 => clock max 1080
		超过500的不要 => max 500`)
}

func TestNegationStaysInItsClause(t *testing.T) {
	check(t, `
		no, under 300 => max! 300
		i don't like essays keep it under 90 words => max! 90 word
		under 200 words, no commas => max! 200 word
		don't use commas and stay under 50 words => max! 50 word
		don't forget to stay under 50 words => max! 50 word
		a flat with no stairs under $200 => money max! 200 USD
		don't go if it takes over 2 hours => duration min! 7200
		500块以下不要辣 => money max 500 CNY
		特别想要4分以上 => min 4 分`)
}

func TestTimes(t *testing.T) {
	check(t, `
		home by 10pm => clock max 1320
		from 9am to 5pm => clock 540..1020
		tomorrow at 7pm => date 2026-03-05; clock 1140
		by 5pm friday => clock max 1020; date max 2026-03-06
		before friday => date max! 2026-03-06
		not before friday => date min 2026-03-06
		nothing after friday => date max 2026-03-06
		starting next month => date min 2026-04-01
		march 10-12 => date 2026-03-10/2026-03-12
		every monday at 9am => clock 540
		every 2 hours => duration 7200
		周五之前 => date max 2026-03-06`)

	if found := value.Find("next friday", time.Time{}); len(found) != 1 || found[0].Kind != contracts.ValueDate || found[0].Literal != "" {
		t.Errorf("with no now: %+v", found)
	}
}

func TestPathsAndQuotes(t *testing.T) {
	check(t, `
		leave web/, internal/gen and *.test.ts alone => path web/; path internal/gen; path *.test.ts
		update **CHANGELOG.md**. => path CHANGELOG.md
		see ./run, ~/.config/x, /etc/hosts and .env => path ./run; path ~/.config/x; path /etc/hosts; path .env
		don't touch billing/core => path billing/core
		别改src/v2/a.go里的3个函数 => path src/v2/a.go; 3 个
		it's 'x_' in the kids' room => literal x_
		say "at most 5" or ‘don’t’ => literal at most 5; literal don’t
		用“你好”和「再见」 => literal 你好; literal 再见
		`+"run `make test` in `ui/forms` => literal make test; path ui/forms")
}

func TestWhatIsNoValue(t *testing.T) {
	check(t, `
		and/or, tea/coffee, 24/7, w/ milk, e.g. Node.js
		https://example.com/2/a.md or ann@example.org or example.com/3
		the blue one is one of them, a one-off that no one wants
		first, try once more
		v1.2.3, 1.22.4, utf8, gpt-4, #12, 3d
		call 555-123-4567
		1. start here
		'til the dogs' dinner
		看一下，一定要一个，一律少一点
		十分好吃的三明治，四川的，万一呢`)
}

func TestTextTakesInBoundAndRate(t *testing.T) {
	const text = "a room for no more than $90 a night, please"
	if found := value.Find(text, wednesday); len(found) != 1 || found[0].Text != "no more than $90 a night" {
		t.Errorf("got %+v", found)
	}
}

func TestShuffledVocabulary(t *testing.T) {
	vocabulary := strings.Fields(`no not more than under at most least max or less between and to from by before after until for in on a an per
		each every of the one two half once $ € k m % + - / . , : ' " 0 1 5 12 30 2015 3rd pm night words hours days friday may tomorrow
		src/a.go 不 超过 以上 之前 后 一 两 十 百 万 点 块 个 天 每 晚 到 多 第 人均 下午 明天 周五 从 为止`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 30000 {
		var text strings.Builder
		for range 1 + random.IntN(9) {
			text.WriteString(vocabulary[random.IntN(len(vocabulary))] + " "[:min(random.IntN(4), 1)])
		}
		checkInvariants(t, text.String())
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{
		"no more than $1,200.50 a night by 5pm friday", "每晚不超过三四百块，六点以后别来", "'x_' in `src/**/*.go` or https://a.io/1", "between 2 and 3 hours",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { checkInvariants(t, text) })
}

func BenchmarkFind(b *testing.B) {
	for _, c := range []struct {
		name, text string
		size       int
	}{
		{"English4KB", "The hotel is a short walk from the old town, and a room for two costs $140 a night. We leave on Friday at 9am, so that there is time to see the market before it closes. ", 4 << 10},
		{"Chinese4KB", "这家酒店离老城区很近，双人间每晚四百五十元。我们周五上午九点出发，这样可以在关门前逛完市场。", 4 << 10},
		{"Dense256KiB", `not over 1-2 'a "b 三四 by 5 `, 256 << 10},
	} {
		text := strings.Repeat(c.text, c.size/len(c.text)+1)
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				value.Find(text, wednesday)
			}
		})
	}
}
