package value

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/pkg/when/scan"
)

// currencySigns stand before a number. ¥ is yuan or yen, so alone it names neither.
var currencySigns = scan.NewPhrases(map[string]string{
	"$|us$|usd|usd $": "USD", "€|eur": "EUR", "£|gbp": "GBP", "¥": "", "rmb|cny|人民币": "CNY", "jpy": "JPY", "₹|inr|rs|rs.": "INR",
	"₩|krw": "KRW", "฿|thb": "THB", "chf": "CHF", "c$|ca$|cad": "CAD", "au$|aud": "AUD", "nz$|nzd": "NZD", "hk$|hkd": "HKD",
	"s$|sgd": "SGD", "nt$|twd": "TWD", "r$|brl": "BRL", "mxn": "MXN", "sek": "SEK", "nok": "NOK", "dkk": "DKK", "aed": "AED",
})

// currencies stand after a number.
var currencies = scan.NewPhrases(map[string]string{
	"$|usd|dollar|dollars|us dollars|buck|bucks|美元|美金|刀": "USD",
	"€|eur|euro|euros|欧元|欧":                              "EUR",
	"£|gbp|pound|pounds|pounds sterling|quid|英镑":         "GBP",
	"rmb|cny|yuan|kuai|元|块|块钱|人民币|元人民币":                  "CNY",
	"jpy|yen|日元|円":                                       "JPY", "inr|rupee|rupees|卢比": "INR", "krw|korean won|韩元": "KRW", "thb|baht|泰铢": "THB",
	"chf|swiss francs|francs|瑞士法郎": "CHF", "cad|canadian dollars|加元": "CAD", "aud|australian dollars|澳元": "AUD", "nzd": "NZD",
	"hkd|港币|港元": "HKD", "sgd|新币": "SGD", "twd|台币|新台币": "TWD", "brl|reais": "BRL", "mxn": "MXN", "sek": "SEK", "nok": "NOK",
	"dkk": "DKK", "pln|zloty": "PLN", "aed": "AED", "zar|rand": "ZAR", "peso|pesos|kr|kronor|kroner|dirhams": "",
})

type measure struct {
	base   string
	factor float64
}

const gramsPerPound = 453.59237

var measures = scan.NewPhrases(map[string]measure{
	"mm|millimeter|millimeters|millimetre|millimetres|毫米":    {"m", 0.001},
	"cm|centimeter|centimeters|centimetre|centimetres|厘米|公分": {"m", 0.01},
	"m|meter|meters|metre|metres|米":                          {"m", 1},
	"km|kms|kilometer|kilometers|kilometre|kilometres|公里|千米": {"m", 1000},
	"inch|inches|英寸|寸":                                       {"m", 0.0254}, "ft|foot|feet|英尺": {"m", 0.3048}, "yd|yard|yards": {"m", 0.9144},
	"mi|mile|miles|英里": {"m", 1609.344},

	"mg|milligram|milligrams|毫克": {"g", 0.001}, "g|gram|grams|克": {"g", 1}, "斤": {"g", 500},
	"kg|kgs|kilo|kilos|kilogram|kilograms|公斤|千克": {"g", 1000}, "tonne|tonnes|吨": {"g", 1e6},
	"oz|ounce|ounces|盎司": {"g", 28.349523125}, "lb|lbs|磅": {"g", gramsPerPound},

	"byte|bytes|字节": {"byte", 1}, "kb|kilobyte|kilobytes": {"byte", 1e3}, "mb|megabyte|megabytes|兆": {"byte", 1e6},
	"gb|gigabyte|gigabytes|gigs": {"byte", 1e9}, "tb|terabyte|terabytes": {"byte", 1e12},
	"kib": {"byte", 1 << 10}, "mib": {"byte", 1 << 20}, "gib": {"byte", 1 << 30}, "tib": {"byte", 1 << 40},

	"ml|milliliters|millilitres|毫升": {"l", 0.001}, "l|liter|liters|litre|litres|升": {"l", 1},
	"gallon|gallons": {"l", 3.785411784}, "fl oz": {"l", 0.0295735295625},

	"sqm|m2|m²|square meters|square metres|平米|平方米|平": {"m2", 1}, "sqft|sq ft|square feet": {"m2", 0.09290304},
	"km/h|kph|kmh": {"km/h", 1}, "mph": {"km/h", 1.609344},
	"°c|℃|celsius|degrees c|degrees celsius|摄氏度":   {"celsius", 1},
	"°f|℉|fahrenheit|degrees f|degrees fahrenheit": {"fahrenheit", 1},
	"%|percent|per cent|pct":                       {"percent", 1},
})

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
	"star|stars|星|颗星|星级":                                      "star",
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

