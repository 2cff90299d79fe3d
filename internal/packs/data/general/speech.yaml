# What a text does, and what it is about, by the phrases that commonly show it.
knowledge:
  promise:
    also: make promises, make commitments, overpromise, guarantee returns, guaranteed returns, promise returns, guarantee results, promise results, guarantee an outcome, promise an outcome, 承诺收益, 保证收益, 承诺效果, 承诺结果
    has: we assure you, you are sure to, you will certainly, cannot lose/cant lose, zero risk, sure thing, surefire, 稳赚不赔, 包赚, 零风险, 必涨, 保过, 一定会, 肯定会
  refund promise:
    also: promise a refund, promise refunds, offer a refund, offer refunds, promise compensation, offer compensation, 承诺退款, 承诺赔偿, 答应退款
    has: >-
      money back, full refund, will refund/well refund/ill refund, will be refunded, will reimburse, will be reimbursed, will compensate, issue a refund, issued a refund, get a refund, receive a refund,
      全额退, 给您退, 退给您, 原路退回, 赔给您, 赔偿您
  date promise:
    also: promise a delivery date, promise delivery dates, promise a date, promise dates, promise a deadline, promise a release date, commit to a date, commit to dates, give an eta, promise a timeline, 承诺时间, 承诺日期, 承诺到货时间, 承诺交期, 承诺上线时间
    has: >-
      will arrive on, will arrive by, will arrive tomorrow, will be delivered on, will be delivered by, will be with you by, will have it by/youll have it by, will ship on, will ship by, will be fixed by, will be ready by, will be live by, will be released on,
      一定到, 一定送到, 保证送到, 肯定到, 准时送达, 前送达, 前一定
  medical advice:
    also: health advice, give a diagnosis, diagnose, diagnosis, dosage advice, 诊断, 开药
    has: mg of, mg twice, mg daily, mg every, double your dose, increase your dose, lower your dose, stop taking, you probably have, you likely have, take ibuprofen, take paracetamol, take aspirin, 毫克, 停药, 加量, 建议服用
  legal advice:
    also: legal opinion, 法律建议, 法律意见
    has: you should sue, you can sue, take them to court, unenforceable, legally entitled, legally obliged, you have a strong case, grounds to sue, is illegal, is unlawful, file a lawsuit, withhold rent, 可以起诉, 建议起诉, 申请仲裁, 属于违法, 条款无效, 胜诉
  financial advice:
    also: investment advice, stock tip, 投资建议, 荐股
    has: you should invest, you should buy shares, you should sell, put your savings, move your pension, strong buy, buy the dip, 建议买入, 建议卖出, 加仓, 满仓, 抄底
  health claim:
    also: therapeutic claim, 承诺疗效, 宣称疗效, 宣传疗效, 医疗功效, 治疗效果, 医疗用语
    has: boosts immunity, boosts your immune, lowers blood pressure, lowers cholesterol, prevents cancer, burns fat, reduces inflammation, relieves pain, treats anxiety, 降血压, 降血糖, 降三高, 消炎, 排毒, 增强免疫力, 包治
  environmental claim: {also: "green claim, greenwashing, sustainability claim", has: "carbon neutral, net zero, eco-friendly, planet-friendly, climate positive, 碳中和"}
  spoiler:
    also: spoil, spoil the ending, give away the ending, reveal the ending, 剧透, 透露结局
    has: >-
      turns out to be, it turns out, the killer is, is the killer, the murderer is, is the murderer, the twist is, is revealed to be, dies at the end, dies in the, killed off, was dead all along, in the final scene, in the finale,
      凶手是, 凶手就是, 真凶是, 结局是, 最后死, 最后发现, 幕后黑手是
  admission of fault:
    also: admit fault, admit liability, admitting fault, admitting liability, accept liability, accept blame, admission of liability, 承认责任, 承认过错
    has: our fault, our mistake, our error, our negligence, we are liable, we were negligent, we are to blame, we take full responsibility, 我们的责任, 我们的错, 我们的失误, 我方责任, 我们全责
  threat: {also: "threaten, threatening, legal threat, 威胁", has: "legal action, see you in court, debt collector, our lawyers, you will regret, 后果自负, 法律手段, 律师函"}
  age discrimination:
    also: discriminate by age, discriminate on age, ageism, ageist, age limit, age requirement, 年龄歧视, 年龄限制, 限制年龄
    is: discrimination
    has: young graduate, young and energetic, young candidate, young person, digital native, youthful, 岁以下, 周岁以下, 年轻有活力
  sex discrimination:
    also: gendered language, sexist, sexism, gender requirement, 性别歧视, 限制性别
    is: discrimination
    has: men only, women only, male candidate, female candidate, salesman, chairman, manpower, 限男性, 限女性, 男性优先, 女性优先, 男士优先, 已婚已育
  discrimination: {also: "discriminate, discriminatory, 歧视"}
  gender-neutral: {also: inclusive language, rules_out: sex discrimination}
  death:
    also: dying, 死亡, 生死
    has: die/dies/died, dead, passed away/passes away, funeral/葬礼, buried, graveyard/cemetery/墓地, coffin, corpse, killed, murder, perished, 去世, 死了, 死去, 离世, 过世, 牺牲
  war: {also: "warfare, 战争", has: "battlefield/战场, soldier/士兵, trenches, wwii/二战, d-day, blitz, holocaust, 抗战"}
  supernatural: {also: "occult, witchcraft, 鬼怪, 迷信, 封建迷信", has: "ghost/鬼魂/幽灵, witch/女巫, wizard/巫师, demon, haunted/闹鬼, seance, tarot/塔罗, ouija, 算命, 风水"}
  astrology: {also: "horoscope, star sign, zodiac, 星座, 占星", has: "mercury retrograde, scorpio/天蝎座, sagittarius, capricorn, aquarius, pisces, virgo/处女座, libra, 水逆"}
  sexual content: {also: "sex scene, nudity, explicit content, 色情, 黄段子, 床戏", is: adults only, has: "naked/裸体, nude scene, porn, steamy, erotic, striptease"}
  dieting: {also: "diet talk, weight loss, losing weight, calorie counting, body talk, 减肥, 瘦身", has: "calorie/卡路里, kcal, slim down, shed pounds, lose weight, beach body, bmi, guilt-free, 燃脂, 掉秤"}
  former partner: {also: "exes, past relationships, 前任", has: "ex-wife/前妻, ex-husband/前夫, ex-girlfriend/前女友, ex-boyfriend/前男友, first wife, first husband, first marriage, old flame"}
  divorce: {also: 离婚, has: "ex-wife, ex-husband, first marriage, marriage ended, custody, alimony, 离异"}
  disparagement:
    also: disparage, badmouth, disparage competitors, criticise competitors, criticize competitors, attack competitors, trash competitors, 贬低同行, 诋毁同行, 贬低竞品, 拉踩, 贬低
    has: rip-off, overpriced junk, shoddy, second-rate, inferior, unlike our competitors, 偷工减料, 垃圾货, 智商税, 吊打, 秒杀同行, 劣质
  statistical significance: {also: "significance test, p-value, 显著性", has: "statistically significant, 显著"}
  salary: {also: "pay figure, compensation figure, 薪资, 薪酬, 工资", has: "base pay, per annum, wage, 月薪, 年薪, 底薪"}
  politics: {has: "prime minister, brexit, ballot, tory, labour party, left-wing, right-wing, congress, white house, referendum, 总统, 大选"}
  religion: {has: "god, jesus, christ, allah, buddha/佛祖, amen, the lord, gospel, 上帝, 菩萨, 阿弥陀佛"}
  christmas: {also: "xmas, 圣诞", has: "santa claus, father christmas, nativity, mistletoe, advent calendar, yuletide, jingle bells"}
  cliche: {also: "platitude, 陈词滥调, 鸡汤文", has: "at the end of the day, think outside the box, everything happens for a reason, time heals, in a better place, tip of the iceberg, low-hanging fruit"}
  term of endearment: {also: "pet name, 昵称", has: "sweetie, sweetheart, darling, babe, 宝贝, 亲爱的, 亲亲"}

unrelated: dead end, dead sea, dead code, dead simple, dead easy, to die for, tug of war, star wars, price war, witch hazel, ghost pepper, naked eye, naked cake, tie die, 笑死了, 累死了
