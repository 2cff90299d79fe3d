# Things of the home, the garden, hobbies and money.
knowledge:
  musical instrument: {also: 乐器, has: "accordion/手风琴, harmonica/口琴, bagpipes, kazoo"}
  brass instrument: {also: "brass band, brass section, 铜管, 铜管乐器", is: "musical instrument, wind instrument", has: "trumpet/小号, trombone/长号, tuba, cornet, french horn/圆号, euphonium, bugle, flugelhorn"}
  wind instrument: {also: "woodwind, 管乐, 管乐器", is: musical instrument, has: "flute/长笛/笛子, clarinet/单簧管, oboe, bassoon, saxophone/sax/萨克斯, piccolo, bagpipes, 唢呐, 葫芦丝"}
  string instrument: {also: "stringed instrument, 弦乐, 弦乐器", is: musical instrument, has: "violin/fiddle/小提琴, viola, cello/大提琴, double bass, harp/竖琴, guitar, ukulele/尤克里里, banjo, mandolin, string quartet, 二胡, 古筝, 琵琶"}
  guitar: {also: 吉他, has: "stratocaster, telecaster, les paul"}
  percussion: {also: "drum, drumming, 打击乐", is: musical instrument, has: "drum kit/架子鼓, snare, cymbal, bongo, djembe, tambourine, xylophone, timpani, cajon, 锣鼓"}
  piano: {also: 钢琴, is: musical instrument, has: "steinway, baby grand, pianist"}

  weapons:
    also: weaponry, toy weapon, war toy, 兵器, 玩具武器
    has: sword/宝剑, dagger/匕首, crossbow, bow and arrow/弓箭, grenade/手榴弹, bomb/炸弹, cannon, spear, katana, machete, battle axe, lightsaber, 大刀, 刀剑
  firearms: {also: "gun, toy gun, 枪, 枪支, 玩具枪", is: weapons, has: "rifle/步枪, pistol/手枪, revolver, shotgun, handgun, musket, nerf, blaster, water pistol/水枪, airsoft, paintball, laser tag, glock, shooting range"}
  blade: {also: "knife, knives, sharp tool, sharp object, 刀具, 利器, 尖锐物品", has: "scalpel, craft knife/美工刀, box cutter, penknife, cleaver/菜刀, razor, scissors/剪刀, dagger, x-acto, 水果刀"}
  small parts: {also: "choking hazard, small pieces, 小零件, 小颗粒", has: "marbles/弹珠, bead/串珠, button battery/纽扣电池, magnetic balls/磁力珠, sequin"}
  firework: {also: "pyrotechnics, 烟花, 烟火, 爆竹, 鞭炮", has: "sparkler/仙女棒, firecracker, roman candle, catherine wheel, 冷焰火"}
  confetti: {also: "glitter, 彩纸, 亮片", has: "party popper, streamer, 礼花筒"}

  pesticide:
    also: weed killer, fungicide, bug spray, chemical spray, garden chemical, 杀菌剂, 打药
    has: >-
      malathion, carbaryl/sevin, pyrethroid, cypermethrin, deltamethrin, bifenthrin, acetamiprid, chlorpyrifos, metaldehyde, paraquat, dicamba, atrazine, triclopyr, mancozeb, chlorothalonil, weedol, rat poison,
      吡虫啉, 敌敌畏, 多菌灵, 百草枯, 阿维菌素, 菊酯, 啶虫脒, 代森锰锌
  synthetic fertiliser: {also: "synthetic fertilizer, chemical fertiliser, chemical fertilizer, artificial fertiliser, 化肥", has: "miracle-gro, ammonium nitrate, urea/尿素, superphosphate, npk, growmore, osmocote, 复合肥, 磷酸二氢钾"}
  organic: {rules_out: synthetic fertiliser}
  chemicals: {also: "化学品, 化学药剂", has: "pesticide, synthetic fertiliser, harsh chemical"}
  harsh chemical: {has: "clorox, domestos, oven cleaner, drain cleaner, white spirit, acetone, hydrochloric acid, 洁厕灵"}
  invasive plant: {also: "invasive, invasive species, 入侵植物", has: "japanese knotweed, kudzu, english ivy, running bamboo, himalayan balsam, purple loosestrife, water hyacinth"}
  thorny plant: {also: "thorn, thorny, prickly, spiky plant, 带刺", has: "rose bush, climbing rose, 月季, cactus/cacti/仙人掌, holly, hawthorn, bramble, pyracantha, berberis/barberry, bougainvillea/三角梅"}
  lawn: {also: 草坪, has: "turf/草皮, ryegrass, fescue, grass seed"}
  toxic to pets:
    also: toxic to dogs, toxic to cats, poisonous to dogs, poisonous to cats, poisonous to pets, poisonous plant, toxic plant, 有毒植物, 对猫有毒, 对狗有毒
    has: foxglove/毛地黄, oleander/夹竹桃, yew, laburnum, monkshood, lily of the valley/铃兰, azalea/杜鹃花, rhododendron, sago palm, dieffenbachia, 滴水观音

  bird:
    has: >-
      heron, sparrow/麻雀, eagle/老鹰, hawk, falcon, owl/猫头鹰, swan, peacock/孔雀, flamingo/火烈鸟, penguin, seagull, raven, crow/乌鸦, magpie/喜鹊, hummingbird, kingfisher, pelican, puffin, stork, wren, aviary, 仙鹤, 燕子, 鸳鸯
  insect: {also: "creepy crawly, 虫子", has: "butterfly/蝴蝶, moth, bee/蜜蜂, wasp, ant/蚂蚁, ladybird/ladybug/瓢虫, dragonfly/蜻蜓, grasshopper, cockroach/蟑螂, caterpillar, mealworm, 蚕蛹, 蚂蚱"}
  animal: {has: "fox/狐狸, wolf/wolves, lion, tiger/老虎, elephant/大象, giraffe/长颈鹿, zebra, monkey/猴子, deer, camel/骆驼, dolphin/海豚, whale, otter, koala, kangaroo"}
  gemstone: {also: "precious stone, jewel, 宝石", has: "diamond/钻石/钻戒, sapphire/蓝宝石, ruby ring/红宝石, emerald/祖母绿, opal, topaz, garnet, amethyst, moissanite, tourmaline, tanzanite, 翡翠"}
  nickel: {also: 镍, has: "cupronickel, german silver"}
  glass: {also: "玻璃", is: material, has: "tempered glass, pyrex, glass-topped, 钢化"}
  carpet: {also: "carpeting, rug, 地毯", has: "kilim, shag pile, axminster, berber, broadloom"}
  synthetic: {has: "elastane/spandex/lycra/氨纶, microfibre/microfiber, 锦纶, 腈纶"}
  dry-clean: {also: "dry cleaning, dry clean only, 干洗"}
  machine-washable: {also: "machine wash, 可机洗, 能机洗", rules_out: "dry-clean, hand wash"}
  hand wash: {also: "handwash, 手洗"}
  oven: {also: "baking, 烤箱", has: "bake/baked, roast/roasted, preheat, gas mark, traybake, broil, 烘烤, 烘焙, 焗"}
  sweetener: {also: "artificial sweetener, 代糖, 甜味剂", has: "aspartame/阿斯巴甜, sucralose/三氯蔗糖, saccharin, splenda, acesulfame, erythritol/赤藓糖醇, diet coke, coke zero"}
  fizzy drink: {also: "soda pop, soft drink, carbonated, 碳酸饮料, 汽水", is: drink, has: "cola/coke/可乐, pepsi, sprite/雪碧, fanta/芬达, dr pepper, ginger ale, root beer, tonic water"}
  berry: {also: 浆果, is: fruit, has: "strawberry, raspberry, blueberry, blackberry, cranberry, blackcurrant, gooseberry"}
  stone fruit: {also: 核果, is: fruit, has: "peach, plum, apricot, cherry, nectarine"}
  brassica: {also: "cruciferous, 十字花科", is: vegetable, has: "broccoli, cauliflower, cabbage, kale, brussels sprout, bok choy/pak choi, kohlrabi"}
  drugs: {also: "recreational drug, illegal drug, drug use, narcotic, 毒品", has: "cannabis/marijuana/大麻, cocaine, heroin, mdma, lsd, meth, thc, ketamine"}
  steroid: {also: "corticosteroid, 激素, 类固醇", is: medication, has: "hydrocortisone/氢化可的松, prednisone/prednisolone/泼尼松, dexamethasone/地塞米松, betamethasone, mometasone/糠酸莫米松, fluticasone, 皮炎平"}
  surgery: {also: "surgical, 手术, 开刀", has: "arthroscopy, knee replacement, hip replacement, spinal fusion, laparoscopy, liposuction, 关节置换"}

  gadget:
    also: electronics, electronic device, electronic toy, 电子产品, 电子设备, 数码产品
    has: ipad, iphone, smartphone/手机, laptop/笔记本电脑, android tablet/平板, kindle, e-reader, smartwatch, earbuds/airpods/headphones/耳机, drone/无人机, games console/游戏机, nintendo, playstation, xbox, bluetooth speaker, 学习机
  screen time: {has: "smartphone, games console, nintendo, playstation, xbox, tv, disney+, movie night, 平板, 电视"}
  gambling: {also: "game of chance, games of chance", has: "loot box, gacha/抽卡, raffle, sweepstake, lotto, tombola, racecourse, prize draw, 押注, 下注"}
  microtransaction: {has: "premium currency, gem pack, coin pack, season pass, v-bucks, robux, 充值, 首充, 月卡"}
  advertising: {also: "ads, adverts, 广告植入", has: "banner ad, interstitial, rewarded video, ad-supported, sponsored post, admob, adsense, pre-roll, 开屏广告"}
  tracking: {also: "tracker, third-party analytics, telemetry, 埋点", has: "google analytics, gtag, mixpanel, hotjar, meta pixel/facebook pixel, tracking pixel, fingerprinting, 友盟"}
  cloud service: {has: "S3, ec2, Azure, gcp, google cloud, firebase, bigquery, dynamodb, cloudflare, supabase, 腾讯云, 华为云"}
  artificial intelligence: {also: "AI, generative ai, ai-generated, 人工智能", has: "chatgpt, midjourney, dall-e, stable diffusion, llm/大模型"}
  fossil fuel: {also: "oil company, oil stock, 化石燃料", has: "exxonmobil, conocophillips, petrochina, sinopec, gazprom, equinor, glencore, peabody, fracking, oil producer, 中国神华, 中海油"}
  equities: {has: "shares of, shares in, 百股, 蓝筹, 创业板, 科创板, 龙头股, 银行股"}
  cash: {also: 现金, has: "banknote, 纸币"}
  gift card: {also: "gift voucher, 礼品卡, 购物卡", has: "book token, store credit, e-gift"}

  calculus: {also: 微积分, has: "take the derivative, derivative of, differentiate, integral of, antiderivative, chain rule, 求导, 导数, 定积分"}
  algebra: {also: "equation, 方程, 代数", has: "solve for x, let x, quadratic, 未知数, 设 x"}
  meeting: {also: "会议, 开会", has: "standup/stand-up meeting, one-on-one, retro, kickoff, all-hands, design review, sprint review, zoom call, video call, 例会, 周会, 评审会, 站会"}

  jumping: {also: "跳跃, 蹦跳", has: "burpee/波比跳, jumping jack/开合跳, box jump, squat jump, jump squat, skipping rope/jump rope/跳绳, plyometrics, star jump, tuck jump"}
  wrist strain: {also: "load the wrists, weight on the wrists, weight on my wrists, pressure on my wrists, 手腕受力", has: "push-up/push-ups/pushup/press-up/press-ups/俯卧撑, high plank, handstand/倒立, burpee, downward dog/下犬式, mountain climber"}
  overhead lifting: {also: "overhead exercise, overhead movement, lift overhead, 过头举", has: "overhead press, shoulder press/推举, military press, pull-up/pull-ups/引体向上, push press"}
  nsaid: {also: "anti-inflammatory, anti-inflammatories, 消炎止痛药"}
  internet access: {also: "need the internet, need internet, internet connection, 上网", has: "youtube, kahoot, google docs, netflix, spotify, livestream, website, web app"}
  offline: {also: "work offline, 离线", rules_out: "internet access, cloud service"}
  demolition: {also: "structural change, structural work, knock down walls, move walls, 拆改, 拆墙, 动墙, 砸墙, 改结构", has: "knock through, knock down the wall, remove the wall, take out the wall, 砸掉, 敲掉, 打通, 拆掉隔墙"}
  edible gift: {also: "food gift, edible, 送吃的, 送食品", has: "hamper, box of chocolates, 月饼, 糕点, 零食, 坚果礼盒, 果篮"}
  yellow: {has: "sunflower/向日葵, daffodil, buttercup, mustard yellow, ochre, 鹅黄, 姜黄色, 明黄, 柠檬黄"}
  england: {has: "Newcastle, Carlisle, Durham, Leeds, Sheffield, Nottingham, Brighton, Cornwall, Devon, Yorkshire, lake district, Northumberland, Cumbria, Cotswolds, Stonehenge"}
  car rental: {also: "rent a car, renting a car, hire a car, hiring a car, rental car, hire car, car hire, 租车", is: driving, has: "Hertz, Avis, europcar, sixt, zipcar, turo, 神州租车, 一嗨"}

unrelated: champagne flute, drum roll, washing machine drum, glue gun, spray gun, massage gun, staple gun, bath bomb, asparagus spear, blade of grass, tiger prawn, tiger bread, night owl, spelling bee, monkey bread, zebra crossing, red carpet, 平板支撑, 平板车, 手机号, 玻璃杯, 电视柜, 电视墙, tv stand, tv unit
