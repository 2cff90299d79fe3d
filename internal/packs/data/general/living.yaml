knowledge:
  leather: {has: "napa leather/nappa, pigskin, goatskin, buckskin, cordovan, patent leather, 猪皮革, 小牛皮, 鳄鱼皮, 翻毛皮, 磨砂皮"}
  wool: {has: "worsted, shetland, loden, pashmina, camel hair, 驼绒, 美利奴, 马海毛, 羊驼毛"}
  silk: {has: "charmeuse, habotai, 桑蚕丝, 香云纱"}
  fur: {has: "fox fur, rabbit fur, 狐狸毛, 兔毛, 貉子毛, 水貂"}
  feather: {has: "down duvet, down pillow, down parka, down fill, eiderdown"}
  animal product: {also: "made from animals, from animals, from an animal, animal origin, 动物源", has: "shellac, isinglass, cochineal, mother of pearl, bone china, horsehair, 燕窝, 阿胶"}
  synthetic: {also: "人造纤维", has: "fleece/抓绒/摇粒绒, gore-tex, polyamide, polyurethane, pleather, faux leather, faux fur, coolmax, 科技布, 聚酯纤维, 的确良"}
  disposable: {also: "single-use, single-use plastic, throwaway, 一次性", has: "plastic cup, plastic straw, plastic cutlery, plastic bag, paper plate, cling film, bottled water, 塑料袋"}
  plastic: {has: "plastic cup, plastic straw, plastic cutlery, plastic bag, single-use plastic, tupperware, bubble wrap, hdpe, 塑料袋, 保鲜膜"}
  reusable: {also: "zero-waste, 可重复使用", rules_out: disposable}
  latex: {also: "natural rubber, 乳胶", has: "balloon/气球, rubber gloves, rubber band"}
  engineered wood: {has: "osb, hardboard, hdf, melamine board, 多层板, 生态板, 欧松板, 大芯板"}
  solid wood: {has: "solid walnut, maple, rosewood, acacia, 白蜡木, 榆木, 黑胡桃"}
  natural stone: {has: "carrara, calacatta, basalt, flagstone, 鱼肚白, 爵士白"}
  red: {has: "claret, cerise, brick red, wine red, carmine red, 正红, 暗红, 深红, 殷红, 赤色, 铁锈红, 勃艮第"}
  pink: {has: "salmon pink, rose gold, 粉嫩, 裸粉, 豆沙粉, 芭比粉"}
  green: {has: "forest green, teal green, lime green, 抹茶绿, 牛油果绿, 青绿, 深绿, 浅绿"}
  blue: {has: "aquamarine, ultramarine, periwinkle blue, 克莱因蓝, 藏蓝, 蔚蓝, 孔雀蓝"}
  purple: {has: "aubergine purple, amethyst, 紫罗兰, 薰衣草紫, 深紫"}
  flower: {has: "freesia, ranunculus, dahlia, gerbera, hyacinth, daffodil, gardenia, magnolia, cherry blossom/樱花, gypsophila/满天星, 桂花, 花海, 油菜花"}
  fragrance: {has: "scented candle, eau de toilette, potpourri, room spray, sandalwood/檀香, patchouli, 线香, 熏香"}
  open flame: {has: "scented candle, flambe, tiki torch, wood-burning, fireplace, gas hob, charcoal grill, 炭火, 烛光, 冷焰火"}
  second-hand: {has: "used copy, used car, pre-loved, reconditioned, ex-display, open-box, ebay, vinted, craigslist, gumtree, charity shop, 闲鱼, 九成新, 翻新, 转转"}
  power tool: {also: 电动工具, has: "drilling, circular saw, jigsaw blade, angle grinder, chainsaw, sander, nail gun, impact driver, 电锯, 角磨机"}
  drilling: {also: "drill, holes in the wall, 打孔, 钻孔, 打洞", has: "wall plug, wall anchor, rawlplug, masonry bit, 电钻, 膨胀螺丝, 冲击钻"}
  pesticide: {also: "herbicide, weedkiller, insecticide, 农药, 杀虫剂, 除草剂", has: "glyphosate/草甘膦, Roundup, neonicotinoid, imidacloprid, permethrin, slug pellet"}
  organic: {also: 有机, rules_out: pesticide}
  harsh chemical: {also: 刺激性清洁剂, has: "bleach/漂白剂, ammonia, caustic soda, lye, 84消毒液"}
  screen time: {also: "screens, 屏幕, 看屏幕, 电子屏幕", has: "television, tablet, ipad, video game, youtube, netflix, cartoon, 动画片, 刷视频"}
  video game: {has: "minecraft, fortnite, roblox, mario kart, zelda, ps5, 王者荣耀, 原神, 手游"}
  horror: {has: "the conjuring, Hereditary, the shining, insidious, the exorcist, nightmare on elm street, Halloween movie, poltergeist, 午夜凶铃, 咒怨, 招魂, 电锯惊魂, 闪灵, 灵异"}
  violence: {has: "tarantino, john wick, bloodbath, shootout, grand theft auto, mortal kombat, squid game, 枪战, 凶杀"}
  proprietary: {has: "photoshop, Illustrator, lightroom, microsoft office, matlab, figma, Notion, Slack, Tableau, autocad, final cut, sublime text, 1password, salesforce"}
  google: {has: "google docs, google drive, google home, Android, Chrome, firebase, gcp, bigquery"}
  microsoft: {has: "microsoft office, Azure, Teams, sharepoint, bing"}
  social media: {has: "快手, b站, 知乎"}
  subscription: {has: "per month, a month billed, monthly plan, annual plan, auto-renew, 月费, 年费, 自动续费, 连续包月"}
  paid product: {also: "paid tool, paid app, paid software, paid service, paid plan, 付费, 收费", has: "subscription, licence fee/license fee, paywall, premium plan, pro plan, one-off purchase, one-time purchase"}

  debt:
    also: credit, financing, on credit, 借贷, 欠债, 欠钱
    has: on finance, month finance, finance plan, finance deal, apr, payday, afterpay, hire purchase, pay later, payment plan, monthly payments, remortgage, line of credit, heloc, 按揭, 月供, 首付, 车贷, 网贷, 消费贷, 免息, 微粒贷
  gambling: {also: "gamble, bet, 赌, 赌钱", has: "baccarat/百家乐, craps, wager, bookmaker/bookie, scratch card/刮刮乐, bingo, accumulator, 老虎机, 赌球, 双色球"}
  cryptocurrency: {has: "Ether, cardano, xrp, litecoin, tether, usdc, defi, coinbase, binance/币安, altcoin, memecoin, 炒币, 狗狗币"}
  risky investment: {also: "high-risk investment, speculative, speculation, 高风险, 投机", has: "cryptocurrency, derivatives, penny stock, junk bond, day trading, forex/外汇, meme stock"}
  equities: {also: "stocks and shares, stock market, individual stocks, 股票, 炒股, 股市", has: "penny stock, meme stock, equity fund, nasdaq, a股, 美股, 港股, 个股, 股票型基金"}
  capital-protected: {also: "capital protection, principal-protected, 保本", rules_out: "risky investment, equities"}
  low-risk: {also: "risk-averse, 低风险, 稳健", rules_out: risky investment}
  derivatives: {has: "options trading, margin trading, spread betting, leveraged etf, short selling, 做空"}
  fossil fuel: {has: "Shell, BP, totalenergies, aramco, oil major, 中石油, 中石化"}
  weapons: {also: "arms industry, defence stocks, defense stocks, 军工, 武器", has: "gun/枪, rifle, pistol, firearm, missile, lockheed, raytheon, northrop, bae systems"}

  nsaid: {has: "motrin, brufen, meloxicam, ketorolac, indomethacin, excedrin, 芬必得, 美林, 扶他林, 洛索洛芬"}
  penicillin: {has: "amoxil, piperacillin, dicloxacillin, phenoxymethylpenicillin, 阿莫仙"}
  antibiotic: {has: "ciprofloxacin, clarithromycin, erythromycin/红霉素, metronidazole/甲硝唑, cephalexin/cefalexin, levofloxacin/左氧氟沙星"}
  sulfa drug: {also: "sulfa, sulfonamide, 磺胺", is: antibiotic, has: "bactrim, septra, co-trimoxazole, sulfamethoxazole, 复方新诺明"}
  opioid: {has: "co-codamol, hydrocodone, vicodin, percocet, oxycontin, methadone, 可待因, 曲马多"}
  sedative: {also: "drowsy, 镇静剂", is: medication, has: "sleeping pill, zolpidem/ambien, zopiclone, diazepam/valium, alprazolam/xanax, lorazepam, diphenhydramine/benadryl"}
  medical advice: {also: "medication advice, dosing advice, 用药建议, 医疗建议, 医学建议", has: "000 mg, 000mg, tablets of, tablets a day, tablets every, dosage, 每日三次, 每次一片, 每次两片"}
  high-impact: {has: "squat jump, jump squat, high knees, interval run, parkrun, 10k run, 5k run, trampoline/蹦床, 深蹲跳, 高抬腿, 夜跑, 晨跑"}
  weightlifting: {has: "back squat, clean and jerk, lat pulldown, 深蹲架"}
  dog: {has: "doberman, rottweiler, dalmatian, shih tzu, labradoodle, cockapoo, whippet, schnauzer, malamute, samoyed/萨摩耶, shiba/柴犬, 边牧, 比熊, 博美"}
  cat: {has: "persian cat, bengal cat, sphynx, cat cafe/猫咖, 暹罗, 美短, 狸花, 橘猫"}
  animal: {has: "pony, donkey, goat, sheep, horseback, horse riding, 羊驼"}
  phone call: {also: "phone them, phoning, 来电, 致电", has: "ring them, call them, ring us, call us, give us a call, give you a call, give me a call, hotline, over the phone, by phone, 拨打, 热线"}

  apology: {also: "apologies, say sorry, saying sorry", has: "we regret, i regret, pardon me, my mistake, 见谅, 致歉, 歉意"}
  promise: {also: "promising, 许诺", has: "i assure you, you have my word, without fail, will certainly, is certain to, 一定能, 肯定能, 百分之百, 绝对能, 包您"}
  profanity: {also: "curse, cuss, bad language, 骂人, 爆粗", has: "wtf, bloody hell, goddamn, pissed, bitch, dickhead, shitty, fucked, 妈的, 尼玛, 我操, 狗屁"}
  flattery: {also: "compliment, praise me, 夸我", has: "good question, great point, excellent point, great catch, good catch, great idea, 问得好, 您说得太对"}
  slang: {also: "internet slang, text speak, 网络用语, 网络流行语, 俚语, 网络梗", has: "lol, lmao, omg, tbh, btw, gonna, wanna, gotta, kinda, dude, bro, no cap, yyds, 绝绝子, 栓q, 家人们, 集美, 宝子, 老铁"}
  informal tone: {also: "chatty, too casual, 口语化", has: "slang, profanity, hey, hiya, yo, yeah, yep, nope, cheers mate, no worries, 哈哈, 么么哒"}
  formal tone: {also: "formal register, formal language, professional tone, keep it formal, keep it professional, be formal, be professional, 正式语气, 语气正式, 书面语, 语气要正式", rules_out: informal tone}
  insult: {also: "rude, rudeness, condescending, 辱骂, 侮辱", has: "idiot, stupid, moron, dumb, shut up, incompetent, 白痴, 蠢货, 笨蛋, 闭嘴"}
  polite: {also: "courteous, respectful, 礼貌, 客气", rules_out: "insult, profanity"}
  sarcasm: {also: "sarcastic, snark, snarky, 阴阳怪气, 讽刺", has: "yeah right, oh great, thanks a lot, what a surprise, 呵呵"}
  hedging: {also: "hedge, weasel words, 模棱两可, 含糊", has: "perhaps, possibly, maybe, it seems, arguably, 也许, 或许"}
  buzzword: {also: "corporate jargon, corporate speak, marketing speak, hype, 黑话, 套话", has: "synergy, leverage our, paradigm shift, game-changer/game-changing, cutting-edge, revolutionary, best-in-class, circle back, 赋能, 抓手, 闭环, 颗粒度"}
  sales pressure: {also: "pushy, hard sell, false urgency, 催单, 逼单", has: "act now, limited time, last chance, buy now, while stocks last, hurry, 仅剩, 手慢无, 最后机会"}
  discount: {also: "折扣, 打折, 优惠", has: "percent off, coupon/优惠券, promo code, voucher, rebate, half price, 半价, 八折, 九折, 七折, 立减, 满减"}
  health claim: {also: "medical claim, 疗效, 功效宣称", has: "cures, heals, clinically proven, detoxifies, 治愈, 根治, 药到病除, 抗癌"}
  blame: {also: "blaming, 甩锅, 指责", has: "your fault, their fault, you failed to, you should have, user error, 你的错, 都怪"}

unrelated: hot air balloon ride, fire drill, drill down, best bet, safe bet, you bet, credit to, photo credit, 一次性付清, 有机会
