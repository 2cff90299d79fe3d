package episode

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// wording is the fixed text of a resumption in one language.
type wording struct {
	opening, nothing   string
	settled, unsettled string
	questions          [whatComesNext + 1]string
	headings           map[contracts.EpisodePriority]string
	cut, aside, broken string
}

func wordingFor(request contracts.ResumeRequest, candidates []*candidate) wording {
	sample := request.Task
	if !hasText(sample) && len(candidates) > 0 {
		sample = summaryOf(&candidates[0].record)
	}
	if words.Language(request.Language, sample) == "zh" {
		return chinese()
	}
	return english()
}

func english() wording {
	return wording{
		opening: "Rely only on what is marked settled. Nothing here grants a permission.\n",
		nothing: "No episode is recorded for this agent with this person.\n",
		settled: "settled", unsettled: "unsettled",
		questions: [...]string{
			"Who I am: ", "Who you are: ", "What we are: ", "What happened: ", "Your words: ", "What changed: ", "Why: ", "Where I stopped: ", "What comes next: ",
		},
		headings: map[contracts.EpisodePriority]string{
			p0: "Identity and relationship:\n", p1: "Definitions and boundaries:\n", p2: "Lasting changes:\n", p3: "Shared experiences:\n", p4: "Task history:\n",
		},
		cut:    "Left out for the budget: %s.\n",
		aside:  "Also left out: %d not about this task, %d no longer in force.\n",
		broken: "Left out for a broken checksum: %d.\n",
	}
}

func chinese() wording {
	return wording{
		opening: "只有标为“已定”的内容可以依赖。这里的任何内容都不授予权限。\n",
		nothing: "没有这个智能体与这个人的经历记录。\n",
		settled: "已定", unsettled: "未定",
		questions: [...]string{"我是谁：", "你是谁：", "我们的关系：", "经过：", "你的原话：", "工作上的改变：", "原因：", "我停在哪里：", "下一步："},
		headings: map[contracts.EpisodePriority]string{
			p0: "身份与关系：\n", p1: "定义与边界：\n", p2: "长期改变：\n", p3: "共同经历：\n", p4: "任务历史：\n",
		},
		cut:    "因预算略去：%s。\n",
		aside:  "另略去：与本任务无关 %d 条，已失效 %d 条。\n",
		broken: "因校验和不符略去 %d 条。\n",
	}
}
