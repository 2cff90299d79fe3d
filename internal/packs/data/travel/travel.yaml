things:
  hotel: hotel, hostel, motel, guesthouse, guest house, accommodation, lodging, place to stay, airbnb, 酒店, 宾馆, 旅馆, 旅店, 民宿, 客栈, 住宿, 青旅, 招待所
  restaurant: restaurant, eatery, bistro, diner, place to eat, 餐馆, 餐厅, 饭店, 饭馆, 菜馆, 馆子, 酒楼, 吃饭的地方, 用餐的地方, 就餐的地方
  sight: sight, attraction, sightseeing, landmark, 景点, 景区, 名胜, 游玩的地方, 玩的地方
  flight: flight, plane ticket, airline, airfare, 航班, 机票, 飞机
  train: train, 火车, 高铁, 动车, 列车
  bus: bus, 大巴, 巴士, 长途汽车, 公交车
  car: car, rental car, hire car, 租车, 汽车
  taxi: taxi, cab, 出租车, 网约车
  ferry: ferry, 渡轮, 轮渡
  apartment: apartment, 公寓
not_things: cable car, car park, train station, bus station, bus stop, flight of stairs, in sight, train the, train a, to train, 火车站, 高铁站, 汽车站, 飞机场, 中式餐厅, 西式餐厅

