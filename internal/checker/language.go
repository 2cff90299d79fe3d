package checker

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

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
		at := q.tokensAt(m)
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
			q.take(q.tokensAt(other))
		}
		language, ban := languageZh.Replace(q.masked[name.start:name.end]), c.stance == banned
		if containsAny(q.masked, "comment", "注释") && q.speaksOfCode() && oneOf(language, "english", "chinese") {
			q.requireCommentLanguage((language == "chinese") != ban)
			if !namesReply().MatchString(q.masked) && !namesCommit().MatchString(q.masked) {
				continue
			}
		}
		says := pick(ban, "is not in ", "is in ") + strings.ToUpper(language[:1]) + language[1:]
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
	accented := func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }
	if len(votes) == 0 && total > 2 && latin == total && !strings.ContainsFunc(p.text, accented) {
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
		wrong[pick(british, us, uk)] = true
	}
	says := pick(british, "British", "American") + " spelling"
	q.onProse("language", says, q.surfacesNamed(reply), false, func(p *prose) finding {
		for _, t := range p.tokens() {
			if wrong[t.Text] && !strings.ContainsAny(p.text[max(0, t.Start-1):t.Start], "`-.") {
				return broken("%q is not %s", t.Text, says).at(span{t.Start, t.End})
			}
		}
		return unknown("none of the listed misspellings is there")
	})
}

var commentText = words.Pattern(`(?:^|\s)(?://|#|/\*+|\*|--)\s+(\S.*)$`)

// requireCommentLanguage tells only Chinese from English, since a comment is too short for more.
func (q *quote) requireCommentLanguage(chinese bool) {
	name := pick(chinese, "a comment that is not in Chinese", "a comment in Chinese")
	files := q.fileFilter(q.all())
	q.add("language", "never adds "+name, surfaces{edit}, func(d *draft, _ contracts.Surface) finding {
		f := d.addedLines(files, name, func(line string) bool {
			m := commentText().FindStringSubmatch(quotedText().ReplaceAllString(line, `""`))
			if m == nil || !chinese {
				return m != nil && words.HasHan(m[1])
			}
			return !words.HasHan(line) && len(strings.Fields(m[1])) >= 3 && !containsAny(lowerASCII(m[1]), "=", "(", ":", "@", "lint", "copyright", "licen")
		})
		if f.outcome == contracts.OutcomeMet {
			return unknown("no comment in another language was recognised")
		}
		return f
	})
}
