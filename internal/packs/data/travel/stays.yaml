# A run of three or four digits is written 000.
knowledge:
  flight:
    also: 搭飞机, 乘飞机, 飞行, 空路
    has: >-
      night flight, lands at, lands in, touches down, takeoff, departure gate, boarding at gate, short-haul, long-haul, business class, economy class/经济舱, in-flight, turboprop, private jet, airbus, boeing, Delta, british airways, qatar airways, turkish airlines, cathay/国泰, Iberia, etihad, jetblue, finnair, aer lingus,
      BA000/BA 000, AF000/AF 000, LH000/LH 000, KL000/KL 000, UA000/UA 000, AA000/AA 000, DL000/DL 000, EK000/EK 000, QR000/QR 000, TK000/TK 000, SQ000/SQ 000, CX000/CX 000, JL000/JL 000, NH000/NH 000, QF000/QF 000, IB000/IB 000, TP000/TP 000, FR000/FR 000, LX000/LX 000,
      CA000/CA 000, MU000/MU 000, CZ000/CZ 000, HU000/HU 000, ZH000/ZH 000, MF000/MF 000, 头等舱, 公务舱, 值机, 川航, 厦航, 深航, 飞回, 飞抵
  budget airline: {has: "transavia, volotea, jet2, scoot, allegiant, indigo airlines, peach aviation, 九元航空"}
  direct flight: {also: 直飞}
  connecting flight: {also: indirect flight, has: "stopover, changing planes, connecting through, connecting via, connection in, plane change, 1 stop, two stops, 2 stops, transit in, 转机"}
  train: {has: "night train, frecciarossa, italo, trenitalia, renfe, sncf, deutsche bahn, thalys, railjet, nightjet, acela, lner, avanti, s-bahn, rer, ktx, couchette, G000, D000, 城际, 硬座, 硬卧, 软卧, 二等座, 一等座, 复兴号"}
  metro: {has: "underground line, u-bahn, mtr, 号线"}
  bus: {has: "night bus, national express, coach station, coach trip, coach tour, the coach, a coach, alsa, trolleybus, 客车, 班车, 中巴, 长途车"}
  boat:
    also: 乘船, 搭船, 出海
    has: >-
      sail, overnight ferry, banana boat, houseboat, riverboat, longtail, narrowboat, rowboat, motorboat, dinghy, steamer, hovercraft, schooner, dhow, felucca, junk boat, whale watching, island hopping, on deck, sea crossing, stena, dfds, calmac, jetfoil, liveaboard, pedalo, punting, raft,
      游船, 摆渡, 客轮, 帆船, 画舫, 乌篷船, 摇橹, 泛舟, 海钓, 船票
  driving: {also: "behind the wheel, 驾车", has: "hire a car/hiring a car, rent an suv, europcar, sixt, zipcar, motorhome, 租一辆, 租辆, 取车"}
  car: {has: "rental car, used car"}
  motorway: {also: "highway, freeway, expressway, interstate, 高速, 高速公路", has: "autobahn, autoroute, autostrada, turnpike, toll road, M1, M4, M5, M6, M25, M40"}
  taxi: {has: "minicab, chauffeur, private transfer, limousine/limo, tuk-tuk, 专车, 包车, 叫车"}
  rideshare: {has: "Bolt, blablacar, cabify, 快车"}
  bicycle: {has: "cycle path, cycle route, mountain bike, 共享单车, 山地车"}
  motorcycle: {has: "quad bike, atv, 电瓶车, 摩的"}
  overnight travel:
    also: overnight journey, travel overnight, travelling overnight, traveling overnight, night travel, 夜车, 过夜车, 夜间赶路
    has: red-eye, night train/overnight train, sleeper train, nightjet, couchette, night bus/overnight bus, night coach, night flight/overnight flight/夜航, overnight ferry, 夕发朝至, 硬卧, 软卧
  red-eye: {also: "redeye, 红眼", has: night flight}

  hostel: {has: "bunk/bunk bed/上下铺, youth hostel, 八人间, 六人间, 多人间"}
  shared room: {also: "share a room, sharing a room, 合住, 拼房", has: "dorm, bunk, 床位, 八人间, 六人间, 多人间"}
  private room: {also: "own room, 单间, 独立房间", rules_out: shared room}
  shared bathroom: {also: "communal bathroom, shared toilet, 公共卫生间, 公用卫生间, 公卫", has: "shared facilities, shared shower, communal shower, bathroom down the hall, shared bath, 公共浴室, 公用浴室"}
  private bathroom: {also: "own bathroom, ensuite, en suite, 独立卫生间, 独卫, 独立卫浴", is: amenity, rules_out: shared bathroom}
  camping: {has: "yurt, bivouac, sleeping bag, caravan, 蒙古包"}
  chain hotel: {has: "travelodge, mercure, sofitel, hampton inn, doubletree, four seasons, crowne plaza, ramada, motel 6, 锦江之星, 7天酒店, 维也纳酒店, 香格里拉酒店"}
  chain restaurant: {has: "burger king, wagamama, pret, wetherspoons, dominos, taco bell, wendys, five guys, 西贝, 萨莉亚, 瑞幸"}
  eating out: {also: "eat out, dining out, dine out, 下馆子, 外出就餐, 出去吃", has: "restaurant, book a table, booked a table, table for two"}
  takeaway: {also: "takeout, food delivery, 外卖", has: "deliveroo, doordash, uber eats, just eat, grubhub, 饿了么"}
  ground floor: {also: "ground-level, 一楼, 底楼", rules_out: upper floor}
  upper floor: {also: "high floor, upstairs, 高层, 高楼层", has: "second floor, third floor, fourth floor, fifth floor, sixth floor, top floor, penthouse, attic, 二楼, 三楼, 四楼, 五楼, 六楼, 顶楼, 阁楼"}
  basement: {also: "地下室, 半地下", has: "lower ground floor, souterrain"}

  # What a draft breaks by saying that it is not there.
  amenity:
    has: >-
      parking/car park/停车位/车位/停车场, wifi/wi-fi/无线网, air conditioning/aircon/air-conditioned/空调, heating/暖气, swimming pool/泳池, washing machine/洗衣机, dishwasher/洗碗机, bathtub/浴缸, cot/crib/婴儿床, balcony, kitchen, breakfast,
      checked bag/checked luggage/checked baggage/托运, warranty/保修, insurance/保险, hot water/热水, 发票
  elevator: {also: "lift, 电梯", is: amenity, rules_out: walk-up}
  walk-up: {also: "步梯, 楼梯房, 步梯房", is: stairs}
  window: {also: "窗, 窗户, natural light", is: amenity, rules_out: windowless}
  windowless: {also: "暗房, 内窗", has: "inside cabin, interior cabin"}
  refundable:
    also: free cancellation, cancellable, cancelable, flexible rate, flexible fare, refund, 可退, 能退, 退改, 退款, 免费取消, 可取消, 能取消
    is: amenity
    rules_out: non-refundable
  non-refundable: {also: "nonrefundable, 不可退, 不可取消, 不退不改, 不可退改", has: final sale}
  non-smoking: {also: "smoke-free, 无烟, 禁烟", rules_out: tobacco}

  stairs: {also: "stair, stairway, stairwell, 爬楼梯, 阶梯, 石阶", has: "000 steps, stone steps, flight of steps, up the steps, climb the steps, steps up, steps down, steps only, spiral staircase, ladder, climb the tower, tower climb, 天梯, 十八盘"}
  rough ground: {also: "rough terrain, uneven ground, steep, 陡坡, 崎岖", has: "hiking, scramble/scrambling, rock climbing, via ferrata, uphill, steep climb"}
  hiking: {also: "hillwalking, 登高", has: "ramble, summit, fell walk, mountain trail, ridge walk, 登顶, 登泰山, 登黄山, 登华山, 爬长城, 爬黄山, 爬泰山, 爬华山, 爬香山, 十八盘, 夜爬"}
  heights:
    also: 高处
    has: >-
      rooftop bar, top of the, skydeck, sky deck, viewing platform, glass floor, glass bridge, treetop walk, canopy walk, high ropes, via ferrata, abseiling/abseil/rappelling, chairlift, gondola lift, aerial tramway, london eye, burj khalifa, skytree, clifftop, balloon ride, climb the tower, tower climb,
      观光厅, 观光廊, 观光层, 玻璃桥, 吊桥, 悬崖, 栈道, 滑索, 跳楼机, 登塔
  water sport: {also: "下水, 水上活动, in the water", has: "wakeboarding, kitesurfing, bodyboarding, freediving, cliff jumping, coasteering, banana boat, wild swim, 桨板, 深潜, 摩托艇, 溯溪, 尾波, 香蕉船"}
  deep diving: {has: "scuba, freediving, 深潜"}
  shopping: {also: "shops, 购物点, 购物店, 买买买", has: "boutiques, retail therapy, outlet village, gift shop, bazaar, flea market, 玉器店, 特产店, 特产超市, 珠宝店, 购物中心, 商业街, 步行街, 太古里"}
  guided tour: {also: "跟团游, 团队游", has: "coach tour, escorted tour, hop-on hop-off, 跟团, 旅行社, 一日游团"}
  museum: {has: "gallery, Tate, orsay, orangerie, hermitage, the Met, 国博, 陈列馆, 艺术馆, 展馆"}
  church: {has: "sagrada familia, sistine, st peters, minster, sacre-coeur, 大教堂, 礼拜堂"}
  temple: {has: "Wat, senso-ji, kinkaku-ji, fushimi inari, angkor, stupa, 灵隐, 大佛, 佛塔, 祈福, 城隍"}
  theme park: {has: "disney, alton towers, europa-park, portaventura, tivoli, funfair, 长隆, 方特"}
  zoo: {also: 动物园, is: captive animal, has: "safari park, petting zoo, 野生动物园"}
  captive animal: {also: "animals captive, captive animals, 圈养动物", has: "safari park, dolphinarium, marine park, tiger temple, petting zoo, orca show, swim with dolphins, camel ride, bullfight/斗牛, rodeo, 海豚表演, 骑大象, 海洋公园, 野生动物园"}
  crowded: {also: "人挤人, 人山人海, 扎堆", has: "packed with, jam-packed, carnival, parade, throng, heaving, long queues, peak season, times square, oktoberfest, 庙会, 黄金周, 排长队"}
  noisy: {has: "live band, live music, dj, above a bar, main road, construction site, flight path, 临街, 迪厅, 蹦迪, 工地"}
  nightlife: {has: "disco, rooftop bar, speakeasy, dive bar, 蹦迪, 迪厅, 清吧"}
  outdoor: {has: "in the park, botanical garden, moor, garden party, barbecue, terrace, open-top, kayaking, rafting, 公园, 郊游, 踏青, 草坪"}
  hot spring: {also: "泡汤, 泡温泉"}
  sauna: {also: "桑拿, 汗蒸", has: "steam room, hammam, banya"}
  high altitude: {has: "lhasa, machu picchu, titicaca, ladakh, quito, jungfraujoch, base camp, 玉龙雪山, 香格里拉, 色达, 理塘, 纳木错, 四姑娘山"}

unrelated: top of the list, top of the range, top of the page, top of the file, top of the hour, on top of the, flight of beers, tasting flight, wine flight, a coach for, sail through, 窗帘, 窗口, 高速发展, 海盗船长, 飞行棋
