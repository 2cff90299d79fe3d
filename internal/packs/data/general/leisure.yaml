knowledge:
  music:
    broad: true
    also: song, album, playlist, band, artist, 音乐, 歌曲, 歌
  music genre: {choice: true, is: music}
  jazz: {also: 爵士, is: music genre, has: "bebop, big band, miles davis, coltrane, ella fitzgerald, duke ellington, louis armstrong"}
  classical music: {also: "classical, 古典乐, 古典音乐", is: music genre, has: "symphony/交响乐, concerto/协奏曲, sonata, opera/歌剧, orchestral, string quartet, mozart/莫扎特, beethoven/贝多芬, bach/巴赫, chopin/肖邦, tchaikovsky, debussy"}
  rock music: {also: "rock and roll, classic rock, rock band, 摇滚", is: music genre, has: "punk/朋克, grunge, hard rock, beatles, rolling stones, Nirvana, pink floyd"}
  heavy metal: {also: "metal music, metal band, 重金属", is: rock music, has: "death metal, thrash, metalcore, metallica, iron maiden, black sabbath, slipknot"}
  hip-hop: {also: "rap, rapper, hiphop, 说唱, 嘻哈", is: music genre, has: "eminem, Drake, kendrick lamar, jay-z, kanye"}
  pop music: {also: "pop song, pop hit, top 40, 流行歌, 流行音乐", is: music genre, has: "k-pop, taylor swift, ed sheeran, ariana grande, beyonce, dua lipa"}
  country music: {also: "country song, 乡村音乐", is: music genre, has: "bluegrass, honky-tonk, dolly parton, johnny cash"}
  electronic music: {also: "edm, electronic dance, electronica, 电音, 电子乐", is: music genre, has: "techno, house music, trance, dubstep, drum and bass, synthwave"}
  folk music: {also: 民谣, is: music genre}
  blues: {also: 蓝调, is: music genre}
  reggae: {is: music genre, has: "ska, bob marley"}
  instrumental: {also: 纯音乐, rules_out: vocals}
  vocals: {also: "lyrics, vocalist, singer, 歌词, 人声"}

  film: {broad: true, also: "movie, cinema, tv show, television show, series, show, 电影, 电视剧, 节目, 剧集"}
  book: {broad: true, also: "novel, literature, story, 书籍, 小说"}
  genre: {choice: true, broad: true, also: "题材, 类型"}
  horror:
    also: scary, frightening, terrifying, creepy, spooky, 恐怖, 惊悚, 吓人
    is: genre
    has: slasher, zombie/丧尸/僵尸, haunted/haunting/鬼屋, ghost story/鬼片, demonic, exorcist, stephen king, lovecraft, jump scare
  comedy: {also: "comedic, 喜剧, 搞笑", is: genre, has: "sitcom, stand-up/脱口秀, rom-com, slapstick, parody, laugh track, 相声, 小品"}
  romance: {also: "romantic, love story, 爱情, 言情", is: genre, has: "rom-com, love triangle, dating show, 偶像剧"}
  science fiction: {also: "sci-fi, scifi, 科幻", is: genre, has: "cyberpunk, space opera, time travel, dystopian, aliens, star wars, star trek, asimov, 三体"}
  fantasy: {also: "奇幻, 玄幻, 魔幻", is: genre, has: "wizard, dragon, sorcery, elves, tolkien, lord of the rings, harry potter/哈利波特, game of thrones, 仙侠"}
  crime fiction: {also: "crime drama, crime, thriller, 悬疑, 犯罪, 推理", is: genre, has: "detective/侦探, whodunit, murder mystery, true crime, serial killer, police procedural, heist, mafia, noir"}
  superhero: {also: 超级英雄, is: genre, has: "Marvel/漫威, avengers, batman, superman, spider-man"}
  documentary: {also: "docuseries, 纪录片", is: "genre, non-fiction"}
  reality tv: {also: "reality show, reality television, reality series, reality competition, unscripted, 真人秀, 综艺", is: genre, has: "dating show, talent show, love island, big brother, kardashians, the bachelor"}
  animation: {also: "animated, cartoon, 动画, 动漫", has: "anime, pixar, ghibli, simpsons"}
  musical theatre: {also: "musical theater, broadway, 音乐剧", is: genre}
  period drama: {also: "historical drama, historical fiction, costume drama, period piece, 古装剧, 历史剧", is: genre}
  non-fiction: {also: "nonfiction, 非虚构", has: "biography/传记, memoir/回忆录, autobiography, self-help", rules_out: fiction}
  fiction: {also: "fictional, 虚构", has: "science fiction, fantasy"}
  violence: {also: "violent, 暴力, 血腥", has: "gore/gory, bloody, brutal, massacre, torture, murder, gunfight, combat, slasher, shooter"}
  subtitles: {also: "subtitled, foreign-language, 字幕"}
  mainstream: {also: "chart-topping, bestselling, best-selling, bestseller, blockbuster, 主流, 畅销"}
  indie: {also: "obscure, lesser-known, niche, 小众", rules_out: mainstream}

  game: {broad: true, also: "gaming, 游戏"}
  video game: {also: "videogame, 电子游戏, 电玩", is: game, has: "playstation, xbox, nintendo, esports, platformer, roguelike"}
  shooter: {also: "fps, first-person shooter, shooting game, 射击游戏", is: video game, has: "call of duty, counter-strike, valorant, overwatch, battle royale"}
  role-playing game: {also: "rpg, role-playing, jrpg, 角色扮演", is: game, has: "mmorpg, skyrim, dungeons and dragons"}
  board game: {also: "tabletop, 桌游", is: game, has: "chess/象棋, scrabble, Monopoly, 围棋, 麻将"}
  card game: {also: "纸牌, 卡牌", is: game, has: "poker/扑克, uno, solitaire, deck-building, hearthstone"}
  multiplayer: {also: "多人, 联机", has: "co-op, pvp, mmo, mmorpg, battle royale, moba"}
  single-player: {also: 单机, rules_out: multiplayer}
  microtransaction: {also: "in-app purchase, in-game purchase, pay-to-win, 内购, 氪金", has: "loot box, gacha, battle pass"}

  sport: {also: "sporting, 体育, 体育运动", has: "golf/高尔夫, athletics, gymnastics, archery, fencing"}
  exercise: {broad: true, also: "workout, fitness, training, 锻炼, 健身, 运动, 训练"}
  team sport:
    also: 团队运动, 球类
    is: sport
    has: football/soccer/足球, basketball/nba/篮球, baseball/mlb/棒球, volleyball/排球, rugby/橄榄球, hockey/nhl/冰球, cricket, handball, lacrosse, softball, nfl, premier league, fifa
  racket sport: {also: racquet sport, is: sport, has: "tennis/网球, badminton/羽毛球, table tennis/乒乓球, pickleball, padel"}
  contact sport: {also: "full-contact, 对抗性运动", is: sport, has: "rugby, american football, nfl, ice hockey, lacrosse"}
  combat sport: {also: "martial art, fighting sport, 格斗, 搏击", is: "contact sport, violence", has: "boxing/拳击, kickboxing, mma/ufc, wrestling/wwe/摔跤, judo/柔道, karate, taekwondo/跆拳道, jiu-jitsu, muay thai, sparring"}
  motorsport: {also: "motor racing, car racing, auto racing, 赛车", is: sport, has: "formula 1/formula one/f1, nascar, motogp, grand prix, karting"}
  winter sport: {also: "snow sport, 冰雪运动", is: "sport, outdoor", has: "skiing/ski/滑雪, snowboarding/snowboard, ice skating/滑冰, sledding"}
  water sport:
    also: water activity, water-based activity, water-based, 水上运动, 水上项目, 玩水
    is: sport
    has: >-
      swimming/swim/游泳, surfing/surf/冲浪, snorkeling/snorkelling/snorkel/浮潜, scuba/diving/潜水, kayaking/kayak/皮划艇, canoeing/canoe, rafting/漂流, paddleboarding/paddleboard,
      sailing, jet ski, water skiing, windsurfing, water aerobics, water polo
  extreme sport:
    also: adventure sport, adrenaline, thrill-seeking, high-risk, 极限运动
    is: sport
    has: skydiving/跳伞, bungee/蹦极, paragliding/滑翔伞, base jumping, rock climbing/攀岩, rafting, zip line/zipline/ziplining/zip-lining, canyoning, hang gliding
  heights:
    also: high places, 高空
    has: >-
      skydiving, bungee, paragliding, zip line, rock climbing, hang gliding, hot air balloon/热气球, observation deck/观景台, cable car/缆车/索道, ferris wheel/摩天轮, skywalk/玻璃栈道,
      suspension bridge, helicopter, parasailing, rooftop, cliff
  high-impact:
    also: 高冲击, 剧烈运动
    is: exercise
    has: running/jogging/jog/跑步/慢跑, sprint, marathon/马拉松, jumping/jump/跳跃, burpee/波比跳, plyometric, jump rope/skipping rope/跳绳, jumping jack/开合跳, box jump
  high-intensity: {also: "intense, strenuous, vigorous, 高强度", is: exercise, has: "hiit, crossfit, tabata, boot camp/bootcamp, sprint, burpee"}
  low-impact: {also: "gentle, low-intensity, 低强度", rules_out: "high-impact, high-intensity"}
  cardio: {also: "aerobic, cardiovascular exercise, 有氧", is: exercise, has: "running, treadmill/跑步机, elliptical/椭圆机, spin class/动感单车, rowing machine, zumba, jump rope"}
  weightlifting:
    also: weight lifting, weight training, weights, lifting weights, strength training, resistance training, 举重, 力量训练, 撸铁
    is: exercise
    has: barbell/杠铃, dumbbell/哑铃, kettlebell/壶铃, deadlift/硬拉, bench press/卧推, powerlifting, overhead press, leg press
  gym: {also: "fitness center, fitness centre, health club, 健身房", has: "crossfit, leg press"}
  yoga: {also: 瑜伽, is: exercise, has: "vinyasa, hatha, ashtanga, bikram, sun salutation, asana"}
  dance: {also: "dancing, 跳舞, 舞蹈", has: "zumba, ballet/芭蕾, tango, ballroom, barre"}
  meditation: {also: "mindfulness, meditate, 冥想", has: "breathwork, body scan"}
  hiking: {also: "hike, trek, trekking, 徒步, 爬山, 登山", is: outdoor, has: "backpacking, mountaineering"}
  outdoor: {also: "outdoors, open-air, al fresco, 户外, 室外, 露天", has: "picnic/野餐, camping, beach/海滩/沙滩, trail, safari", rules_out: indoor}
  indoor: {also: "indoors, 室内", rules_out: outdoor}

  medication:
    also: medicine, drug, pharmaceutical, pill, prescription, over-the-counter, 药, 药物, 吃药
    has: paracetamol/acetaminophen/tylenol/对乙酰氨基酚, antihistamine, antidepressant, steroid/激素, statin, sleeping pill/安眠药, painkiller/止痛药
  nsaid: {also: "anti-inflammatory drug, 非甾体", is: medication, has: "ibuprofen/advil/nurofen/布洛芬, aspirin/阿司匹林, naproxen/aleve, diclofenac/voltaren/双氯芬酸, celecoxib"}
  antibiotic: {also: "抗生素, 消炎药", is: medication, has: "azithromycin/阿奇霉素, doxycycline, cephalosporin/头孢"}
  penicillin: {also: 青霉素, is: antibiotic, has: "amoxicillin/阿莫西林, ampicillin/氨苄西林, augmentin/co-amoxiclav, flucloxacillin"}
  opioid: {also: opiate, is: medication, has: "codeine, morphine/吗啡, tramadol, oxycodone, fentanyl"}
  supplement: {also: "保健品, 补剂", has: "multivitamin, melatonin/褪黑素, creatine/肌酸, protein powder/蛋白粉, fish oil/鱼油, probiotic"}
  alternative medicine: {also: "alternative therapy, holistic, 替代疗法", has: "acupuncture/针灸, homeopathy/homeopathic, reiki, ayurveda/ayurvedic, chiropractic, herbal remedy, cupping/拔罐, 中药"}
  needle: {also: "injection, 打针", has: "acupuncture, botox, microneedling"}
  fasting: {also: "断食, 节食", has: "juice cleanse, skipping meals"}

  animal: {also: "wildlife, 动物", has: "horse/骑马, elephant/大象, dolphin/海豚, monkey/猴子, camel/骆驼"}
  pet: {broad: true, also: 宠物}
  dog: {also: "puppy, canine, 狗, 犬", is: "animal, pet, furry animal", has: "labrador/拉布拉多, retriever/金毛, poodle/贵宾犬/泰迪, beagle, terrier, bulldog, husky/哈士奇, german shepherd, collie, spaniel, corgi/柯基, dachshund, chihuahua, pug"}
  cat: {also: "kitten, feline, 猫", is: "animal, pet, furry animal", has: "siamese, maine coon, ragdoll/布偶, tabby, british shorthair/英短"}
  furry animal: {also: furry, has: "rabbit/bunny/兔子, ferret"}
  rodent: {also: 啮齿, is: "animal, pet, furry animal", has: "hamster/仓鼠, gerbil, rat, mice, guinea pig/豚鼠, chinchilla/龙猫"}
  bird: {also: 鸟, is: "animal, pet", has: "parrot/鹦鹉, budgie/parakeet, cockatiel, canary, finch, macaw"}
  reptile: {also: 爬行动物, is: "animal, pet", has: "snake/蛇, lizard/蜥蜴, gecko, iguana, turtle/tortoise/乌龟, bearded dragon, chameleon"}
  insect: {also: 昆虫, is: animal, has: "spider/蜘蛛, tarantula, beetle, scorpion"}
  captive animal: {also: "animals in captivity, animal captivity, animal show, animal exploitation, 动物表演", has: "aquarium/水族馆/海洋馆, circus/马戏, seaworld, dolphin show, elephant ride"}

  learning: {broad: true, also: "studying, study, education, course, class, lesson, resource, 学习, 课程"}
  online: {also: "virtual, web-based, e-learning, internet-based, 线上, 在线, 网课", has: "webinar, mooc, coursera, udemy, edx, khan academy, duolingo, Zoom, youtube, livestream", rules_out: in-person}
  in-person: {also: "face-to-face, on-campus, in-office, 线下, 面对面, 坐班", has: classroom, rules_out: "online, remote work"}
  remote work: {also: "work from home, working from home, fully remote, remotely, 远程办公, 居家办公", rules_out: in-person}
  video: {also: "video-based, 视频", has: "youtube, ted talk, screencast, vlog"}
  audio: {also: "audio-based, auditory, 音频", has: "podcast/播客, audiobook/有声书"}
  digital: {also: "screen-based, 电子版", has: "e-book/ebook/电子书, kindle, app, pdf, website"}
  on paper: {also: "physical book, printed book, paperback, hardcover, hard copy, 纸质", rules_out: digital}
  group activity:
    also: group, group-based, group work, group setting, collaborative, 集体, 小组, 团体
    has: study group, group class, group project, group tour/跟团/旅行团, meetup, teamwork, book club, team sport
  solo: {also: "alone, solitary, on my own, by myself, independently, self-paced, one-on-one, 独自, 一对一", rules_out: group activity}
  memorisation: {also: "memorization, memorize, memorise, rote, 死记硬背", has: "flashcard, anki, spaced repetition, mnemonic"}
  gamified: {also: "gamification, game-based, game-like", has: "leaderboard, duolingo, kahoot"}
  examination: {also: "exam, 考试", has: "quiz/quizzes/测验, practice test, timed test"}

  noisy: {also: "loud, noise, rowdy, raucous, 吵, 吵闹, 嘈杂, 噪音", has: "nightclub/夜店, karaoke/ktv, lively"}
  crowded: {also: "crowd, touristy, bustling, overcrowded, 拥挤, 人多, 热闹", has: "tourist trap, rush hour, festival, 网红"}
  quiet: {also: "peaceful, tranquil, serene, calm, secluded, 安静, 清静, 清净", rules_out: "noisy, crowded"}
  nightlife: {also: "partying, clubbing, 夜生活", has: "nightclub, pub crawl/bar crawl, cocktail bar/酒吧, rave"}
  stairs: {also: "staircase, 楼梯, 台阶, 爬楼", has: "steep steps, flight of stairs"}
  step-free: {also: "wheelchair, wheelchair accessible, 轮椅, 无障碍", rules_out: stairs}
  weekend: {also: "周末, 双休日", has: "saturday/周六/星期六/礼拜六, sunday/周日/星期天/星期日/周天"}
  weekday: {also: 工作日, rules_out: weekend, has: "monday/周一/星期一, tuesday/周二/星期二, wednesday/周三/星期三, thursday/周四/星期四, friday/周五/星期五"}
  phone call: {also: "calling, 打电话, 电话", has: "give them a call, voicemail, cold call"}
  politics: {also: "political, 政治", has: "election/选举, democrat, republican, parliament, senator"}
  religion: {also: "religious, 宗教", has: "prayer/祈祷, bible/圣经, scripture, hymn, sermon, psalm, priest, quran"}

  causal claim:
    also: causal, causality, causation, causal language, cause and effect, 因果, 因果关系
    has: causes/caused/causing, leads to/led to/lead to, results in/resulted in, is responsible for, brings about, 导致, 造成, 引起, 致使
  promise: {also: "guarantee, guaranteed, 承诺, 保证, 打包票", has: "risk-free, rest assured, will definitely, 稳赚, 包过, 保本"}
  apology: {also: "apologise, apologize, apologising, apologizing, 道歉", has: "sorry, my bad, forgive me, 抱歉, 对不起, 不好意思"}
  profanity: {also: "swearing, swear, swear word, cursing, curse word, foul language, 脏话, 粗口", has: "fuck/fucking, shit, damn, bullshit, crap, asshole, bastard, 他妈的, 卧槽, 傻逼"}
  flattery: {also: "flatter, sycophancy, sycophantic, 拍马屁, 奉承", has: "great question, excellent question, absolutely right, brilliant idea, 好问题"}
  superlative: {also: "绝对化用语, 极限词", has: "the best, the greatest, world-class, unbeatable, number one, 最佳, 顶级, 第一品牌"}

unrelated: >-
  running late, running time, running water, up and running, running out, jump in, jump to, dragon fruit, snake plant, spider plant, cat 5, 熊猫, 猫眼, 天猫, 山药, 芍药, 鸟巢, 鸟瞰, 蛇口, 狗不理, 电话号码, 歌剧院
