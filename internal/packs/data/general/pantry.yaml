# Cuts, species, brands and regional names of what the other files sort.
knowledge:
  pork: {has: "rasher, pork belly, pork chop, suckling pig, hog roast, chipolata, coppa, capicola, soppressata, lomo, iberico, serrano ham, saucisson, sobrasada, chourico, presunto, lardo, wild boar, trotter, lap cheong, chashu, 蹄花, 猪手, 猪脚, 肋排, 脆骨, 梅花肉, 前腿肉, 烧肉, 咸肉, 油渣, 烤乳猪"}
  beef: {has: "rump, flank steak, skirt steak, tenderloin steak, fillet steak, beef dripping, ox cheek, beefburger, biltong, pho, 西冷, 菲力, 眼肉, 牛板筋, 牛百叶, 牦牛"}
  lamb: {has: "lamb shank, barnsley chop, 羊棒骨, 羊头, 涮肉, 羊眼"}
  red meat: {has: "elk, reindeer, horse meat, 马肉"}
  poultry: {has: "guinea fowl, partridge, grouse, squab, cornish hen, foie gras, 鸽, 鹌鹑, 烧鹅"}
  meat: {has: "minced meat, game pie, hare, meat stock, cured meat, meaty, barbecue ribs, ribs, cutlet, 荤腥, 腊味, 高汤, 叉烧饭"}
  fish: {has: "bass fillet, pilchard, skate wing, coley, zander, walleye, marlin, wahoo, pomfret, amberjack, albacore, ahi, sablefish, rollmop, nam pla, garum, gefilte, 黄花鱼, 秋刀鱼, 鲳, 鲅, 鲶, 鲢, 鲷"}
  shellfish: {has: "langostino, crevette, carabinero, homard, huitre, ostra, mejillones, almejas, navajas, seppia, calamares, winkle, geoduck, quahog, shrimp paste, 濑尿虾, 基围虾, 鲜贝, 元贝, 海瓜子, 响螺, 钉螺, 螺肉"}
  cheese: {has: "camembert, edam, havarti, asiago, romano cheese, monterey jack, pepper jack, wensleydale, red leicester, morbier, epoisses, cheesy chips, parmigiana, 马苏里拉"}
  dairy: {has: "sour cream, half-and-half, smetana, ayran, creamer, creamed, milky, malai, makhani, dulce de leche, rice pudding, posset, syllabub, 乳清, 乳酸菌, 养乐多, 老酸奶", also: "milk protein, 牛奶蛋白"}
  nut: {has: "mixed nuts, nut roast, pinenut, pignoli, cobnut, almondine/amandine, noisette, pralines, 胡桃, 山核桃, 杏仁露, 核桃露"}
  gluten: {has: "tortilla wrap, flour tortilla, sub roll, bread roll, dough, shortcrust, dumpling wrapper, wheat berry, kamut, einkorn, bran, granola, 面皮, 面饼, 面包糠, 猫耳朵, 饸饹"}
  sugar: {has: "flapjack, treacle, molasses, agave, candied, praline, marzipan, chocolate bar, sweet tea, 千层蛋糕, 芒果千层, 榴莲千层, 蜜糖, 红糖, 白糖, 麦芽糖, 甜筒, 奶糖"}
  fried: {has: "and chips, scampi, calamari rings, fried chicken, beignet, corn dog, chimichanga, 炸串, 油饼, 糖油"}
  mushroom: {has: "cep, girolle, champignon, truffle, king oyster, shimeji, 银耳, 草菇, 羊肚菌, 猴头菇"}
  nightshade: {has: "goji/枸杞, pimento, cayenne"}
  coffee: {has: "澳白, 馥芮白, 摩卡, 浓缩咖啡, 挂耳, 瑞幸"}
  beer: {has: "porter beer, pils, Corona, carlsberg, stella artois, tsingtao, asahi, 雪花啤酒, 百威, 科罗娜, 乌苏"}
  alcohol: {has: "old fashioned cocktail, gimlet, paloma, sazerac, long island iced tea, amaro, fernet, sambuca, aquavit, jagermeister, smirnoff, bacardi, 牛栏山, 洋河, 郎酒, 西凤, 劲酒, 梅酒, 果酒, 洋酒, 烧酒"}
  tobacco: {has: "philip morris, marlboro, altria, imperial brands, british american tobacco, juul"}
  slaughter product: {also: "had a face, has a face, with a face, dead animal"}

  leather: {has: "tanned hide, hide leather, cow hide, vachetta, chamois, kidskin, deerskin, 植鞣, 小羊皮, 胎牛皮"}
  plastic: {has: "lego/乐高, duplo, playmobil, abs plastic, resin/树脂, acrylic sheet"}
  engineered wood: {has: "mdf/中纤板/高密板, 木工板, 免漆板"}
  open flame: {has: "tea light, paraffin, oil lamp, kerosene, brazier, votive, 油灯, 火把"}
  battery: {also: "battery-powered, 电池", has: "aa battery, aaa battery, lithium, coin cell, rechargeable"}
  instalment: {is: debt, has: "pay later, klarna, afterpay, payment plan, monthly payments, 花呗, 白条, 月供, 免息"}
  subscription: {has: "/month, /mo"}
  discount: {has: "% off"}
  screen time: {also: "看电视, 玩手机"}

  boat: {also: "on the water, 水上", has: "rowing boat, paddle steamer, river cruise, canal boat, 划船, 脚踏船, 龙舟"}
  bicycle: {has: "pedal, velib, citi bike, tandem, 骑单车"}
  driving: {is: car}
  camping: {has: "pitch up, pitch a tent, wild camp, under canvas, camp site, 扎营, 天幕"}
  enclosed space: {has: "grotto, mine shaft, lava tube"}
  toll road: {also: "toll, 收费站, 过路费"}
  budget airline: {also: "budget carrier, cheap airline"}
  shower only: {also: "只有淋浴, 仅淋浴"}
  bathtub: {also: tub, rules_out: shower only}
  ferry: {is: boat, has: "sea crossing, stena, dfds, calmac, p&o, brittany ferries, 客轮, 摆渡"}
  flight: {also: 飞}
  raw food: {also: anything raw}
  gluten-free flour: {has: "rice flour, almond flour, corn flour, gram flour, buckwheat flour, coconut flour, chickpea flour"}
  superlative: {has: "全网最低, 最低价, 销量第一, 全国第一, 史上最, 最好的, 最强, 独一无二"}
  horror: {has: "possessed, exorcism, paranormal, vampire"}

unrelated: 飞来峰, 飞盘, 飞快, 飞镖, 飞天, 腾飞, 飞速, 飞书, 飞鸟, 飞舞, 飞檐, 飞瀑, 飞利浦, 飞水, 以茶代酒
