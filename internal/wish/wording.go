package wish

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/words"
)

type wording struct {
	waiting, nothing, finished, spent, quiet, and string
	news                                          map[string]string // by the prefix of an id
}

func sayings(language string, agenda Agenda, ripe []contracts.Topic) wording {
	sample := ""
	if len(ripe) > 0 {
		sample = ripe[0].Text
	} else if last := len(agenda.Wishes) - 1; last >= 0 {
		sample = agenda.Wishes[last].Text
	}
	if words.Language(language, sample) == "zh" {
		return wording{
			waiting: "已经告知，正在等待回复", nothing: "没有需要打扰的新情况", finished: "关注的事项都已结束",
			spent: "有新情况，但本期的打扰次数已用完", quiet: "有新情况，但现在是免打扰时段", and: "；",
			news: map[string]string{ledger.PrefixWish: "心愿 %s 的条件已满足", ledger.PrefixCheck: "待核实事项 %s 已到期", ledger.PrefixQuestion: "问题 %s 需要回答"},
		}
	}
	return wording{
		waiting: "the person has been told, and has not answered", nothing: "nothing has happened that is worth an interruption", finished: "all that was watched is closed",
		spent: "there is news, but the budget of interruptions is spent", quiet: "there is news, but these are quiet hours", and: "; ",
		news: map[string]string{ledger.PrefixWish: "wish %s has become possible", ledger.PrefixCheck: "check %s is due", ledger.PrefixQuestion: "question %s needs an answer"},
	}
}