knowledge:
  transport:
    broad: true
    choice: true
    also: transportation, 交通, 交通工具
  flight:
    also: fly, flying, flew, flown, plane, airplane, aeroplane, aircraft, air travel, by air, 飞机, 航班, 坐飞机, 机票, 飞往, 直飞, 飞到, 飞去
    is: transport
    has: >-
      airline/航空, airways, red-eye/红眼航班, layover/stopover/转机, boarding pass/登机, helicopter/直升机, seaplane, lufthansa, Emirates, air france, klm, qantas, 国航, 东航, 南航, 海航, 起飞
  budget airline: {also: "low-cost airline, low-cost carrier, 廉航, 廉价航空", is: flight, has: "ryanair, easyjet, wizz, vueling, airasia/亚航, jetstar, spirit airlines, frontier airlines, 春秋航空"}
  direct flight: {also: "nonstop, non-stop, 直达", rules_out: connecting flight}
  connecting flight: {is: flight, has: "layover, one stop, connecting in, change planes, 中转, 经停"}
  public transport: {also: "public transportation, public transit, mass transit, 公共交通", is: transport}
  train: {also: "rail, railway, 火车, 铁路, 列车", is: public transport, has: "eurostar, tgv, amtrak, shinkansen/bullet train/新干线, sleeper train/卧铺, intercity, 高铁, 动车, 绿皮车"}
  metro: {also: "subway, the tube, 地铁", is: public transport, has: "tram/streetcar/有轨电车, light rail/轻轨, monorail"}
  bus: {also: "公交, 巴士, 大巴", is: public transport, has: "shuttle, minibus, flixbus, megabus, Greyhound, night coach, by coach"}
  boat:
    also: ship, by sea, water transport, 船, 坐船, 水路
    is: transport
    has: ferry/渡轮/轮渡, cruise/邮轮/游轮, yacht/游艇, catamaran, sailboat, speedboat/快艇, gondola, hydrofoil, water taxi, vaporetto, barge, kayak, canoe, sailing, 竹筏
  driving: {also: "drive, by car, self-drive, 开车, 自驾", is: transport, has: "rental car/car rental/rent a car/hire car/car hire/renting a car/租车, road trip, campervan/rv/房车, hertz, avis"}
  taxi: {also: "cab, 出租车, 打车, 的士", is: transport}
  rideshare: {also: "ride-sharing, ridesharing, ride-share, ride-hailing, 网约车", is: transport, has: "uber, lyft, didi/滴滴, carpool/拼车/顺风车"}
  bicycle: {also: "bike, cycling, biking, 自行车, 骑行, 单车, 骑车", is: transport, has: e-bike}
  motorcycle: {also: "motorbike, 摩托车, 摩托", is: transport, has: "scooter, moped, vespa, harley"}
  on foot: {also: "walking, walk, 步行, 走路", is: transport}

  lodging:
    broad: true
    choice: true
    also: accommodation, place to stay, 住宿
  hotel: {broad: true, also: "酒店, 宾馆", is: lodging, has: "motel, resort/度假村, inn, boutique hotel"}
  chain hotel: {also: "hotel chain, 连锁酒店", is: hotel, has: "marriott/万豪, hilton/希尔顿, hyatt/凯悦, sheraton/喜来登, holiday inn, ibis, novotel, radisson, westin, best western, intercontinental, premier inn, 如家, 汉庭, 全季, 亚朵"}
  hostel: {also: "青旅, 青年旅舍, 青年旅社", is: lodging, has: "dorm/dormitory, backpackers, 床位"}
  holiday rental: {also: "vacation rental, short-term rental, 民宿", is: lodging, has: "airbnb/爱彼迎, vrbo, homestay"}
  camping: {also: "露营, 野营", is: lodging, has: "tent/帐篷, campsite/campground/营地, glamping"}
  restaurant: {broad: true, also: "eatery, dining, 餐厅, 餐馆, 饭店", has: "bistro, cafe, diner, brasserie, trattoria"}
  chain restaurant: {also: "restaurant chain, franchise, 连锁餐厅", is: restaurant, has: "mcdonalds, kfc, starbucks/星巴克, olive garden, applebees, pizza hut/必胜客, nandos, 海底捞"}
  buffet: {also: "all-you-can-eat, 自助餐"}
  street food: {also: "路边摊, 大排档", has: "food truck, food stall, street vendor, hawker, night market/夜市"}

  sight: {broad: true, also: "attraction, activity, sightseeing, 景点, 活动"}
  museum: {also: "博物馆, 博物院", is: sight, has: "art gallery/美术馆, exhibition/展览, louvre/卢浮宫, uffizi, prado, moma, smithsonian, guggenheim, rijksmuseum, 纪念馆, 科技馆"}
  place of worship: {also: "religious site, 宗教场所", is: "sight, religion", has: "mosque/清真寺, synagogue"}
  temple: {also: "寺庙, 寺, 庙, 寺院, 庙宇", is: place of worship, has: "shrine/神社, monastery, pagoda, 道观, 禅院, 庵, 烧香, 拜佛, 上香, 礼佛, 大雄宝殿, 雍和宫"}
  church: {also: 教堂, is: place of worship, has: "cathedral, basilica, chapel, abbey, duomo, notre-dame"}
  historic site: {also: "historical site, historical landmark, 古迹, 遗址", is: sight, has: "castle/城堡, palace/宫殿, ruins, fortress, colosseum, acropolis, 故宫, 长城"}
  theme park: {also: "amusement park, 游乐园, 主题公园, 游乐场", is: "sight, crowded", has: "disneyland/disney world/迪士尼, universal studios/环球影城, legoland, six flags, roller coaster/过山车, water park, 欢乐谷"}
  shopping: {also: "购物, 逛街", has: "mall/商场, outlet store/奥特莱斯, department store, souvenir shop, duty-free/免税店"}
  guided tour: {also: "organized tour, organised tour, tour group, tour guide, 导游", has: "group tour, bus tour, package tour, walking tour"}
  hot spring: {also: 温泉, has: "onsen, thermal bath"}
  high altitude: {also: "高原, 高海拔", has: "tibet, cusco, la paz, everest/珠峰, kilimanjaro, 稻城, 青海湖"}
  hot climate: {also: "hot weather, heat, 炎热, 高温", has: "tropical/热带, desert/沙漠, scorching, sweltering, hot summer"}
  cold climate: {also: "cold weather, 寒冷", has: "snow/snowy, arctic, freezing, cold winter, harsh winter, glacier"}
  humid: {also: "humidity, muggy, 潮湿", has: "tropical, subtropical, rainforest, monsoon"}
  mild climate: {also: "temperate, mild weather", rules_out: "hot climate, cold climate"}
  warm climate: {also: "warm weather, 暖和", rules_out: cold climate}
  big city: {also: "large city, major city, urban, metropolis, metropolitan, 大城市", has: "new york, london, tokyo, los angeles, chicago, shanghai, beijing, downtown"}
  countryside: {also: "rural, small town, 乡下, 乡村, 农村", rules_out: big city}

unrelated: hard drive, flash drive, wheel drive, test drive, fly fishing, walk-in, walk through, heat the, low heat, medium heat, high heat, to train, 飞船, 船袜
