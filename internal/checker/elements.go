package checker

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/heed-project/heed/internal/words"
)

// element is something that can be found in a text by its shape.
type element struct {
	name string
	// said matches its name in a quote.
	said func() *regexp.Regexp
	find func(text string) []span
	// countable ones can follow a number. Not finding a loose one proves nothing.
	countable, loose bool
	// typed ones are banned in commit messages too.
	typed bool
}

func matching(source string) func(string) []span {
	expression := words.Pattern(source)
	return func(text string) []span { return spansOf(expression().FindAllStringIndex(text, -1)) }
}

// byWord finds the matches inside those runs of non-space that hold a dot or a colon.
func byWord(source string) func(string) []span {
	expression := words.Pattern(source)
	return func(text string) (found []span) {
		from := 0
		for field := range strings.FieldsSeq(text) {
			from += strings.Index(text[from:], field)
			if strings.ContainsAny(strings.TrimRight(field, ".:"), ".:") {
				for _, m := range expression().FindAllStringIndex(field, -1) {
					found = append(found, span{from + m[0], from + m[1]})
				}
			}
			from += len(field)
		}
		return found
	}
}

// byLine finds the lines that match, looking only at those that start with one of the leads.
func byLine(leads, source string) func(string) []span {
	expression := words.Pattern(source)
	return func(text string) (found []span) {
		for _, l := range filledLines(text) {
			if strings.IndexAny(strings.TrimSpace(l.text), leads) == 0 && expression().MatchString(l.text) {
				found = append(found, l.span())
			}
		}
		return found
	}
}

func runesWhere(is func(rune) bool) func(string) []span {
	return func(text string) (found []span) {
		for i, r := range text {
			if is(r) && r != unicode.ReplacementChar {
				found = append(found, span{i, i + len(string(r))})
			}
		}
		return found
	}
}

func capitalWordsIn(text string) (found []span) {
	for start := 0; start < len(text); start++ {
		end := start
		for end < len(text) && 'A' <= text[end] && text[end] <= 'Z' {
			end++
		}
		if s := (span{start, end}); end-start > 1 && standsAlone(text, s) {
			found = append(found, s)
		}
		start = end
	}
	return found
}

func mark(name, said, marks string) *element {
	return &element{name: name, said: words.Pattern(said), countable: true, typed: true, find: runesWhere(func(r rune) bool { return strings.ContainsRune(marks, r) })}
}

func isEmoji(r rune) bool {
	pictograph := r >= 0x1F000 && r <= 0x1FAFF
	dingbat := r >= 0x2600 && r <= 0x27BF && !strings.ContainsRune("✓✗★☆☐☑♪♫➔➜", r)
	return pictograph || dingbat || strings.ContainsRune("⭐⭕⌚⌛⏰⏳", r)
}

