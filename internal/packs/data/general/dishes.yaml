# What dishes usually contain. A long name hides the names inside it, so each lists all that matters.
made_of:
  pork: >-
    pulled pork, cochinita, cochinillo, lechon, cassoulet, choucroute, schweinshaxe, feijoada, bangers and mash, pigs in blankets, rillettes, samgyeopsal, bossam, bun cha, sisig, saltimbocca, fabada, cocido,
    梅菜扣肉, 把子肉, 粉蒸肉, 过油肉, 农家小炒, 蒜泥白肉, 咕噜肉, 糖醋里脊, 酱骨, 大骨汤, 筒骨, 猪扒, 猪排, 大排, 脆皮烧肉, 烧腊, 腌笃鲜, 杀猪菜, 酿豆腐, 四喜丸子, 肉骨茶, 蚂蚁上树, 炒肝, 溜肉段, 小酥肉, 酥肉
  pork, spicy: 回锅肉, 小炒肉, 鱼香肉丝, 水煮肉片, 辣椒炒肉, nduja, kimchi jjigae
  pork, gluten: >-
    sausage roll, toad in the hole, pork pie, gyoza, xiaolongbao/xiao long bao/soup dumpling/小笼包/小笼, wonton/云吞, siu mai/shumai, potsticker/锅贴, banh mi, tonkatsu, tonkotsu, blt,
    肉夹馍, 生煎, 灌汤包, 炸酱面, 叉烧包, 抄手, 鲜肉月饼, 大肉面
  pork, gluten, cheese: croque monsieur, croque madame, cubano/cuban sandwich, cordon bleu, flammkuchen/tarte flambee, hawaiian pizza, calzone
  pork, gluten, cheese, egg: carbonara, quiche lorraine
  pork, egg: full english/english breakfast/fry-up, scotch egg, cobb salad, 木须肉, 木樨肉, 皮蛋瘦肉粥, 扬州炒饭
  pork, egg, gluten, butter: eggs benedict
  pork, cheese, potato: tartiflette
  pork, fried, sugar: 锅包肉, 咕咾肉, 糖醋排骨
  pork, offal: 卤煮, 九转大肠, 猪血, 猪脑, 脑花, 猪心, 猪腰, 粉肠, 肚条, andouillette, morcilla, boudin noir, chitterlings
  meat, soy, spicy: mapo tofu/麻婆豆腐
  meat, gluten, spicy, sesame, peanut: dan dan noodles/担担面
  meat: mixed grill, kofta/kofte, doner, souvlaki, terrine, meat pie, churrasco, asado, gravy, confit, hotdog, frankfurter, wurst, currywurst, sloppy joe, 烤串, 肉串, 肉饼, 肉包, 肉酱, 肉松, 肉燥, 火腿肠, 烤肠, 田鸡, 牛蛙
  beef: >-
    chateaubriand, entrecote, tournedos, pot roast, prime rib, corned beef, cottage pie, picanha, porterhouse, tomahawk, tafelspitz, sauerbraten, bistecca, tagliata, ropa vieja, barbacoa, galbi, gyudon, sukiyaki/寿喜烧, pho bo, bavette, vitello,
    牛扒, 牛仔骨, 牛骨, 牛丸, 牛展, 牛舌, 吊龙, 干炒牛河, 牛杂汤
  beef, spicy: chili con carne/chilli con carne, rendang, 水煮牛肉, 夫妻肺片
  beef, dairy: stroganoff
  beef, gluten: beef wellington, cornish pasty, hamburger, big mac, whopper, 兰州拉面, 牛肉面
  beef, gluten, cheese: cheeseburger, cheesesteak, reuben, lasagna
  beef, wine: bourguignon
  beef, raw food: steak tartare
  beef, offal: 爆肚, 黄喉, 牛肚, 千层肚
  lamb: mechoui, kleftiko, hogget, lancashire hotpot, irish stew, mansaf, 手抓肉, 手把肉, 羊汤, 羊腩, 羔羊, 羊蹄, 羊肉串
  lamb, gluten: 泡馍, 烤包子
  chicken: nugget, drumstick, shish taouk, oyakodon, poussin, capon, 白切鸡, 叫花鸡, 三杯鸡, 盐焗鸡, 黄焖鸡, 鸡翅, 鸡排, 鸡精
  chicken, dairy: butter chicken, tikka masala, chicken kiev, tandoori chicken
  chicken, spicy: 辣子鸡, 大盘鸡, 钵钵鸡, 椒麻鸡, 鸡公煲, buffalo wing
  chicken, spicy, peanut: 宫保鸡丁, 口水鸡, kung pao chicken
  duck: magret, peking duck/北京烤鸭, 烤鸭, 盐水鸭, 老鸭汤
  dairy, nut: korma, kulfi, pesto, baklava, nutella
  fish: >-
    turbot, dover sole, lemon sole, dorade, dorada, john dory, whitebait, sprat, perch, barramundi, grouper, yellowtail/hamachi, gravlax, boquerones, bacalao, brandade, taramasalata, bottarga, katsuobushi, surimi, arctic char, sturgeon, flounder,
    whiting, red mullet, kingfish, fishcake, fish finger, ikura, tobiko, 石斑, 多宝鱼, 鲫鱼, 鳜鱼, 桂鱼, 鲍汁, 泥鳅, 河豚, 鳗, 鱼丸, 鱼翅, 花胶, 木鱼花
  fish, egg: kedgeree, nicoise
  fish, egg, cheese, gluten: caesar salad/凯撒沙拉, caesar dressing
  fish, gluten, fried: fish and chips
  fish, spicy: 水煮鱼, 酸菜鱼, 剁椒鱼头, 沸腾鱼
  fish, raw food: omakase, chirashi, sashimi, nigiri, crudo, 鱼生
  shellfish: >-
    pulpo, polpo, razor clam, conch, periwinkle, escargot, krill, percebes, chipirones, cozze, gamberi, camarones, mariscos, marisco, fruits de mer, coquilles, ebi, xo sauce/xo酱, belacan, har gow/虾饺, thermidor, etouffee,
    大闸蟹, 蟹黄, 蟹粉, 皮皮虾, 虾皮, 虾滑, 象拔蚌, 北极贝, 蛤, 田螺, 螺蛳, 花螺, 八爪鱼, 乌贼, 海虹, 淡菜, 蚵仔
  shellfish, dairy: clam chowder, bisque
  shellfish, spicy: tom yum/冬阴功, laksa/叻沙, 螺蛳粉, 香辣蟹, 麻小
  shellfish, meat: jambalaya, gumbo, surf and turf
  shellfish, gluten, egg: takoyaki, lobster roll
  shellfish, alcohol, raw food: 醉虾, 醉蟹, 呛虾
  seafood: fritto misto, cataplana, zarzuela, fideua, caldeirada, chowder, 海味粥, 艇仔粥, 海肠
  peanut, egg, fish: pad thai
  peanut, fish, spicy: som tam/green papaya salad, massaman
  peanut: snickers, reeses, pb&j, monkey nut, arachis, kare kare, 花生米, 花生酱, 花生油, 士力架, 老醋花生
  nut: >-
    gianduja, dukkah, muhammara, waldorf, turron, orgeat, frangelico, ferrero rocher, trail mix, ajo blanco, filbert, chestnut/板栗/栗子, 琥珀桃仁, 桃仁, 扁桃仁, 榛果, 榛仁, 切糕, 牛轧糖, 费列罗, 雪花酥
  nut, egg, sugar: amaretti, macaron, dacquoise, nougat
  nut, gluten, egg, butter, sugar: bakewell, financier cake, linzer, biscotti, cantucci, galette des rois, paris-brest
  sesame: baba ganoush/baba ghanoush, gomashio, halwa, tahina, 麻团, 麻球, 麻糬
  sesame, gluten: simit, 热干面, 麻酱面
  soy, gluten: teriyaki/照烧, hoisin, yakisoba, chow mein, lo mein
  soy: tamari, ponzu, yuba, agedashi, doubanjiang/豆瓣酱, 豆花, 豆腐脑, 腐乳, 豆豉, 千张, 香干, 素鸡, 油豆皮, 纳豆, 豆芽
  egg: >-
    tortilla espanola/spanish tortilla, huevos, tamago/tamagoyaki, chawanmushi, egg-fried rice, tartare sauce/tartar sauce, coleslaw, yolk, albumen, 蛋黄, 蛋清, 蛋花, 蛋羹, 荷包蛋, 茶叶蛋, 滑蛋, 蛋炒饭, 沙拉酱, 玉子烧
  egg, butter: hollandaise, bearnaise
  egg, dairy, sugar: creme brulee, creme caramel, flan, eton mess, pavlova, mousse/慕斯, eggnog, lemon curd, semifreddo, custard, 布丁, 双皮奶
  egg, dairy, gluten: french toast, quiche, pancake, waffle/华夫饼, crepe/可丽饼, brioche, yorkshire pudding, souffle/舒芙蕾
  egg, gluten: challah, okonomiyaki, egg noodle, 煎饼果子, 鸡蛋灌饼, 蛋饼, 蛋卷
  egg, dairy, gluten, sugar: >-
    cake, brownie, cupcake, muffin, eclair, profiterole, madeleine, trifle, pastel de nata/pasteis de nata, sachertorte, gateau, torte, clafoutis, panettone, sticky toffee pudding, victoria sponge, mille-feuille,
    蛋糕, 蛋挞, 泡芙, 蛋黄酥, 班戟
  dairy, gluten, sugar: crumble, cobbler, shortbread, scone, banoffee, strudel, tarte tatin, cannoli, danish pastry, pain au chocolat, cinnamon roll/cinnamon bun, cookie, cheesecake, 曲奇, 菠萝包, 奶黄包
  dairy, gluten: croissant/可颂/牛角包, naan, garlic bread, puff pastry
  cheese, gluten: mac and cheese/mac n cheese/macaroni cheese, cacio e pepe, margherita, grilled cheese, rarebit, spanakopita, khachapuri, pizza, quesadilla, cannelloni
  cheese: >-
    caprese, greek salad, nachos, poutine, saganaki, aligot, emmental, comte, provolone, grana padano, taleggio, fontina, reblochon, chevre, cotija, stracciatella, blue cheese, cream cheese, cottage cheese, 乳酪, 干酪, 焗饭, 奶盖
  dairy: dauphinoise, labneh, quark, skyr, clotted cream, buttercream, buttery, buttered, mocha, cortado, macchiato, hot chocolate, milk chocolate, white chocolate, sundae, frappe, 牛乳, 厚乳, 鲜乳, 奶粉, 淡奶, 酥油, 姜撞奶, 圣代, 雪糕, 卡布奇诺
  dairy, tea: 奶绿, 奶茶, chai latte, bubble tea, 酥油茶
  dairy, alcohol: baileys, irish coffee, white russian
  gelatin, sugar: marshmallow/棉花糖, gummy/gummy bear/gummies, jell-o/jello, haribo, wine gum, panna cotta, 软糖, qq糖
  pork, gelatin: 皮冻
  gluten: >-
    flatbread, focaccia, ciabatta, panini, toastie, crumpet, cracker, crostini, tart, tabbouleh, freekeh, durum, malt, matzo, chapati, roti, paratha, samosa, empanada, pierogi, bao, soba, spring roll/春卷, filo/phyllo, burrito, biscuit, batter, roux, schnitzel,
    pappardelle, fusilli, bucatini, orecchiette, farfalle, spaetzle, croquette/croqueta, arancini,
    拌面, 汤面, 凉面, 冷面, 烩面, 焖面, 捞面, 挂面, 板面, 面片, 面线, 阳春面, 臊子面, 打卤面, 葱油面, 拉条子, 疙瘩汤, 凉皮, 烤麸, 馕, 大饼, 烙饼, 葱油饼, 手抓饼, 馅饼, 煎饺, 蒸饺, 烧麦, 烧卖, 麻花, 锅盔, 乌冬, 全麦, 三明治, 馍
  gluten, spicy: 油泼面, 重庆小面, arrabbiata
  gluten, sugar: 豆沙包, 月饼, 桃酥, 沙琪玛, 甜甜圈, churro, doughnut
  sugar: >-
    toffee, jam, marmalade, sorbet, lollipop, fanta, Sprite, pepsi, lemonade, icing, candyfloss/cotton candy, nutella, honey, meringue, halva, turkish delight, mochi, sweetened, condensed milk,
    八宝饭, 八宝粥, 汤圆, 糖水, 蜜饯, 果脯, 糖葫芦, 牛轧糖, 糖醋里脊, 杨枝甘露, 雪碧, 芬达, 果酱, 豆沙, 蜜汁, 全糖
  spicy: >-
    jalfrezi, madras curry, phaal, green curry, red curry, larb, tteokbokki, buldak, diavola, nashville hot, ghost pepper, serrano pepper, gochugaru, berbere, szechuan/szechwan, mala, horseradish,
    香锅, 冒菜, 麻辣烫, 串串, 干锅, 红锅, 牛油锅, 九宫格, 藤椒, 花椒, 尖椒, 朝天椒, 老干妈, 油泼, 芥末, 辣子, 辣条
  fried: fries, onion ring, pakora, bhaji, katsu, schnitzel, samosa, falafel, spring roll, arancini, hash brown, 天妇罗, 炸鸡, 薯条, 薯片, 麻花, 小酥肉, 干炸
  salty: salted, miso, kimchi, crisps, prosciutto, salt cod, 榨菜, 咸鱼, 腌菜, 酱菜, 泡菜, 腐乳, 咸蛋, 梅干菜, 腊肠, 火腿, 重口味
  garlic: gazpacho, chimichurri, al ajillo, aglio, aioli, tzatziki, pesto, garlic bread, 蒜蓉, 蒜泥, 蒜苔, 蒜泥白肉
  onion: sofrito, guacamole, onion ring
  scallion: 葱油, 葱爆, 葱油饼, 葱油面
  tomato: arrabbiata, marinara, puttanesca, amatriciana, ratatouille, pizza, gazpacho, passata, ketchup, pomodoro, shakshuka, caprese, bruschetta, pico de gallo, margherita, bolognese
  mushroom: truffle oil, duxelles, funghi, cremini, maitake, 口蘑, 茶树菇, 菌子, 松露, 竹荪
  coriander: pico de gallo
  chicken, fried: 炸鸡
  fish, salty: 咸鱼, salt cod
  egg, salty: 咸蛋
  chocolate: hot chocolate, milk chocolate, white chocolate, sachertorte, gianduja
  rice: 皮蛋瘦肉粥, 扬州炒饭, 蛋炒饭, 八宝粥, 八宝饭, egg-fried rice, arancini, kedgeree, jambalaya
  offal: 炒肝, 牛杂汤
  potato: bangers and mash, cottage pie, mash, patatas, rosti, aloo, gnocchi, hash brown, fries, dauphinoise, 地三鲜, 薯片