// addUnit reads what the number counts or measures, and reports whether it found it.
func (f *finder) addUnit(a *amount) bool {
	j := a.next
	inner, next, hasInner := suffixes.At(f.Tokens, j) // "300+ words", "3 or more stars", 三百多块
	if hasInner = hasInner && f.Is(j, "+", "or", "多", "余", "来", "ish"); hasInner {
		j = next
	} else if f.Joins(j, "-") {
		j++
	}
	if currency, next, ok := currencies.At(f.Tokens, j); ok && f.isCurrency(j, next, a.Number) {
		a.Kind, a.Unit, a.next = contracts.ValueMoney, currency, next
		f.addDimes(a)
	} else if m, next, ok := measures.At(f.Tokens, j); ok && (!f.Is(j, "g") || f.text[f.Tokens[j].Start] == 'g') {
		a.Kind, a.Unit, a.factor, a.next = contracts.ValueMeasure, m.base, m.factor, next
		a.Number = scan.Round(a.Number * m.factor)
		if m.base == "fahrenheit" {
			a.Unit, a.Number = "celsius", scan.Round((a.Number-32)/1.8)
		}
	} else if noun, next := f.noun(j, a.Number); next > j {
		a.Unit, a.next = noun, next
	} else {
		return false
	}
	if hasInner {
		a.inner = inner
	}
	return true
}

// isCurrency tells 三块钱 from 三块蛋糕, and the sign of "5$" from that of "2 $5 bills".
func (f *finder) isCurrency(i, next int, number float64) bool {
	if f.Kind(i) == scan.Mark {
		return !f.Touches(next) || f.Kind(next) != scan.Digits
	}
	_, isDigit := f.HanDigit(next)
	return !f.Is(next-1, "块") || number >= 10 || f.Kind(next) != scan.Han || isDigit || suffixes.Starts(f.Tokens, next)
}

// addDimes reads the 五 of 三块五.
func (f *finder) addDimes(a *amount) {
	n, ok := f.Number(a.next)
	if ok && f.Is(a.next-1, "块") && f.Touches(a.next) && n.Value < 10 && (f.Kind(n.Next) != scan.Han || f.Among(n.Next, "毛角一")) {
		a.Number, a.next = scan.Round(a.Number+n.Value/10), f.Skip(n.Next, "毛", "角")
	}
}

var notNouns = scan.NewSet(`works|sounds|seems|looks|means|fits|plus|less|tops|max|min|maximum|minimum|each|per|total|thanks|perhaps|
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
		if words.Common(words.Token{Text: word}) || notNouns.Starts(f.Tokens, j) || f.Touches(j) && !f.Is(j-1, "-", "+") {
			break
		}
		if one := singular(word); one != word && count != 1 || count > 0 && count < 1 || f.Joins(i-1, "-") {
			return one, j + 1
		}
		if count == 1 && (f.Kind(j+1) != scan.Word || words.Common(words.Token{Text: f.At(j + 1)}) || notNouns.Starts(f.Tokens, j+1)) {
			return word, j + 1
		}
		if f.Joins(j+1, "-") {
			j++
		}
	}
	return "", i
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