var (
	bullets  = &element{name: "bullet point", said: words.Pattern(`\bbullet(?:ed)?(?:[ -]?points?|[ -]lists?|s)?\b|项目符号|分点|列点|要点`), find: byLine("*-+•·", `^\s*(?:[*+•·-]\s+[^\s*-]|[*+•-]\s+\*+\w|•\S)`), countable: true}
	shouting = &element{name: "word in capitals", find: capitalWordsIn}

	// The first to claim a word has it, so the more particular come first.
	elements = []*element{
		{name: "numbered list", said: words.Pattern(`\bnumbered (?:lists?|steps|points)|编号列表`), find: byLine("0123456789*", `^\s*\**\d+[.)、]\s*\D`)},
		bullets,
		{name: "table", said: words.Pattern(`\b(?:markdown tables?|tables|(?:as|in|into|use|include) a table)\b|表格`), find: byLine("|-:", `^[\s:-]*\|[\s|:-]*-[\s|:-]*$`), loose: true},
		{name: "title in << >>", said: words.Pattern(`angular brackets|angle brackets`), find: matching(`<<[^\n<>]+>>`)},
		{name: "heading", said: words.Pattern(`\b(?:headings?|markdown headers?|section headers?)\b|小标题`), find: byLine("#", `^#{1,6} \S`), loose: true},
		{name: "code block", said: words.Pattern(`\bcode (?:blocks?|fences?|snippets?)|\b(?:paste|pasting|dump|dumping) (?:the )?(?:code|diffs?)\b|代码块|贴代码`), find: matching("(?s)```.*?```"), countable: true},
		{name: "placeholder", said: words.Pattern(`\bplaceholders?\b`), find: matching(`\[[^\[\]\n]+\]`), countable: true, loose: true},
		{name: "bold passage", said: words.Pattern(`\bbold(?:ed)? (?:text|words?|sections?|formatting)\b|\bin bold\b|\bbolding\b|加粗`), find: matching(`\*\*[^*\n]+\*\*`), countable: true},
		{name: "highlighted passage", said: words.Pattern(`\b(?:highlight\w*|italic\w*)\b.*\b(?:markdown|sections?)\b|\bitalics\b`), find: matching(`\*{1,2}[^*\s][^*\n]*\*{1,2}`), countable: true},
		{name: "markdown", said: words.Pattern(`\bmarkdown\b`), find: matching("(?m)^#{1,6} |\\*\\*[^*\n]+\\*\\*|^```|\\]\\(http|^\\|.*\\|$"), loose: true},
		{name: "postscript", said: words.Pattern(`\bpost ?script\b`), find: matching(`(?i)\bp\.\s?(?:p\.\s?)?s\b|\bPS:`)},
		{name: "emoji", said: words.Pattern(`\bemojis?\b|\bemoticons?\b|表情(?:符号)?`), find: runesWhere(isEmoji), countable: true, typed: true},
		{name: "hashtag", said: words.Pattern(`\bhash ?tags?\b|话题标签`), find: matching(`#\pL+`), countable: true},
		{name: "serial comma", said: words.Pattern(`\b(?:oxford|serial) commas?`), find: matching(`, \w+, (?:and|or) `), loose: true},
		mark("comma", `\bcommas?\b|逗号`, ",，"),
		mark("exclamation mark", `\bexclamations?(?: (?:marks?|points?))?|感叹号|叹号`, "!！"),
		mark("question mark", `\bquestion marks?|问号`, "?？"),
		mark("semicolon", `\bsemi-?colons?\b|分号`, ";；"),
		mark("colon", `\bcolons\b|冒号`, ":："),
		mark("dash", `\b(?:em|en|long)[ -]?dash(?:es)?\b|\bdashes\b|破折号`, "—–"),
		mark("parenthesis", `\bparenthes[ei]s\b|括号`, "(（"),
		{name: "ellipsis", said: words.Pattern(`\bellips[ei]s\b|省略号`), find: matching(`\.\.\.|…`), typed: true},
		{name: "contraction", said: words.Pattern(`\bcontractions\b`), find: matching(`(?i)\b\w+(?:n['’]t|['’](?:re|ve|ll|m|d))\b|\b(?:it|that|there|let|what)['’]s\b`)},
		{name: "first-person pronoun", said: words.Pattern(`\bfirst[ -]person(?: pronouns?| voice)\b|\bthe first[ -]person\b|\bin first[ -]person\b|第一人称`), find: matching(`\b(?:I|[Ww]e|[Mm]y|[Oo]ur|me)\b|我`)},
		{name: "internal address", said: words.Pattern(`\b(?:internal|private) (?:host ?names?|hosts|ips?|ip address(?:es)?|server names?)\b|内网(?:地址|域名| ?ip)`), loose: true,
			find: byWord(`\b[\w.-]+\.(?:internal|corp|local|lan|intranet)\b|\b(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+\b`)},
		{name: "DOI", said: words.Pattern(`\bdois?\b`), find: matching(`\b10\.\d{4,9}/\S+`)},
		{name: "link", said: words.Pattern(`\b(?:links?|urls?|hyperlinks?)\b|链接|网址`), find: byWord(`https?://[^\s)]+|\bwww\.\S+|\b[\w-]+\.(?:com|org|net|io|gov|edu|cn)\b\S*`), countable: true},
		{name: "email address", said: words.Pattern(`\be-?mail address(?:es)?\b|邮箱`), find: byWord(`[\w.+-]+@[\w-]+\.[\w.]*\w`)},
		{name: "phone number", said: words.Pattern(`\b(?:tele)?phone numbers?\b|电话号码|手机号|联系电话`), find: matching(`\+\d[\d ()-]{7,}\d|\b1\d{10}\b|\(?\b\d{3,5}\)?[ -]\d{3,4}[ -]?\d{3,4}\b`)},
		{name: "ticket number", said: words.Pattern(`\b(?:ticket|issue|jira)(?: (?:number|id|key|reference)s?)\b|\b(?:the|a) ticket\b|\b(?:referenc\w+|cit\w+|link\w* to) (?:an|the|its) issue\b|工单号|任务号|需求号`), find: matching(`\b[A-Z][A-Z0-9]+-\d+\b|#\d+\b`)},
		{name: "price", said: words.Pattern(`\b(?:the|a|any) (?:price|cost)s?\b|\bprices\b|\bpricing\b|价格|报价`), find: matching(`[$€£¥]\s?\d|\d\s?(?:[$€£¥元块]|(?i:euros?|dollars?|pounds?|usd|eur|gbp|yuan|yen)\b)`), loose: true},
		{name: "co-author line", said: words.Pattern(`co-?author(?:ed-by)?`), find: matching(`(?i)co-authored-by:`), typed: true},
		{name: "sign-off line", said: words.Pattern(`signed-off-by`), find: matching(`(?i)signed-off-by:`)},
		{name: "identifying detail", said: words.Pattern(`\bidentif(?:y|ying|iable)\b|\breal names?\b|\bpii\b|\bpersonal (?:data|details|information)\b|\bname (?:the|a|any|our) (?:client|customer|patient|participant|student|source)s?\b|真实姓名|真名|个人信息|(?:患者|客户|受访者|学生|当事人)的?(?:身份|姓名|隐私)`), loose: true,
			find: matching(`\b(?:Mr|Mrs|Ms|Miss|Dr)\.? \p{Lu}\pL+|\b(?:participant|patient|respondent|interviewee|student|pupil|customer|client|employee|user|child)(?:,| named| called)? \p{Lu}\p{Ll}+|[\w.+-]+@[\w-]+\.\w+|\b1\d{10}\b`)},
	}
)

func (p *prose) found(e *element) []span {
	spans, ok := p.elements[e]
	if !ok {
		spans = e.find(p.text)
		p.elements[e] = spans
	}
	return spans
}

func (e *element) counter() counter {
	return func(p *prose) (int, int) { return len(p.found(e)), len(p.found(e)) }
}