knowledge:
  seafood: {also: "from the sea, out of the sea, sea creature, 海里的, 河鲜"}
  red meat: {also: 牛羊肉}
  allium: {also: "葱姜蒜, 五辛"}
  gluten: {also: "glutenous, 面制品"}
  spicy: {also: "hot food, 辣的, 辛辣刺激"}
  fried: {also: "greasy, 煎炸, 油腻"}
  sugar: {also: "sweet things, sweet stuff, 甜的, 含糖, 高糖"}
  raw food: {also: "raw meat, 生的, 生肉", has: "raw oyster, raw egg, unpasteurised/unpasteurized, 溏心"}
  shellfish: {has: raw oyster}
  egg: {has: "raw egg, 溏心"}
  alcohol:
    also: drinking alcohol, hard liquor, 喝酒, 饮酒
    has: >-
      scotch, single malt, absinthe, ouzo, raki, pisco, schnapps, mead, pastis, cointreau, grand marnier, armagnac, pimms, bucks fizz, bellini, bloody mary, caipirinha, pina colada, mai tai, moscow mule, cosmopolitan cocktail, highball, g&t,
      hot toddy, kir royale, aperitif, aperitivo, digestif, nightcap, pint, open bar, happy hour, pub crawl, bar crawl, shochu, umeshu, makgeolli, hard seltzer, jack daniels,
      汾酒, 剑南春, 泸州老窖, 江小白, 女儿红, 酒酿, 微醺, 小酌, 长岛冰茶, 莫吉托, 金汤力
  wine:
    has: >-
      bordeaux, glass of burgundy, sancerre, rosé wine, vinho verde, tempranillo, zinfandel, grenache, sangiovese, albarino, moscato, lambrusco, montepulciano, brunello, amarone, gewurztraminer, muscadet, sauternes, cremant, madeira wine, tawny port,
      house red, house white, glass of red, glass of white, bottle of red, bottle of white, bubbly, vineyard, sommelier, gluhwein, 干白, 酒庄, 赤霞珠, 霞多丽, 拉菲
  beer: {has: "taproom, brewpub, microbrewery, heineken, budweiser, peroni, weissbier, hefeweizen, shandy, radler, biergarten, 扎啤, 生啤, 黑啤, 啤"}
  coffee: {has: "ristretto, nespresso, frappuccino, irish coffee, 美式咖啡, 冰美式, 冷萃, 手冲, 卡布奇诺"}
  tea: {has: "sencha, darjeeling, assam, hojicha, kombucha, english breakfast tea, 红茶, 绿茶, 碧螺春, 大红袍, 毛尖"}
  caffeine: {has: "pepsi, mountain dew, pre-workout, 功能饮料"}
  drink: {has: "fruit tea, mint tea, ginger tea, barley tea, 姜茶, 花草茶, 酸梅汤"}
  tobacco: {also: "smoke, smoker, smoky, cigarette smoke, 烟味, 二手烟", has: "hookah lounge, smoking room, 水烟, 吸烟房"}
  vegetable: {has: "hen of the woods, beef tomato/beefsteak tomato, artichoke, fennel, radish/萝卜, turnip, parsnip, brussels sprout, water chestnut, butternut, 油麦菜, 娃娃菜, 空心菜, 冬瓜, 莲藕, 山药, 竹笋"}
  fruit: {has: "pomegranate/石榴, passion fruit/百香果, guava, persimmon/柿子, nectarine, blackberry, cranberry, raisin, jackfruit, 火龙果, 龙眼, 杨梅, 哈密瓜"}

  flourless: {rules_out: gluten}
  eggless: {rules_out: egg}
  unsweetened: {rules_out: sugar}
  plant: {broad: true, also: "houseplant, 植物, 绿植"}

  # Before one of the adaptable dishes, these say that no animal went into it: lentil bolognese, oat latte.
  plant base:
    has: >-
      lentil, chickpea, legume, soy, tofu, tempeh, seitan, mushroom, portobello, jackfruit, cauliflower, aubergine, beetroot, quinoa, falafel, vegetable, coconut, oat, almond, cashew, rice,
      oat milk, soy milk, almond milk, coconut milk, sweet potato, pumpkin, celeriac, aquafaba, Beyond, Impossible, quorn, 燕麦奶, 椰乳
  adaptable dish:
    has: >-
      hamburger, bolognese, ragu, sausage, steak, meatball, meatloaf, kebab, kofta, shawarma, pate, nugget, hot dog, schnitzel, gravy, shepherds pie, cottage pie, stroganoff, moussaka, goulash, paella, chowder, bisque, gyoza, wonton, jerky, carpaccio, ceviche, terrine, rendang, confit,
      milk, cream, yogurt, ice cream, gelato, latte, cappuccino, flat white, mocha, hot chocolate, milkshake, mayonnaise, mousse, custard, meringue

unrelated: >-
  smoked paprika, smoke alarm, smoke detector, smoke test, smoky eye, scotch tape, traffic jam, jam-packed, jam session, pint-sized, nut and bolt, nuts and bolts, piece of cake, hamburger menu, hamburger icon, cookie banner, egg-shaped, tart cherry,
  apple butter, sunflower butter, seed butter, butter knife, rice milk, pint of water, pint glass, 蛤蟆, 酒精棉, 酒精消毒, 鱼香茄子, 素鸭, 素鹅, 素火腿, 鸡头米, 牛蒡, 鱼腥草, 蛋白粉, 茶餐厅, 茶歇, 下午茶, 茶点, 盐田, 奶瓶, 奶嘴, 肉苁蓉, 椰肉, 辣木
