package value

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/scan"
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
	mayCountPieces := f.Is(next-1, "块") && number < 10 && f.Kind(next) == scan.Han
	return !mayCountPieces || isDigit || suffixes.Starts(f.Tokens, next)
}

// addDimes reads the 五 of 三块五.
func (f *finder) addDimes(a *amount) {
	n, ok := f.Number(a.next)
	if ok && f.Is(a.next-1, "块") && f.Touches(a.next) && n.Value < 10 && (f.Kind(n.Next) != scan.Han || f.Among(n.Next, "毛角一")) {
		a.Number, a.next = scan.Round(a.Number+n.Value/10), f.Skip(n.Next, "毛", "角")
	}
}
