# A name with a capital letter counts only where the text has one.
knowledge:
  geographic area: {choice: true}
  europe: {also: 欧洲, is: geographic area, has: "serbia/塞尔维亚, belgrade, albania, montenegro, bosnia, sarajevo, ukraine, russia/俄罗斯, moscow/莫斯科"}
  eu: {also: "european union, 欧盟", is: europe, has: "ireland, cyprus"}
  schengen: {also: "schengen area, schengen zone, 申根, 申根区", is: europe}
  eu and schengen:
    is: eu, schengen
    has: luxembourg, malta, slovenia, ljubljana, slovakia, bratislava, estonia, tallinn, latvia, riga, lithuania, vilnius, romania, bucharest, bulgaria
  france: {also: 法国, is: eu and schengen, has: "paris/巴黎, lyon/里昂, marseille, strasbourg, toulouse, lille, avignon, cannes, provence, normandy, 尼斯"}
  germany: {also: 德国, is: eu and schengen, has: "berlin/柏林, munich/慕尼黑, hamburg, frankfurt/法兰克福, Cologne, dresden, stuttgart, bavaria"}
  italy: {also: 意大利, is: eu and schengen, has: "rome/罗马, milan/米兰, venice/威尼斯, florence/佛罗伦萨, naples, turin, bologna, sicily, tuscany, verona"}
  spain: {also: 西班牙, is: eu and schengen, has: "madrid/马德里, barcelona/巴塞罗那, seville, valencia, granada, bilbao, malaga, mallorca, ibiza"}
  portugal: {also: 葡萄牙, is: eu and schengen, has: "lisbon/里斯本, porto, sintra, algarve, faro"}
  netherlands: {also: "holland, 荷兰", is: eu and schengen, has: "amsterdam/阿姆斯特丹, rotterdam, utrecht, the hague"}
  belgium: {also: 比利时, is: eu and schengen, has: "Brussels/布鲁塞尔, bruges, antwerp, ghent"}
  austria: {also: 奥地利, is: eu and schengen, has: "vienna/维也纳, salzburg, innsbruck"}
  greece: {also: 希腊, is: eu and schengen, has: "athens/雅典, santorini, crete, thessaloniki"}
  czechia: {also: "czech republic, 捷克", is: eu and schengen, has: "prague/布拉格, brno"}
  poland: {also: 波兰, is: eu and schengen, has: "warsaw, krakow, gdansk"}
  hungary: {also: 匈牙利, is: eu and schengen, has: budapest/布达佩斯}
  croatia: {also: 克罗地亚, is: eu and schengen, has: "zagreb, dubrovnik"}
  denmark: {also: 丹麦, is: eu and schengen, has: copenhagen/哥本哈根}
  sweden: {also: 瑞典, is: eu and schengen, has: "stockholm, gothenburg, malmo"}
  finland: {also: 芬兰, is: eu and schengen, has: helsinki}
  ireland: {also: 爱尔兰, has: "dublin/都柏林, galway"}
  switzerland: {also: 瑞士, is: schengen, has: "zurich/苏黎世, geneva/日内瓦, basel, bern, lucerne, interlaken, zermatt"}
  norway: {also: 挪威, is: schengen, has: "oslo, bergen, tromso"}
  iceland: {also: 冰岛, is: schengen, has: reykjavik}
  uk: {also: "united kingdom, britain, great britain, 英国", is: europe, has: belfast}
  england: {also: 英格兰, is: uk, has: "london/伦敦, manchester, liverpool, birmingham, bristol, brighton, cornwall"}
  scotland: {also: 苏格兰, is: uk, has: "edinburgh/爱丁堡, glasgow, inverness"}
  wales: {is: uk, has: cardiff}
  africa: {also: 非洲, is: geographic area, has: "morocco/摩洛哥, marrakech, tangier, egypt/埃及, cairo, kenya, nairobi, tanzania, south africa, cape town, tunisia"}
  north america: {also: 北美, is: geographic area}
  usa: {also: "united states, the US, 美国", is: north america, has: "new york/纽约, los angeles/洛杉矶, san francisco/旧金山, chicago, boston, seattle, miami, las vegas, hawaii/夏威夷, california, florida, texas"}
  canada: {also: 加拿大, is: north america, has: "toronto/多伦多, vancouver/温哥华, montreal, quebec, banff"}
  mexico: {also: 墨西哥, is: north america, has: "cancun, tijuana, oaxaca"}
  south america: {also: 南美, is: geographic area, has: "brazil/巴西, rio de janeiro, argentina/阿根廷, buenos aires, peru/秘鲁, cusco, Chile, colombia, la paz"}
  oceania: {is: geographic area}
  australia: {also: "澳大利亚, 澳洲", is: oceania, has: "sydney/悉尼, melbourne/墨尔本, brisbane, perth"}
  new zealand: {also: 新西兰, is: oceania, has: "auckland, queenstown"}
  asia: {also: 亚洲, is: geographic area, has: "istanbul/伊斯坦布尔, 土耳其, dubai/迪拜, nepal/尼泊尔, maldives/马尔代夫, hong kong/香港, macau/澳门, taiwan/台湾, taipei/台北"}
  japan: {also: 日本, is: asia, has: "tokyo/东京, kyoto/京都, osaka/大阪, nara/奈良, hokkaido/北海道, okinawa/冲绳, hiroshima"}
  south korea: {also: "korea, 韩国", is: asia, has: "seoul/首尔, busan/釜山, jeju/济州"}
  india: {also: 印度, is: asia, has: "delhi, mumbai, goa, jaipur"}
  southeast asia: {also: 东南亚, is: asia, has: "singapore/新加坡, malaysia/马来西亚, kuala lumpur/吉隆坡, indonesia/印尼, bali/巴厘岛, cambodia/柬埔寨, philippines/菲律宾, laos"}
  thailand: {also: 泰国, is: southeast asia, has: "bangkok/曼谷, chiang mai/清迈, phuket/普吉"}
  vietnam: {also: 越南, is: southeast asia, has: "hanoi/河内, saigon, da nang/岘港"}
  china: {also: "mainland china, 中国, 内地", is: asia, has: "beijing/北京, shanghai/上海, tianjin/天津, chongqing/重庆"}
  浙江: {also: zhejiang, is: china, has: "杭州/hangzhou, 宁波, 温州, 绍兴, 嘉兴, 湖州, 金华, 台州, 舟山, 丽水, 衢州, 乌镇, 千岛湖, 莫干山, 义乌"}
  江苏: {also: jiangsu, is: china, has: "南京/nanjing, 苏州/suzhou, 无锡, 常州, 扬州, 镇江, 南通, 徐州, 连云港, 盐城, 周庄"}
  广东: {also: guangdong, is: china, has: "广州/guangzhou, 深圳/shenzhen, 珠海, 佛山, 东莞, 汕头, 潮州, 惠州, 湛江, 顺德"}
  福建: {also: fujian, is: china, has: "福州, 厦门/xiamen, 泉州, 漳州, 武夷山, 鼓浪屿"}
  安徽: {also: anhui, is: china, has: "合肥, 黄山, 芜湖, 宏村, 九华山"}
  山东: {also: shandong, is: china, has: "济南, 青岛/qingdao, 烟台, 威海, 泰山, 曲阜, 淄博"}
  四川: {also: sichuan, is: china, has: "成都/chengdu, 乐山, 峨眉山, 九寨沟, 都江堰, 绵阳, 稻城"}
  云南: {also: yunnan, is: china, has: "昆明/kunming, 大理, 丽江, 西双版纳, 香格里拉, 腾冲"}
  贵州: {is: china, has: "贵阳, 遵义, 黄果树"}
  广西: {is: china, has: "南宁, 桂林/guilin, 阳朔, 柳州"}
  海南: {also: hainan, is: china, has: "海口, 三亚/sanya, 万宁"}
  湖南: {is: china, has: "长沙, 张家界, 岳阳, 凤凰古城"}
  湖北: {is: china, has: "武汉/wuhan, 宜昌, 恩施, 武当山"}
  江西: {is: china, has: "南昌, 景德镇, 婺源, 庐山"}
  河南: {is: china, has: "郑州, 洛阳, 开封"}
  河北: {is: china, has: "石家庄, 秦皇岛, 承德, 张家口, 北戴河, 保定"}
  山西: {is: china, has: "太原, 大同, 平遥, 五台山"}
  陕西: {is: china, has: "西安/xian, 延安, 华山, 咸阳"}
  甘肃: {is: china, has: "兰州, 敦煌, 张掖"}
  辽宁: {is: china, has: "沈阳, 大连"}
  吉林: {is: china, has: "长春, 长白山, 延吉"}
  黑龙江: {is: china, has: "哈尔滨/harbin, 漠河"}
  内蒙古: {also: 内蒙, is: china, has: "呼和浩特, 呼伦贝尔"}
  新疆: {is: china, has: "乌鲁木齐, 喀什, 伊犁"}
  青海: {is: china, has: "西宁, 青海湖"}
  宁夏: {is: china, has: 银川}
  tibet: {also: 西藏, is: china, has: "lhasa/拉萨, 林芝"}
unrelated: 北京时间
