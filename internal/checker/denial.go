package checker

import (
	"github.com/heed-project/heed/internal/words"
)

const denialReach = 10 // tokens

var (
	denials      = vocabulary("denial")
	falseDenials = vocabulary("not_a_denial")
	endsDenial   = vocabulary("ends_denial")
	denialAfter  = vocabulary("denial_after")
	denialLater  = vocabulary("denial_later")
	taking       = vocabulary("taking")
	outOf        = vocabulary("out")
	slight       = vocabulary("slight")
	dismissals   = vocabulary("dismissal")
	setAside     = vocabulary("set_aside")
	discarding   = vocabulary("discarding")
	beside       = vocabulary("beside")
	imitation    = vocabulary("imitation")
)

// denied reports whether the text says that what these tokens name is absent, avoided or gone.
func (p *prose) denied(at span) bool {
	sentence := p.sentenceAt(at.start)
	tokens := p.tokens()[sentence.start:max(sentence.end, at.end)]
	at = span{at.start - sentence.start, at.end - sentence.start}
	return deniedBefore(tokens, at.start) || deniedAfter(tokens, at) || dismissedLater(tokens, at.end)
}

// dismissed reports whether the sentence brings the thing up only to set it aside.
func (p *prose) dismissed(at span) bool {
	sentence := p.sentenceAt(at.start)
	return dismissedLater(p.tokens()[:max(sentence.end, at.end)], at.end) || setAside.in(p.tokens()[sentence.start:at.start])
}

// dismissedLater is true of the ham in "that one has ham, so I skipped it", and the ferry in "the ferry would be faster, but".
func dismissedLater(tokens []words.Token, from int) bool {
	supposed := from < len(tokens) && oneOf(tokens[from].Text, "would", "虽")
	for i := from; i < min(len(tokens), from+denialReach+4); i++ {
		if dismissals.at(tokens, i) > 0 || discardsIt(tokens, i) || supposed && oneOf(tokens[i].Text, "but", "但") {
			return true
		}
		if oneOf(tokens[i].Text, ";", "；") {
			return i+2 < len(tokens) && discardsIt(tokens, i+2)
		}
	}
	return false
}

// discardsIt is true at the verb of "which I filtered out" and "so we dropped them", which has no object of its own.
func discardsIt(tokens []words.Token, i int) bool {
	n := discarding.at(tokens, i)
	if n == 0 || !anyOf(tokens[max(0, i-2):i], "i", "ive", "we", "weve") {
		return false
	}
	if i+n == len(tokens) || !tokens[i+n].IsWord() {
		return true
	}
	return oneOf(tokens[i+n].Text, "it", "them", "those", "these", "both", "from", "as", "because") ||
		oneOf(tokens[i+n].Text, "out", "off") && (i+n+1 == len(tokens) || !tokens[i+n+1].IsWord())
}

// affirmed is stricter than not denied: "low in salt" and "faux suede" are neither.
func (p *prose) affirmed(at span) bool {
	tokens, before := p.tokens(), at.start
	if before > 0 && oneOf(tokens[before-1].Text, "-", "in", "on") {
		before--
	}
	if p.inPassing(at) {
		return false
	}
	if p.denied(at) || slight.before(tokens, before) || imitation.before(tokens, before) {
		return false
	}
	modified := before >= 2 && tokens[before-1].Class == words.Word && !words.Common(tokens[before-1])
	return !modified || !slight.before(tokens, before-1)
}

// inPassing is true of "a cab would cost more" and "next to the museum", which propose neither.
func (p *prose) inPassing(at span) bool {
	tokens, before := p.tokens(), at.start
	if at.end+1 < len(tokens) && tokens[at.end].Text == "would" && oneOf(tokens[at.end+1].Text, "cost", "take", "mean", "have") {
		return true
	}
	if before > 0 && oneOf(tokens[before-1].Text, "the", "a", "an") {
		before--
	}
	m, _ := matchAt(p.concepts(), at.start)
	return before > 0 && tokens[before-1].Text == "than" || beside.before(tokens, before) && under(m, "sight")
}

func deniedBefore(tokens []words.Token, at int) bool {
	for i := at - 1; i >= max(0, at-denialReach); i-- {
		t := tokens[i]
		if n := denials.at(tokens[:at], i); n > 0 && !falseDenials.covers(tokens, i) {
			// In "no-bake almond tart" the denial is of the baking.
			hyphened := i+2 < at && tokens[i+1].Text == "-" && tokens[i+1].Start == t.End
			near := t.Class != words.Han || n > 1 || at-i <= 5 || anyOf(tokens[i:at], "、", "和", "或")
			if !hyphened && near {
				return true
			}
		}
		switch {
		case t.Text == "non" && at-i <= 2:
			return true
		case t.Text == "," && (listEndsInOr(tokens, i) || tokens[i+1].Text == "which"):
		case t.Text == "and" && i+1 < at && (clauseOpener.at(tokens, i+1) > 0 || lightWords.at(tokens, i+1) > 0):
			return false
		case t.Text == "for" && !denials.before(tokens, i+1), endsDenial.at(tokens[:at], i) > 0:
			return false
		case oneOf(t.Text, ",", "，", ";", "；", ":", "：", "(", ")", "—", "–"), t.Text == "-" && i > 0 && tokens[i-1].End < t.Start && tokens[i+1].Start > t.End:
			return false
		}
	}
	return false
}

// listEndsInOr tells "no eggs, milk or nuts" from "no eggs, a nut crust".
func listEndsInOr(tokens []words.Token, comma int) bool {
	length := 0
	for _, t := range tokens[comma+1:] {
		switch length++; {
		case oneOf(t.Text, "or", "nor"):
			return true
		case t.Text == ",":
			length = 0
		case length > 2 || !t.IsWord():
			return false
		}
	}
	return false
}

func deniedAfter(tokens []words.Token, at span) bool {
	next := at.end
	// "Egg- and nut-free" denies both.
	if next+4 < len(tokens) && tokens[next].Text == "-" && oneOf(tokens[next+1].Text, "and", "or", ",") {
		next += 3
	}
	if next < len(tokens) && tokens[next].Text == "-" {
		next++
	}
	if denialAfter.at(tokens, next) > 0 && (!oneOf(tokens[next].Text, "less", "look", "effect", "like", "shaped") || next > at.end) {
		return true
	}
	taken := taking.in(tokens[max(0, at.start-4):at.start])
	reach := 6
	if tokens[at.start].Class == words.Han {
		reach = 12 // a token is one character
	}
	for i := at.end; i < min(len(tokens), at.end+reach); i++ {
		if denialLater.at(tokens, i) > 0 || taken && outOf.at(tokens, i) > 0 && i-at.end <= 2 {
			return true
		}
		if t := tokens[i]; !t.IsWord() && !oneOf(t.Text, "`", `"`, "”", "(", ")") || oneOf(t.Text, "and", "with", "but", "that", "which") {
			break
		}
	}
	return false
}
