package checker

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/internal/words"
)

var (
	caseName = words.Pattern(`\b(?:(lower[ -]?cas\w+|small letters)|(all[ -]caps|caps lock|block capitals)|upper[ -]?cas\w+|capital(?: case)? letters?|capitals\b|all capital\b|in caps\b|capitali[sz]\w+)|(小写)|大写`)
	// Capitalising is of every letter only where the words say so.
	everyLetter = words.Pattern(`\b(?:all|every|each|entire\w*|whole|everything|fully|only|completely)\b`)
	someLetters = words.Pattern(`\b(?:first|initial|start\w*|begin\w*|names?|nouns?|headings?|keywords?|acronyms?|constants?|variables?|some|few|several|emphasi\w+|stress|sql|words (?:in|with|that)|words? Q+)\b|首字母`)
)

func compileCase(q *quote) {
	for _, m := range caseName().FindAllStringSubmatchIndex(q.masked, -1) {
		at := q.tokensIn(span{m[0], m[1]})
		c := q.clauseAt(at.start)
		said, name := q.maskedIn(c.span), q.masked[m[0]:m[1]]
		ban := c.stance == banned && (q.stanceAt(at.start) == banned || strings.Contains(said, "allowed"))
		lower := m[2] >= 0 || m[6] >= 0
		switch {
		case c.stance == aside, q.anyTaken(at):
			continue
		case someLetters().MatchString(said) && !strings.Contains(said, "all words") && !strings.Contains(said, "your words"):
			continue
		case strings.HasPrefix(name, "capitali") && !ban && !everyLetter().MatchString(said):
			continue
		}
		q.take(at)
		if q.word(at.end) == "letters" {
			q.take(span{at.end, at.end + 1})
		}
		switch {
		case ban && m[4] >= 0:
			q.onProse("case", "no run of words in capitals", q.surfacesNamed(reply), false, judgeShouting)
		case lower != ban:
			q.requireCase("lower case", unicode.IsUpper)
		default:
			q.requireCase("capitals", unicode.IsLower)
		}
	}
}

func (q *quote) requireCase(name string, wrong func(rune) bool) {
	q.onProse("case", "is all in "+name, q.surfacesNamed(reply), true, func(p *prose) finding {
		if i := strings.IndexFunc(p.text, wrong); i >= 0 {
			_, size := utf8.DecodeRuneInString(p.text[i:])
			return broken("is not all in %s", name).at(span{i, i + size})
		}
		return met("is all in %s", name)
	})
}

func judgeShouting(p *prose) finding {
	found := p.found(shouting)
	for i := 2; i < len(found); i++ {
		if found[i-2].end+1 == found[i-1].start && found[i-1].end+1 == found[i].start {
			return broken("has words in capitals").at(span{found[i-2].start, found[i].end})
		}
	}
	if len(found) > 0 {
		return unknown("has capitals that may be acronyms")
	}
	return met("has no words in capitals")
}

// scripts tell a language by its letters. Those in Latin letters are told by their commonest words.
var (
	scripts = map[string][]*unicode.RangeTable{
		"chinese": {unicode.Han}, "japanese": {unicode.Hiragana, unicode.Katakana}, "korean": {unicode.Hangul}, "russian": {unicode.Cyrillic},
		"arabic": {unicode.Arabic}, "hindi": {unicode.Devanagari}, "thai": {unicode.Thai}, "greek": {unicode.Greek}, "hebrew": {unicode.Hebrew},
	}
	latinLanguages = map[string]phrases{
		"english": vocabulary("english"), "french": vocabulary("french"), "german": vocabulary("german"), "spanish": vocabulary("spanish"),
		"portuguese": vocabulary("portuguese"), "italian": vocabulary("italian"), "dutch": vocabulary("dutch"), "vietnamese": vocabulary("vietnamese"),
	}
	languageName  = words.Pattern(`\b(?:in|use|speak|only)\s+(?:(?:plain|simple|simplified|all|only|the)\s+)?(english|chinese|mandarin|japanese|korean|russian|arabic|hindi|thai|greek|hebrew|french|german|spanish|portuguese|italian|dutch|vietnamese)\b(?:\s*$|\s*[^\w\s]|\s+(?:and|only|with|language|please|using|from|to|for|in|when|at|even|unless|all)\b)|[用说写是](?:简体)?(中文|英文|英语|日语|日文)`)
	languageZh    = strings.NewReplacer("中文", "chinese", "mandarin", "chinese", "英文", "english", "英语", "english", "日语", "japanese", "日文", "japanese")
	notLanguage   = words.Pattern(`\b(?:translat\w+|mean|means|word for|fluent|menus?|tours?|guides?|books?|films?|movies?|subtitles?|shows?|staff|classes|courses?|songs?|music|names?)\b|菜单|导游|翻译`)
	otherLanguage = words.Pattern(`\bother languages?\b`)
	writingVerb   = words.Pattern(`\b(?:write|written|compose|respond|reply|answer|should|must)\b`)
	spellingName  = words.Pattern(`\b(?:(british|uk)|american|us) (?:english|spellings?)\b`)
	codeInProse   = words.Pattern("(?s)```.*?```|`[^`\n]*`")
)

