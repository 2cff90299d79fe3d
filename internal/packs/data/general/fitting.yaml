wishes:
  writing:
    when: essay, article, text, paragraph, sentence, chapter, draft, email, letter, message, post, blog, story, novel, poem, report, summary, proposal, paper, thesis, abstract, copy, wording, writing, rewrite, proofread, resume, résumé, cv, newsletter, 文章, 作文, 文案, 文字, 段落, 稿子, 邮件, 故事, 小说, 报告, 总结, 论文, 简历, 润色, 改写
    directions:
      short:
        say: {en: Make the text shorter., zh: 把文字改短。}
        looks_like: {en: The same points in about half the words., zh: 要点不变，篇幅减半。}
      plain:
        say: {en: Make the text easier to understand., zh: 把文字改得更好懂。}
        looks_like: {en: "Everyday words, and an example for each hard idea.", zh: 用日常的词，难点配例子。}
      formal:
        say: {en: Give the text a more formal tone., zh: 把语气改得更正式。}
        looks_like: {en: "Measured and exact, fit for a client or a committee.", zh: 稳重准确，可以直接给客户或评审看。}
      vivid:
        say: {en: Give the text more life and voice., zh: 把文字写得更生动。}
        looks_like: {en: Concrete scenes and a person whom one can hear., zh: 有具体的场景，听得出是谁在说话。}
      argue:
        say: {en: Make the text more persuasive., zh: 让文字更有说服力。}
        looks_like: {en: "The claim comes first, and each reason has evidence.", zh: 观点在前，每条理由都有证据。}
    questions:
      - ask: {en: "How long should it be?", zh: 篇幅要怎样？}
        options:
          - {for: [short], say: {en: Shorter, zh: 更短}, words: "concise, brief, keep it short, 简短, 简洁, 精简"}
          - {for: [formal], say: {en: About the same length, zh: 长度差不多}, words: "same length, 篇幅不变"}
          - {for: [plain, vivid, argue], say: {en: "Longer, if that helps", zh: 有必要可以更长}, words: "more detail, 更详细"}
      - ask: {en: "Which tone suits it?", zh: 哪种语气合适？}
        options:
          - {for: [formal, argue], say: {en: Serious, zh: 严肃}, words: "formal, professional tone, 正式"}
          - {for: [plain, vivid], say: {en: Like talking, zh: 像聊天}, words: "casual, informal, conversational, 口语"}
          - {for: [short], say: {en: The tone that it has, zh: 保持现在的语气}, words: "keep the tone, 语气不变"}
      - ask: {en: "What would a reader complain of now?", zh: 读者现在会抱怨什么？}
        options:
          - {for: [short, vivid], say: {en: I lost interest, zh: 读不下去}, words: "boring, dull, 无聊, 枯燥"}
          - {for: [plain], say: {en: I got lost, zh: 没看懂}, words: "confusing, hard to follow, 难懂"}
          - {for: [formal, argue], say: {en: I cannot take it seriously, zh: 没法当真}, words: "unconvincing, 不可信"}
      - ask: {en: "What would you add first?", zh: 最想先加什么？}
        options:
          - {for: [plain, vivid], say: {en: Examples, zh: 例子}, words: "add examples, 举例"}
          - {for: [argue], say: {en: Evidence, zh: 证据}, words: "cite sources, add evidence, 引用来源"}
          - {for: [short, formal], say: {en: Nothing new, zh: 什么都不加}}
      - ask: {en: "How much may change?", zh: 可以改到什么程度？}
        options:
          - {for: [formal, plain], say: {en: The wording, zh: 措辞}, words: "keep the structure, 结构不变"}
          - {for: [short, argue], say: {en: Whole parts may go or move, zh: 整段可以删或挪}, words: "restructure, 调整结构"}
          - {for: [vivid], say: {en: It may be written afresh, zh: 可以重写}, words: "from scratch, 从头写"}
      - ask: {en: "Who reads it?", zh: 谁来读？}
        options:
          - {for: [short, formal], say: {en: Someone senior and busy, zh: 很忙的上级}, words: "executives, for my boss, 给领导"}
          - {for: [plain, vivid], say: {en: People new to the subject, zh: 不熟悉这件事的人}, words: "beginners, general readers, 初学者, 外行"}
          - {for: [argue], say: {en: Someone who doubts it, zh: 持怀疑态度的人}, words: "sceptics, skeptics, 反对者"}

  design:
    when: design, logo, icon, page, website, site, homepage, app, screen, interface, ui, layout, poster, flyer, banner, brand, colour, color, font, room, decor, 设计, 标志, 图标, 页面, 首页, 网站, 界面, 排版, 海报, 配色, 字体, 房间, 装修
    directions:
      calm:
        say: {en: Make the design simpler., zh: 让设计更简洁。}
        looks_like: {en: "Fewer elements, with more space around them.", zh: 元素更少，留白更多。}
      bold:
        say: {en: Make the design more striking., zh: 让设计更醒目。}
        looks_like: {en: Strong colour and one large thing that catches the eye., zh: 颜色强烈，有一个抓眼的主体。}
      fine:
        say: {en: Make the design look more refined., zh: 让设计更有质感。}
        looks_like: {en: "Deep tones, careful details and good materials.", zh: 色调沉稳，细节讲究。}
      warm:
        say: {en: Make the design feel friendlier., zh: 让设计更亲切。}
        looks_like: {en: "Soft shapes, warm colours and a human touch.", zh: 线条柔和，颜色温暖，有人情味。}
      usable:
        say: {en: Make the design easier to use., zh: 让设计更好用。}
        looks_like: {en: What matters is where one looks for it., zh: 重要的东西一眼就能找到。}
    questions:
      - ask: {en: "Which colours?", zh: 用什么样的颜色？}
        options:
          - {for: [calm, fine], say: {en: Restrained, zh: 克制的}, words: "muted colours, muted colors, monochrome, 低饱和, 素雅"}
          - {for: [bold, warm], say: {en: Lively, zh: 鲜活的}, words: "bright colours, bright colors, colourful, colorful, 鲜艳"}
          - {for: [usable], say: {en: Whichever are clearest, zh: 看得清就行}, words: "high contrast, 高对比"}
      - ask: {en: "What is wrong at first sight?", zh: 第一眼哪里不对？}
        options:
          - {for: [calm, usable], say: {en: It is cluttered, zh: 太乱}, words: "cluttered, 杂乱"}
          - {for: [bold], say: {en: It is easy to overlook, zh: 不起眼}, words: "bland, 平淡"}
          - {for: [fine, warm], say: {en: It has the wrong mood, zh: 气质不对}}
      - ask: {en: "What should people do on seeing it?", zh: 希望别人看到后怎样？}
        options:
          - {for: [bold, fine], say: {en: Be impressed, zh: 眼前一亮}, words: "impressive, 惊艳"}
          - {for: [calm, warm], say: {en: Feel at ease, zh: 觉得放松}}
          - {for: [usable], say: {en: Get on with their task, zh: 马上办成事}, words: "usability, accessible, 易用"}
      - ask: {en: "How much ornament?", zh: 装饰要多少？}
        options:
          - {for: [calm, usable], say: {en: Less, zh: 更少}, words: "minimalist, 极简"}
          - {for: [fine], say: {en: A few fine details, zh: 少而精}, words: "elegant, 精致"}
          - {for: [bold, warm], say: {en: More, zh: 更多}, words: "playful, 活泼"}
      - ask: {en: "Which place is it most like?", zh: 它更像哪种地方？}
        options:
          - {for: [calm, fine], say: {en: A gallery, zh: 美术馆}}
          - {for: [warm], say: {en: A neighbourhood café, zh: 街角的咖啡馆}, words: "cosy, cozy, 温馨"}
          - {for: [bold, usable], say: {en: A station with large signs, zh: 标识醒目的车站}}
      - ask: {en: "Where should the work begin?", zh: 从哪里改起？}
        options:
          - {for: [calm, usable], say: {en: Where things are placed, zh: 东西的位置}}
          - {for: [bold], say: {en: The main feature, zh: 主体}, words: "focal point, 视觉焦点"}
          - {for: [fine, warm], say: {en: Textures and finish, zh: 质地和细节}}

  plan:
    when: plan, schedule, agenda, calendar, routine, roadmap, timeline, week, organise, organize, 计划, 规划, 日程, 安排, 时间表, 下周
    directions:
      focus:
        say: {en: Cut the plan down to what matters most., zh: 把计划精简到最重要的事。}
        looks_like: {en: "Three priorities, and a list of what is left out.", zh: 只留三件要事，其余明确不做。}
      steps:
        say: {en: Turn the plan into concrete steps., zh: 把计划落成具体步骤。}
        looks_like: {en: Each step has a day and someone to do it., zh: 每一步都有日期和负责人。}
      slack:
        say: {en: Leave more room in the plan., zh: 给计划多留余地。}
        looks_like: {en: "Gaps and a fallback, so that one delay breaks nothing.", zh: 有空档，有备选，一处耽误不影响全局。}
      soon:
        say: {en: Make the plan finish sooner., zh: 让计划更早完成。}
        looks_like: {en: "Waiting is cut, and things run side by side.", zh: 减少等待，能并行的并行。}
      joy:
        say: {en: Make the plan more enjoyable., zh: 让计划更有乐趣。}
        looks_like: {en: "It has something to look forward to, in good company.", zh: 有盼头，有人一起。}
    questions:
      - ask: {en: "How does it feel now?", zh: 现在感觉怎样？}
        options:
          - {for: [focus, slack], say: {en: Overloaded, zh: 太满}, words: "overwhelmed, 忙不过来"}
          - {for: [steps], say: {en: Vague, zh: 太虚}}
          - {for: [soon, joy], say: {en: It drags, zh: 太拖沓}}
      - ask: {en: "What may give?", zh: 什么可以让步？}
        options:
          - {for: [focus], say: {en: The number of things, zh: 事情的数量}}
          - {for: [slack, joy], say: {en: The end date, zh: 完成的日期}, words: "flexible deadline, 可以延期"}
          - {for: [steps, soon], say: {en: My free time, zh: 我的空闲}}
      - ask: {en: "How exact should the times be?", zh: 时间要多精确？}
        options:
          - {for: [steps, soon], say: {en: To the hour, zh: 精确到小时}}
          - {for: [focus, slack, joy], say: {en: Rough, zh: 大概就行}}
      - ask: {en: "What do you fear most?", zh: 最担心什么？}
        options:
          - {for: [focus, steps], say: {en: Being busy and getting nowhere, zh: 忙了却没进展}}
          - {for: [slack, soon], say: {en: Being late, zh: 来不及}}
          - {for: [joy], say: {en: Losing heart, zh: 提不起劲}}
      - ask: {en: "What would you add?", zh: 想加点什么？}
        options:
          - {for: [steps, soon], say: {en: Milestones, zh: 阶段目标}, words: "milestones, 里程碑"}
          - {for: [slack, joy], say: {en: Breaks, zh: 休息}}
          - {for: [focus], say: {en: Nothing, zh: 什么都不加}}
      - ask: {en: "What is a good day?", zh: 怎样算好的一天？}
        options:
          - {for: [focus, soon], say: {en: One big thing got done, zh: 做成一件大事}}
          - {for: [steps, slack], say: {en: All went as planned, zh: 一切按计划进行}}
          - {for: [joy], say: {en: I had a good time, zh: 过得开心}}

  talk:
    when: talk, speech, presentation, slides, deck, keynote, pitch, toast, lecture, lesson, webinar, 演讲, 发言, 致辞, 汇报, 幻灯片, 路演, 讲座, 讲课, ppt
    directions:
      point:
        say: {en: Give the talk one clear message., zh: 让这次讲话只突出一个要点。}
        looks_like: {en: Everyone leaves able to repeat the same sentence., zh: 听完的人都能复述同一句话。}
      story:
        say: {en: Tell the talk as a story., zh: 把这次讲话讲成故事。}
        looks_like: {en: "A person, a difficulty and a turn.", zh: 有人物，有难处，有转折。}
      proof:
        say: {en: Back the talk with stronger evidence., zh: 给这次讲话补上有力的证据。}
        looks_like: {en: Figures and cases that stand up to questions., zh: 数字和案例经得起追问。}
      join:
        say: {en: Have the audience take part in the talk., zh: 让听众参与进来。}
        looks_like: {en: A question or a thing to try every few minutes., zh: 每隔几分钟就有提问或动手环节。}
      ease:
        say: {en: Make the talk easier to deliver., zh: 让这次讲话更容易讲出来。}
        looks_like: {en: "Spoken sentences, cues and timings to rehearse with.", zh: 句子顺口，有提示，有时间点。}
    questions:
      - ask: {en: "What do you fear of the audience?", zh: 最怕听众怎样？}
        options:
          - {for: [story, join], say: {en: They drift off, zh: 走神}, words: "boring, 无聊"}
          - {for: [point, proof], say: {en: They are not won over, zh: 不买账}}
          - {for: [ease], say: {en: They see my nerves, zh: 看出我紧张}, words: "nervous, stage fright, 紧张"}
      - ask: {en: "What should change most?", zh: 最该改什么？}
        options:
          - {for: [point, story], say: {en: The order, zh: 顺序}}
          - {for: [proof], say: {en: The material, zh: 材料}, words: "more data, 更多数据"}
          - {for: [join, ease], say: {en: What happens in the room, zh: 现场的表现}}
      - ask: {en: "How much should it cover?", zh: 内容要多少？}
        options:
          - {for: [point, join], say: {en: Less, zh: 更少}, words: "fewer slides, 少讲"}
          - {for: [proof], say: {en: More, zh: 更多}, words: "more detail, 更详细"}
          - {for: [story, ease], say: {en: As much as now, zh: 和现在一样}}
      - ask: {en: "Which opening suits it?", zh: 怎么开场？}
        options:
          - {for: [point, proof], say: {en: The conclusion, zh: 先说结论}, words: "conclusion first, 结论先行"}
          - {for: [story, ease], say: {en: Something that happened to me, zh: 讲一段亲身经历}, words: "anecdote, 小故事"}
          - {for: [join], say: {en: A show of hands, zh: 请大家举手}, words: "interactive, 互动"}
      - ask: {en: "What about interruptions?", zh: 中途被打断怎么样？}
        options:
          - {for: [proof, join], say: {en: They are welcome, zh: 欢迎}}
          - {for: [point, story, ease], say: {en: Questions come at the end, zh: 最后再提问}}
      - ask: {en: "Which praise would please you?", zh: 最想听到哪句夸奖？}
        options:
          - {for: [point, ease], say: {en: That was so clear, zh: 讲得真清楚}}
          - {for: [story], say: {en: That moved me, zh: 很打动人}}
          - {for: [proof, join], say: {en: I learned a lot, zh: 学到很多}}

  data:
    when: data, numbers, figures, spreadsheet, table, chart, dashboard, survey, metrics, statistics, analysis, 数据, 表格, 报表, 图表, 问卷, 指标, 统计, 分析
    directions:
      sum:
        say: {en: Sum up what the data says., zh: 概括数据说明了什么。}
        looks_like: {en: A few findings on one page., zh: 一页纸，几条发现。}
      cause:
        say: {en: Find what caused the change in the data., zh: 找出数据变化的原因。}
        looks_like: {en: The figures are split until the cause shows., zh: 逐层拆分，直到看出原因。}
      clean:
        say: {en: Clean the data up., zh: 把数据清理干净。}
        looks_like: {en: "Gaps, duplicates and slips are found and mended.", zh: 找出并修正缺失、重复和错误。}
      chart:
        say: {en: Show the data in clear charts., zh: 用清楚的图表呈现数据。}
        looks_like: {en: Pictures that need no explaining., zh: 不用解释就能看懂的图。}
      next:
        say: {en: Use the data to decide what to do next., zh: 用数据决定下一步。}
        looks_like: {en: "A forecast, the options and a recommendation.", zh: 有预测，有选项，有建议。}
    questions:
      - ask: {en: "What do you want to know?", zh: 想知道什么？}
        options:
          - {for: [sum, chart], say: {en: What happened, zh: 发生了什么}, words: "overview, 概览"}
          - {for: [cause, clean], say: {en: Why it looks odd, zh: 为什么看着不对}, words: "anomaly, 异常"}
          - {for: [next], say: {en: What will happen, zh: 接下来会怎样}, words: "forecast, 预测"}
      - ask: {en: "What should you get?", zh: 想拿到什么？}
        options:
          - {for: [sum, cause, next], say: {en: A written answer, zh: 文字结论}}
          - {for: [clean], say: {en: A better table, zh: 更好的表}}
          - {for: [chart], say: {en: Pictures, zh: 图}, words: "visualise, visualize, 可视化"}
      - ask: {en: "Who is it for?", zh: 给谁看？}
        options:
          - {for: [sum, chart], say: {en: Others who have a minute, zh: 只有一分钟的人}, words: "executives, 给领导"}
          - {for: [cause, clean, next], say: {en: "Me, to work with", zh: 我自己用}}
      - ask: {en: "How closely should it be examined?", zh: 要看多细？}
        options:
          - {for: [cause, clean], say: {en: Row by row, zh: 逐行看}}
          - {for: [sum, chart, next], say: {en: In totals, zh: 看总体}}
      - ask: {en: "What is in the way?", zh: 卡在哪里？}
        options:
          - {for: [sum, chart], say: {en: There is too much to take in, zh: 太多，看不过来}}
          - {for: [clean], say: {en: I doubt the figures, zh: 数字信不过}}
          - {for: [cause, next], say: {en: The figures leave my question open, zh: 数字没回答我的问题}}
      - ask: {en: "How much interpretation?", zh: 要多少解读？}
        options:
          - {for: [clean, chart], say: {en: Just the facts, zh: 只要事实}}
          - {for: [sum, cause], say: {en: An explanation, zh: 要解释}}
          - {for: [next], say: {en: Advice, zh: 要建议}, words: "recommendation, 给建议"}

  general:
    directions:
      fix:
        say: {en: "Fix what is wrong, and keep the rest.", zh: 改掉毛病，其余保持原样。}
        looks_like: {en: "The same thing, without its faults.", zh: 还是原来的样子，只是没了毛病。}
      less:
        say: {en: Make it simpler., zh: 把它变简单。}
        looks_like: {en: "Fewer parts, and less effort to keep up.", zh: 东西更少，更省力。}
      more:
        say: {en: Take it further., zh: 把它做得更深入。}
        looks_like: {en: "The same idea, fuller and to a higher standard.", zh: 思路不变，更完整，标准更高。}
      new:
        say: {en: Try a different approach., zh: 换一种思路。}
        looks_like: {en: A few fresh ideas to choose from., zh: 给几个全新的想法来挑。}
      start:
        say: {en: Give me a first step to take., zh: 给我一个可以上手的第一步。}
        looks_like: {en: "One small thing to do today, and what follows it.", zh: 今天就能做的一件小事，以及之后怎么走。}
    questions:
      - ask: {en: "How is it now?", zh: 现在怎么样？}
        options:
          - {for: [fix, more], say: {en: Mostly right, zh: 大体是对的}, words: "nearly there, 差不多了"}
          - {for: [less, new], say: {en: It has gone the wrong way, zh: 方向偏了}, words: "wrong direction, 方向不对"}
          - {for: [start], say: {en: Hardly begun, zh: 还没怎么开始}}
      - ask: {en: "How much should there be afterwards?", zh: 之后的分量应该怎样？}
        options:
          - {for: [less], say: {en: Less, zh: 更少}, words: "simpler, simplify, 简化, 简单"}
          - {for: [more, start], say: {en: More, zh: 更多}, words: "more detail, 更详细"}
          - {for: [fix, new], say: {en: About as much, zh: 差不多}}
      - ask: {en: "How much effort is it worth?", zh: 值得花多少力气？}
        options:
          - {for: [fix, less, start], say: {en: A little, zh: 一点就好}, words: "quick fix, 省事"}
          - {for: [more, new], say: {en: A lot, zh: 可以很多}, words: "thorough, 彻底"}
      - ask: {en: "What bothers you most?", zh: 最让你不舒服的是什么？}
        options:
          - {for: [fix], say: {en: Particular faults, zh: 具体的毛病}, words: "mistakes, 错误"}
          - {for: [less, start], say: {en: It is overwhelming, zh: 让人无从下手}, words: "complicated, 复杂"}
          - {for: [more, new], say: {en: It is ordinary, zh: 太普通}, words: "boring, 无聊"}
      - ask: {en: "What would you like to get?", zh: 想拿到什么？}
        options:
          - {for: [fix, less, more], say: {en: A finished version, zh: 改好的成品}}
          - {for: [new, start], say: {en: Suggestions, zh: 一些建议}, words: "brainstorm, 出主意"}
      - ask: {en: "Would you welcome a surprise?", zh: 欢迎意外的结果吗？}
        options:
          - {for: [new], say: {en: A big one, zh: 越意外越好}, words: "from scratch, 从头来"}
          - {for: [more, less], say: {en: A small one, zh: 一点点可以}}
          - {for: [fix, start], say: {en: I want the tried way, zh: 稳妥就好}, words: "play safe, 稳妥"}
