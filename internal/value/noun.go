package value

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/scan"
	"github.com/heed-project/heed/internal/words"
)

// nouns are the counted things that have several names, or whose plural is irregular.
var nouns = scan.NewPhrases(map[string]string{
	"word|words|字|个字|词|个词|单词|个单词|个汉字": "word",
	"sentence|sentences|句|句话|个句子":     "sentence",
	"line|lines|行": "line",
	"paragraph|paragraphs|para|paras|段|段话|个段落":                                     "paragraph",
	"character|characters|char|chars|字符|个字符":                                       "character",
	"bullet|bullets|bullet point|bullet points|bullet-point|bullet-points|个要点|条要点": "bullet point",
	"person|persons|people|ppl|pax|of us|人|个人|位|口人":                                "person",
	"time|times|x|次|遍":                                        "time",
	"star|stars|★|星|颗星|星级":                                    "star",
	"night|nights|晚|夜|个晚上":                                    "night",
	"page|pages|页":                                            "page",
	"child|children|kid|kids|个孩子|个小孩":                         "child",
	"adult|adults|个大人":                                        "adult",
	"floor|floors|楼|层":                                        "floor",
	"room|rooms|间|间房|个房间":                                     "room",
	"section|sections":                                        "section",
	"column|columns|cols|列":                                   "column",
	"space|spaces|个空格":                                        "space",
	"px|pixel|pixels|像素":                                      "pixel",
	"cal|kcal|calorie|calories|卡|大卡|千卡":                       "calorie",
	"°|degree|degrees|度":                                      "degree",
	"year old|years old|year-old|year-olds|year olds|yo|岁|周岁": UnitAge,
})

const measureWords = "个条张家份件只本台辆杯瓶碗道种项篇封套座站步分折倍名场节门盒包箱双片颗点顿趟班处款章题"

var notNouns = scan.NewSet(`another|works|sounds|seems|looks|means|fits|plus|less|tops|max|min|maximum|minimum|each|per|total|thanks|perhaps|
	sometimes|unless|yes|before|after|over|under|near|without|until|apiece|overall|altogether|exactly|ish|pp|between|across|towards|was|
	because|while|today|tomorrow|tonight|next|last|left|says|gets|needs|makes|goes|comes`)

// noun finds the thing counted, past up to two words that describe it: "3 short bullet points".
func (f *finder) noun(i int, count float64) (noun string, next int) {
	if f.Kind(i) == scan.Han || f.Kind(i) == scan.Mark {
		if noun, next, ok := nouns.At(f.Tokens, i); ok && !f.Is(next, "均") {
			return noun, next
		}
		if f.Among(i, measureWords) && (!f.Is(i, "点") || count > 1) {
			return f.At(i), i + 1
		}
		return "", i
	}
	for j := i; j < i+3 && f.Kind(j) == scan.Word; j++ {
		if noun, next, ok := nouns.At(f.Tokens, j); ok && (j == i || noun != "time") && (!f.Is(j, "x") || f.Kind(next) != scan.Digits) {
			return noun, next
		}
		word := f.At(j)
		if f.common(j) || len(word) < 3 || f.Touches(j) && !f.Is(j-1, "-", "+") {
			break
		}
		if one := singular(word); one != word && count != 1 || count > 0 && count < 1 || f.Joins(i-1, "-") {
			return one, j + 1
		}
		if f.Joins(j+1, "-") {
			j++
			continue
		}
		standsLast := j == i && count < 10 && f.Kind(j+1) != scan.Word && !strings.HasSuffix(word, "ly")
		if standsLast || count == 1 && f.common(j+1) {
			return word, j + 1
		}
	}
	return "", i
}

// common reports whether token i is anything but an English word that could name a thing.
func (f *finder) common(i int) bool {
	return f.Kind(i) != scan.Word || words.Common(words.Token{Text: f.At(i)}) || notNouns.Starts(f.Tokens, i)
}

func singular(noun string) string {
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(noun, ending) })
	}
	switch {
	case len(noun) < 3 || !ends("s") || ends("ss", "ous", "sis", "tus", "bus", "nus"):
		return noun
	case ends("ies") && len(noun) > 4 && !ends("movies", "cookies", "brownies", "smoothies"):
		return noun[:len(noun)-3] + "y"
	case ends("sses", "shes", "ches", "xes", "atoes", "buses"):
		return noun[:len(noun)-2]
	}
	return noun[:len(noun)-1]
}
