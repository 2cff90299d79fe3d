knowledge:
  food:
    broad: true
    also: dish, meal, cuisine, cooking, recipe, menu, ingredient, 食物, 食品, 菜品, 饭菜, 饮食
    has: breakfast/早餐/早饭, lunch/午餐/午饭, dinner/supper/晚餐/晚饭, snack/零食, soup/汤, salad/沙拉, sauce, sandwich, curry/咖喱, 火锅/hotpot/hot pot
  animal product:
    also: animal-derived, animal-based, animal ingredient, animal material, 动物制品, 动物成分
    has: honey/蜂蜜, beeswax/蜂蜡, lanolin, carmine, collagen, tallow, snail mucin, royal jelly, ivory
  slaughter product:
    is: animal product
    has: gelatin/gelatine/明胶/吉利丁, rennet, bone broth, suet, aspic
  meat:
    also: 肉, 肉类, 荤菜, 荤, 肉食
    is: food, slaughter product
    has: >-
      sausage/香肠, meatball/肉丸, meatloaf, kebab, shawarma, gyro, charcuterie, cold cut, jerky, foie gras/鹅肝, schnitzel, ragu,
      hot dog/热狗, pate, steakhouse, rabbit stew, 兔肉, 驴肉, 肉丝, 肉末, 肉片, 肉馅, 烤肉, 肉夹馍, 卤味
  offal:
    also: organ meat, 内脏, 下水
    is: meat
    has: liver/肝, tripe/毛肚/百叶, sweetbread, gizzard/鸡胗, haggis, black pudding, 肥肠/大肠, 腰花, 鸭肠, 鸭血, 猪肝, 猪肚, 牛杂, 羊杂, 夫妻肺片, 毛血旺
  red meat:
    also: 红肉
    is: meat
    has: venison/鹿肉, bison, goat meat
  pork:
    also: pig, 猪肉, 猪, 大肉
    is: red meat
    has: >-
      bacon/培根, ham/火腿, pancetta, prosciutto, guanciale, lardon, lard/猪油, chorizo, salami, pepperoni, mortadella, gammon, jamon, speck,
      nduja, bratwurst, porchetta, carnitas, al pastor, char siu/叉烧, tonkotsu, tonkatsu, carbonara, amatriciana, spare rib, baby back rib,
      crackling, chicharron, andouille, kielbasa, blt, quiche lorraine, black pudding, 五花肉, 排骨, 肘子, 蹄髈, 猪蹄, 里脊, 红烧肉, 回锅肉, 东坡肉, 扣肉,
      腊肉, 腊肠, 狮子头, 锅包肉, 咕咾肉, 小炒肉, 鱼香肉丝, 京酱肉丝, 午餐肉, 卤肉, 小排, 肥肠, 猪肝, 猪肚, 腰花
  beef:
    also: 牛肉
    is: red meat
    has: >-
      steak/牛排, sirloin, ribeye, brisket/牛腩, veal, oxtail/牛尾, wagyu/和牛, filet mignon, t-bone, pastrami, bresaola, hamburger/burger/汉堡,
      cheeseburger, bolognese, bulgogi, osso buco, short rib, carne asada, bourguignon, goulash, 肥牛, 牛柳, 牛腱, 牛筋, 牛杂, 牛油, 毛肚
  lamb:
    also: mutton, 羊肉
    is: red meat
    has: rogan josh, merguez, moussaka, shepherds pie, 羊排, 羊腿, 羊蝎子, 肥羊, 烤全羊, 羊杂
  poultry:
    also: 禽肉, 家禽
    is: meat
    has: turkey/火鸡, turkey bacon, turkey ham, turkey burger, duck/鸭/鸭肉, goose/鹅, quail, pheasant, 乳鸽
  chicken:
    also: 鸡, 鸡肉
    is: poultry
    has: chicken burger, coq au vin, yakitori, buffalo wing, karaage, 凤爪
  seafood:
    also: 海鲜, 海产, 海产品, 水产, 海味
    is: food, slaughter product
    has: paella, bouillabaisse, ceviche, cioppino, frutti di mare, sea urchin/海胆, sea cucumber/海参, jellyfish/海蜇, 佛跳墙
  fish:
    also: 鱼, 鱼肉, 鱼类
    is: seafood
    has: >-
      salmon/三文鱼, tuna/金枪鱼, cod/鳕鱼, haddock, halibut, trout, mackerel, sardine, anchovy, herring, sea bass/seabass/鲈鱼, bream, snapper, tilapia,
      swordfish, monkfish, catfish, eel/unagi/鳗鱼/鳝, carp, hake, plaice, pollock, branzino, mahi mahi, kipper, lox, caviar/鱼子酱, roe, bonito, dashi,
      sashimi/刺身/生鱼片, nigiri, fish sauce/鱼露, worcestershire, bacalhau, nicoise, puttanesca, tuna steak, salmon steak, 带鱼, 黄鱼
  shellfish:
    also: crustacean, mollusc, mollusk, 贝类, 甲壳类, 虾蟹
    is: seafood
    has: >-
      prawn/shrimp/虾/虾仁, crab/crabmeat/蟹/螃蟹, lobster/龙虾, crayfish/crawfish/小龙虾, langoustine, scampi, gambas, oyster/生蚝/牡蛎/蚝/海蛎, mussel/moules/青口/贻贝,
      clam/vongole/蛤蜊/花甲/花蛤/蚬, scallop/扇贝/干贝/瑶柱/带子, cockle, whelk/海螺, abalone/鲍鱼, squid/calamari/鱿鱼, octopus/章鱼, cuttlefish/墨鱼, oyster sauce/蚝油, bisque, 蛏子, 海米
  dairy:
    also: dairy product, lactose, milk product, 乳制品, 奶制品, 乳糖
    is: food, animal product
    has: >-
      milk/牛奶/鲜奶/奶, butter/黄油, cream/creamy/奶油, yogurt/yoghurt/酸奶, ghee, kefir, buttermilk, whey, casein, custard, ice cream/冰淇淋/冰激凌, gelato,
      milkshake/奶昔, latte/拿铁, cappuccino, flat white, lassi, raita, tzatziki, bechamel, alfredo, panna cotta, tiramisu/提拉米苏, creme brulee, creme fraiche, 奶茶, 炼乳, 双皮奶
  cheese:
    also: cheesy, 奶酪, 芝士, 起司
    is: dairy
    has: >-
      cheddar, mozzarella, parmesan/parmigiano, pecorino, brie, camembert, feta, ricotta, mascarpone, gorgonzola, gouda, gruyere, halloumi, paneer,
      burrata, stilton, roquefort, manchego, queso, fondue, raclette, cheesecake, cheeseburger, quesadilla, pizza/披萨/比萨, lasagna/lasagne, gratin, carbonara
  egg:
    also: 鸡蛋, 蛋, 蛋类
    is: food, animal product
    has: omelette/omelet, frittata, quiche, mayonnaise/mayo/蛋黄酱, aioli, meringue, hollandaise, custard, souffle, shakshuka, carbonara, pavlova, tiramisu, 蛋挞, 蛋糕, 皮蛋, 鸭蛋
  nut:
    also: tree nut, nutty, 坚果, 果仁
    is: food
    has: >-
      almond/杏仁/巴旦木, walnut/核桃, cashew/腰果, pecan/碧根果, pistachio/开心果, hazelnut/榛子, macadamia/夏威夷果, pine nut/松子/松仁, brazil nut, praline, marzipan,
      frangipane, nutella, pesto, baklava, macaron, nougat, romesco, amaretto, almond milk, almond butter, almond flour, cashew cream, cashew milk, nut butter, 五仁
  peanut:
    also: groundnut, 花生
    is: nut, legume
    has: peanut butter, satay/沙爹, kung pao/宫保, gado gado, 宫保鸡丁
  sesame:
    also: 芝麻
    is: food
    has: tahini, hummus, halva, zaatar, 麻酱, 香油, 麻油
  legume:
    also: bean, pulses, 豆类
    is: food
    has: lentil, chickpea/鹰嘴豆, pea/豌豆, dal/dhal, hummus, falafel, kidney bean, butter bean, 红豆, 绿豆, 蚕豆
  soy:
    also: soya, soybean, 大豆, 黄豆, 豆制品
    is: legume
    has: tofu/豆腐, tempeh, edamame/毛豆, miso/味噌, soy sauce/酱油/生抽/老抽, soy milk/豆浆/豆奶, natto, 腐竹, 豆干, 豆皮
  carbohydrate:
    also: carb, high-carb, starch, starchy, 碳水, 主食, 淀粉
    is: food
    has: potato/土豆/马铃薯, french fries/薯条, sweet potato/红薯
  grain:
    also: cereal, 谷物
    is: carbohydrate
    has: rice/米饭/大米, risotto, oat/oatmeal/燕麦, corn/玉米, quinoa, millet, polenta, tortilla, rice noodle/米粉/米线, rice flour, rice cake, corn tortilla, buckwheat, porridge/粥, oat milk, paella, biryani, 炒饭
  gluten:
    also: wheat, 麸质, 小麦, 面食, 面筋
    is: grain
    has: >-
      bread/面包, flour/面粉, barley/大麦, rye, spelt, semolina, couscous, bulgur, farro, seitan, baguette, sourdough, brioche, bagel, croissant, toast/吐司, bun, pita, naan,
      pretzel, breadcrumb/breaded/panko, crouton, pastry, cake, cookie/biscuit/饼干, muffin, pancake, waffle, crepe, pie, doughnut/donut, pizza, dumpling/饺子/水饺, noodle/面条,
      ramen/拉面, udon, tempura, bruschetta, sandwich, beer, 馒头, 包子, 馄饨, 油条, 烧饼, 炸酱面, 刀削面, 炒面, 花卷, 蛋糕
  pasta:
    also: 意面, 意大利面
    is: gluten
    has: spaghetti, linguine, penne, fettuccine, tagliatelle, rigatoni, macaroni, ravioli, tortellini, lasagna, gnocchi, orzo
  sugar:
    also: sugary, sweets, dessert, added sugar, 糖, 甜食, 甜品, 甜点
    is: carbohydrate
    has: syrup/糖浆, caramel, candy/糖果, cake, cookie, brownie, fudge, doughnut, ice cream, gelato, cheesecake, tiramisu, baklava, frosting, soda, cola, milkshake, 蛋糕, 奶茶, 冰糖, 糖醋, 拔丝
  chocolate:
    also: cocoa, cacao, 巧克力, 可可
    is: food
    has: brownie, ganache, mocha, nutella
  spicy:
    also: spiciness, fiery, piquant, hot and spicy, 辣, 辣椒, 辛辣, 辣味
    is: food
    has: >-
      chili/chilli/chillies/chilies, jalapeno, habanero, cayenne, sriracha, tabasco, hot sauce, harissa, gochujang, sambal, kimchi, vindaloo, arrabbiata, chipotle,
      peri peri/piri piri, wasabi, scotch bonnet, sichuan pepper, mapo/麻婆, kung pao, jerk chicken, 麻辣, 剁椒, 泡椒, 红油, 水煮鱼, 水煮肉, 毛血旺, 小米椒, 川菜, 湘菜
  fried:
    also: deep-fried, deep fry, deep frying, deep-fat, 油炸, 炸
    is: food
    has: tempura, french fries, fritter, doughnut, churro, battered, karaage, 油条
  raw food:
    also: raw fish, uncooked, 生食, 生冷
    is: food
    has: sashimi, sushi/寿司, tartare, carpaccio, ceviche, poke bowl, 生腌
  salty:
    also: sodium, salt, high-sodium, 盐, 咸
    is: food
    has: soy sauce, cured, brine, pickle, bacon, salami, anchovy, 咸菜, 腊肉
  processed food:
    also: processed, junk food, fast food, 快餐, 加工食品, 垃圾食品
    is: food
    has: mcdonalds/麦当劳, kfc/肯德基, burger king, instant noodle/方便面, hot dog, nugget, ready meal/预制菜
  vegetable:
    also: veggie, 蔬菜
    is: food
    has: >-
      carrot/胡萝卜, broccoli/西兰花, spinach/菠菜, cabbage/白菜, celery/芹菜, cucumber/黄瓜, courgette/zucchini, cauliflower, cauliflower rice, cauliflower steak, veggie burger, bean burger, kale, lettuce/生菜, beetroot/beet,
      asparagus, pumpkin/南瓜, olive/橄榄, okra/秋葵, bitter melon/苦瓜, ginger/姜/生姜, avocado/牛油果
  nightshade:
    is: vegetable
    has: tomato/番茄/西红柿, aubergine/eggplant/茄子, potato, bell pepper/青椒, paprika, chili, marinara, ratatouille
  allium:
    also: 葱蒜
    is: vegetable
    has: onion/洋葱, garlic/蒜/大蒜, shallot, leek, chive/韭菜, scallion/spring onion/green onion/葱/葱花/小葱/大葱, aioli
  mushroom:
    also: fungi, 蘑菇, 菌菇, 菌类, 菇
    is: vegetable
    has: oyster mushroom/平菇, shiitake/香菇, porcini, portobello, chanterelle, enoki/金针菇, morel, chicken of the woods, 杏鲍菇, 蟹味菇, 鸡腿菇, 牛肝菌, 鸡枞, 松茸, 木耳
  herb:
    is: food
    has: coriander/cilantro/香菜/芫荽, parsley, basil, mint/薄荷, dill, rosemary, thyme, oregano
  fruit:
    also: fruity, 水果
    is: food
    has: >-
      apple/苹果, banana/香蕉, mango/芒果, pineapple/菠萝/凤梨, peach/桃子, pear/梨, grape/葡萄, kiwi/猕猴桃, melon, watermelon/西瓜, cherry/樱桃, plum, apricot, fig, durian/榴莲,
      lychee/荔枝, papaya, coconut/椰子, coconut milk/椰奶/椰浆, coconut cream, berry, strawberry/草莓, blueberry/蓝莓, raspberry
  citrus:
    also: 柑橘
    is: fruit
    has: lemon/柠檬, lime, orange juice/橙汁, grapefruit/西柚, tangerine/橘子, bergamot, yuzu, clementine, lemonade, 橙子, 柚子
  drink:
    broad: true
    also: beverage, 饮料, 饮品
    has: juice/果汁, smoothie, soda/soft drink/fizzy drink/汽水/碳酸饮料, herbal tea, peppermint tea, chamomile tea, rooibos, ginger beer, ginger ale, root beer, mocktail, 菊花茶, 大麦茶
  alcohol:
    also: alcoholic, booze, boozy, liquor, spirits, 酒, 酒精, 酒类, 酒水
    is: drink
    has: >-
      vodka/伏特加, gin, rum/朗姆, whisky/whiskey/威士忌, bourbon, brandy/白兰地, cognac, tequila, mezcal, liqueur, vermouth, sake/清酒, soju, mirin, cider, cocktail/鸡尾酒, mojito, margarita,
      martini, negroni, spritz, aperol, campari, sangria, mimosa, daiquiri, amaretto, kahlua, limoncello, grappa, kirsch, calvados, baijiu/白酒, distillery, 黄酒, 料酒, 米酒, 花雕, 茅台, 五粮液, 二锅头, 醪糟
  wine:
    also: red wine, white wine, 葡萄酒, 红酒
    is: alcohol
    has: >-
      champagne/香槟, prosecco, cava, merlot, cabernet, chardonnay, sauvignon, pinot, riesling, malbec, shiraz/syrah, rioja, chianti, barolo, beaujolais, chablis, sherry, marsala,
      port wine, coq au vin, winery, 干红
  beer:
    also: 啤酒
    is: alcohol
    has: lager, ale, stout, ipa, pilsner, guinness, brewery, 精酿
  caffeine:
    also: caffeinated, 咖啡因
    is: drink
    has: cola/coke/可乐, energy drink, red bull/红牛, guarana, yerba mate
  coffee:
    also: 咖啡
    is: caffeine
    has: espresso, americano, latte, cappuccino, macchiato, mocha/摩卡, flat white, cortado, cold brew, affogato, tiramisu
  tea:
    also: 茶
    is: caffeine
    has: matcha/抹茶, chai, earl grey, oolong/乌龙, green tea, black tea, 龙井, 普洱, 铁观音, 奶茶
  tobacco:
    also: smoking, nicotine, 烟草, 吸烟, 抽烟
    has: cigarette/香烟, cigar/雪茄, vape/电子烟, shisha/hookah

  vegetarian:
    also: meatless, 素食, 吃素, 素菜, 全素
    rules_out: slaughter product
  vegan:
    also: plant-based, 纯素, 植物基
    is: vegetarian
    rules_out: animal product
  pescatarian:
    also: pescetarian
    rules_out: meat
  halal:
    also: 清真
    rules_out: pork, alcohol
  kosher:
    rules_out: pork, shellfish
  keto:
    also: ketogenic, 生酮
    rules_out: carbohydrate
  paleo:
    rules_out: grain, dairy, legume, processed food
  coeliac:
    also: celiac
    rules_out: gluten
  teetotal:
    also: sober, teetotaler, teetotaller, 滴酒不沾
    rules_out: alcohol
  decaf:
    also: decaffeinated, 低因, 脱因
    rules_out: caffeine
  bland:
    also: 清淡
    rules_out: spicy, fried

  cooking tradition:
    choice: true
    has: >-
      italian/意大利菜, french/法餐, chinese/中餐, japanese/日料/日本料理, korean/韩餐, thai/泰国菜, indian/印度菜, mexican, greek, spanish, vietnamese, turkish, lebanese,
      川菜, 湘菜, 粤菜, 鲁菜, 东北菜, 淮扬菜

unrelated: >-
  crab apple, egg plant, butter lettuce, cocoa butter, shea butter, cream of tartar, face cream, eye cream, hand cream, night cream, milk thistle, lambs lettuce,
  coffee table, tea tree, tea towel, wine vinegar, cider vinegar, cocktail dress, cocktail sauce, for the sake, sake of, pie chart, bean bag, salt lake, fish eye, oyster card, guinea pig, rubber duck,
  cold turkey, duck typing, cherry pick, session cookie, stir-fried, pan-fried, air-fried, 酒店, 酒红, 鱼香, 鱼眼, 茶几, 茶色, 茶树, 奶奶, 奶白, 奶油色, 奶油风, 咖啡色, 肉桂, 肉眼, 肌肉, 果肉, 多肉, 肉色, 鸡毛菜,
  素肉, 脸蛋, 蛋白质, 鸭梨, 鸭舌帽, 企鹅, 天鹅, 鹅卵石, 鹅黄, 炸裂, 爆炸, 咸阳, 盐城, 郁郁葱葱, 血糖, 肝脏, 香槟色, 百叶窗, 下水道, 乌鲁木齐, 鱼骨拼
