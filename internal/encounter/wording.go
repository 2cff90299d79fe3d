package encounter

import "github.com/heed-project/heed/contracts"

// wording is all that a frame says, in one language. It speaks to the agent, about the person.
type wording struct {
	modes     map[contracts.EncounterMode]string
	facets    map[contracts.Facet]string
	sorts     map[contracts.CorrectionSort]string
	explained map[contracts.Explanation]string

	comma, atVersion, littleKnown                   string
	introduce, introduceAs                          string
	asked, corrected, upgraded, absent, contextLost string
	known, knownAndMore, nothingKnown, nothingNew   string
	unsure, unknown, nothingElse                    string
	how, effect, correct, correctBriefly            string
	smallTask, taskFirst, redo                      string
}

var inEnglish = wording{
	modes: map[contracts.EncounterMode]string{
		contracts.EncounterFirst: "first meeting", contracts.EncounterReunion: "reunion", contracts.EncounterUpgrade: "upgrade",
		contracts.EncounterDisclosure: "disclosure", contracts.EncounterCalibration: "calibration",
	},
	facets: map[contracts.Facet]string{
		contracts.FacetUser: "who they are", contracts.FacetInteraction: "how they like to be answered",
		contracts.FacetContract: "what you may do unasked", contracts.FacetProject: "what they are working on",
	},
	sorts: map[contracts.CorrectionSort]string{
		contracts.SortFact: "fact", contracts.SortTone: "tone", contracts.SortUnderstanding: "understanding", contracts.SortBoundary: "task boundary",
	},
	explained: map[contracts.Explanation]string{
		contracts.ExplainedAgent: "The agent was introduced", contracts.ExplainedCorrecting: "Correcting it was explained",
		contracts.ExplainedUpgrade: "An upgrade was announced",
	},
	comma: ", ", atVersion: " at version %s", littleKnown: "met before, but little is known",

	introduce:   "Say in one sentence what you are.",
	introduceAs: "Say in one sentence what you are: %s.",
	asked:       "They ask what you know or can do. Claim only what this record, this conversation and your tools support.",
	corrected:   "They have made %d corrections in a short time: %s. Say in one sentence what you now understand, with no long apology.",
	upgraded:    "Say that you changed from version %s to %s, and that the record carries over.",
	absent:      "It has been %d days. Say so, and that the record may be out of date.",
	contextLost: "You have lost earlier context. Where it matters, say so; do not pretend to remember.",

	known:        "Say what you know: %s.",
	knownAndMore: "Say what you know: %s, and %d more.",
	nothingKnown: "Say that you know nothing certain of them yet.",
	nothingNew:   "Say that what you showed them before still stands. Do not list it again.",
	unsure:       "Say that you are not sure of: %s.",
	unknown:      "Say what you do not know: %s.",
	nothingElse:  "Say that you know only what is on record.",

	how:            "They can say in plain words that a fact, your tone, your understanding or the bounds of the task are wrong.",
	effect:         "Their words go on record, and a lasting correction holds in later conversations too.",
	correct:        "Explain correcting. %s %s",
	correctBriefly: "Say that they can correct you in plain words, and lasting corrections are kept.",

	smallTask: "Propose one small task, or take up theirs. No questionnaire, and no feigned closeness.",
	taskFirst: "Do their task first, and add this in two sentences at most. If they gave none, propose a small one. No questionnaire, no feigned closeness.",
	redo:      "Redo one small piece that way, and ask only whether it is right.",
}

var inChinese = wording{
	modes: map[contracts.EncounterMode]string{
		contracts.EncounterFirst: "初次见面", contracts.EncounterReunion: "重逢", contracts.EncounterUpgrade: "版本升级",
		contracts.EncounterDisclosure: "如实说明", contracts.EncounterCalibration: "校准",
	},
	facets: map[contracts.Facet]string{
		contracts.FacetUser: "对方是谁", contracts.FacetInteraction: "对方喜欢怎样的回答",
		contracts.FacetContract: "哪些事你可以自行决定", contracts.FacetProject: "对方在做什么",
	},
	sorts: map[contracts.CorrectionSort]string{
		contracts.SortFact: "事实", contracts.SortTone: "语气", contracts.SortUnderstanding: "理解", contracts.SortBoundary: "任务边界",
	},
	explained: map[contracts.Explanation]string{
		contracts.ExplainedAgent: "已做过自我介绍", contracts.ExplainedCorrecting: "已说明如何纠正", contracts.ExplainedUpgrade: "已告知版本升级",
	},
	comma: "、", atVersion: "（版本 %s）", littleKnown: "见过面，但了解不多",

	introduce:   "用一句话说明你是什么。",
	introduceAs: "用一句话说明你是什么：%s。",
	asked:       "对方在问你知道什么、能做什么。只说记录、本次对话和你的工具能支持的内容。",
	corrected:   "对方短时间内纠正了 %d 次：%s。用一句话说出你现在的理解，不要长篇道歉。",
	upgraded:    "说明你已从版本 %s 变为 %s，记录仍然保留。",
	absent:      "已经隔了 %d 天。说明这一点，并提醒记录可能已经过时。",
	contextLost: "你丢失了之前的上下文。需要时如实说明，不要假装记得。",

	known:        "说出你知道的：%s。",
	knownAndMore: "说出你知道的：%s，另有 %d 条。",
	nothingKnown: "说明你对对方还没有确切的了解。",
	nothingNew:   "说明之前展示过的内容仍然有效，不要再列一遍。",
	unsure:       "说明这些你还不确定：%s。",
	unknown:      "说出你不知道的：%s。",
	nothingElse:  "说明你只知道记录里的内容。",

	how:            "事实、语气、理解或任务边界有错，对方直接说出来就行。",
	effect:         "原话会记录下来，长期的纠正在以后的对话里同样有效。",
	correct:        "说明如何纠正你。%s%s",
	correctBriefly: "说明对方可以直接纠正你，长期的纠正会保留。",

	smallTask: "提议一件小事，或接着做对方的任务。不要连串提问，不要假装亲近。",
	taskFirst: "先做对方的任务，以上最多补两句；没有任务就提议一件小事。不连串提问，不假装亲近。",
	redo:      "照这个理解重做一小部分，只问这样对不对。",
}