func compileLanguage(q *quote) {
	if m := spellingName().FindStringSubmatchIndex(q.masked); m != nil {
		at := q.tokensIn(span{m[0], m[1]})
		q.take(at)
		q.requireSpelling((m[2] >= 0) != (q.stanceAt(at.start) == banned))
	}
	for _, m := range languageName().FindAllStringSubmatchIndex(q.masked, -1) {
		name := span{max(m[2], m[4]), max(m[3], m[5])}
		at := q.tokensIn(name)
		c := q.clauseAt(at.start)
		if c.stance == aside || notLanguage().MatchString(q.maskedIn(c.span)) && !writingVerb().MatchString(q.masked) {
			continue
		}
		q.take(at)
		if other := otherLanguage().FindStringIndex(q.masked); other != nil {
			q.take(q.tokensIn(span{other[0], other[1]}))
		}
		language, ban := languageZh.Replace(q.masked[name.start:name.end]), c.stance == banned
		if containsAny(q.masked, "comment", "注释") && q.speaksOfCode() && oneOf(language, "english", "chinese") {
			q.requireCommentLanguage((language == "chinese") != ban)
			if !namesReply().MatchString(q.masked) && !namesCommit().MatchString(q.masked) {
				continue
			}
		}
		says := map[bool]string{true: "is not in ", false: "is in "}[ban] + strings.ToUpper(language[:1]) + language[1:]
		q.onProse("language", says, q.surfacesNamed(reply), true, func(p *prose) finding {
			switch found := languageOf(p); {
			case found == "":
				return unknown("the language could not be told")
			case (found == language) == ban:
				return broken("is in %s", found)
			}
			return met("%s", says)
		})
	}
}

// languageOf returns nothing for a text that is mixed, or too short to tell.
func languageOf(p *prose) string {
	if strings.Contains(p.text, "`") {
		p = newProse(codeInProse().ReplaceAllString(p.text, " "), 0, nil)
	}
	votes, latin, total := map[string]int{}, 0, 0
	for _, t := range p.tokens() {
		if t.Class != words.Word && t.Class != words.Han {
			continue
		}
		total++
		if first := []rune(t.Text)[0]; first < 0x250 {
			latin++
		} else {
			for name, tables := range scripts {
				if unicode.In(first, tables...) {
					votes[name]++
				}
			}
		}
	}
	if votes["japanese"]*5 > votes["chinese"] {
		return "japanese"
	}
	if best := mostVoted(votes); best != "" && votes[best]*2 >= total {
		return best
	}
	if latin*10 < total*8 {
		return ""
	}
	clear(votes)
	for _, t := range p.tokens()[:min(len(p.tokens()), 200)] {
		for name, common := range latinLanguages {
			if len(common()[t.Text]) > 0 {
				votes[name]++
			}
		}
	}
	best := mostVoted(votes)
	if best == "" && total > 2 && latin == total && !strings.ContainsFunc(p.text, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }) && len(votes) == 0 {
		return "english"
	}
	if best != "english" && votes[best] < 3 {
		return ""
	}
	return best
}

// mostVoted returns the name that leads by half again, if one does.
func mostVoted(votes map[string]int) string {
	names := slices.SortedFunc(maps.Keys(votes), func(a, b string) int { return votes[b] - votes[a] })
	if len(names) == 0 || len(names) > 1 && 2*votes[names[0]] < 3*votes[names[1]] {
		return ""
	}
	return names[0]
}

func (q *quote) requireSpelling(british bool) {
	wrong := map[string]bool{}
	for _, pair := range lists()["spelling"] {
		uk, us, _ := strings.Cut(pair, "/")
		wrong[map[bool]string{true: us, false: uk}[british]] = true
	}
	says := map[bool]string{true: "British", false: "American"}[british] + " spelling"
	q.onProse("language", says, q.surfacesNamed(reply), false, func(p *prose) finding {
		for _, t := range p.tokens() {
			if wrong[t.Text] && !strings.ContainsAny(p.text[max(0, t.Start-1):t.Start], "`-.") {
				return broken("%q is not %s", t.Text, says).at(span{t.Start, t.End})
			}
		}
		return unknown("none of the listed misspellings is there")
	})
}
