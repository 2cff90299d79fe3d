wishes:
  trip:
    when: trip, travel, holiday, vacation, itinerary, getaway, weekend, outing, day out, tour, honeymoon, 旅行, 旅游, 行程, 度假, 假期, 周末, 出游, 出去玩
    directions:
      rest:
        say: {en: Make the outing restful., zh: 这次出行以休息为主。}
        looks_like: {en: "One base, late mornings and little on the clock.", zh: 待在一处，睡到自然醒，不赶时间。}
      sights:
        say: {en: Fit more sights into the outing., zh: 这次出行多看些地方。}
        looks_like: {en: Full days on a route that wastes no time., zh: 每天排满，路线不绕。}
      cheap:
        say: {en: Make the outing cost less., zh: 这次出行少花些钱。}
        looks_like: {en: "Free sights, simple rooms and public transport.", zh: 免费景点，简单住宿，公共交通。}
      local:
        say: {en: Build the outing around local food and life., zh: 这次出行多体验当地的饮食和生活。}
        looks_like: {en: "Markets, side streets and long meals.", zh: 逛市场，走小巷，慢慢吃。}
      wild:
        say: {en: Spend the outing active and outdoors., zh: 这次出行多些户外活动。}
        looks_like: {en: "Trails, water and tired legs by evening.", zh: 爬山玩水，玩到尽兴。}
    questions:
      - ask: {en: "What pace suits you?", zh: 想要什么节奏？}
        options:
          - {for: [rest, local], say: {en: Slow, zh: 慢一点}, words: "relaxed pace, slow pace, 慢节奏, 悠闲"}
          - {for: [sights, wild], say: {en: Full days, zh: 排满}, words: "packed days, packed schedule, 紧凑"}
          - {for: [cheap], say: {en: Either, zh: 都行}}
      - ask: {en: "Where would spare money go?", zh: 多出来的钱花在哪里？}
        options:
          - {for: [rest, local], say: {en: Rooms and meals, zh: 吃住}}
          - {for: [sights, wild], say: {en: Tickets and activities, zh: 门票和活动}}
          - {for: [cheap], say: {en: I would keep it, zh: 省下来}, words: "tight budget, save money, 省钱, 预算紧"}
      - ask: {en: "Which surroundings?", zh: 喜欢什么环境？}
        options:
          - {for: [sights, local], say: {en: A town, zh: 城里}, words: "city break, 城市游"}
          - {for: [rest, wild], say: {en: Nature, zh: 大自然}, words: "countryside, mountains, 乡村, 山里"}
          - {for: [cheap], say: {en: Wherever there is a good offer, zh: 哪里划算去哪里}}
      - ask: {en: "How much is fixed beforehand?", zh: 事先要定好多少？}
        options:
          - {for: [sights, cheap], say: {en: Nearly all, zh: 基本都定好}, words: "book ahead, 提前预订"}
          - {for: [rest, local], say: {en: Little, zh: 少定一些}, words: "spontaneous, 随性"}
          - {for: [wild], say: {en: The weather decides, zh: 看天气}}
      - ask: {en: "What would spoil it?", zh: 什么最扫兴？}
        options:
          - {for: [rest], say: {en: Coming home tired, zh: 回来更累}}
          - {for: [local, wild], say: {en: Crowds of tourists, zh: 到处是游客}}
          - {for: [sights, cheap], say: {en: A poor return for the time or money, zh: 时间或钱花得不值}}
      - ask: {en: "How do you get about?", zh: 怎么走动？}
        options:
          - {for: [rest, sights], say: {en: By car, zh: 坐车}, words: "taxi, rent a car, 打车, 租车"}
          - {for: [cheap, local], say: {en: By bus or train, zh: 公交或火车}, words: "public transport, 公共交通"}
          - {for: [wild], say: {en: On foot or by bicycle, zh: 步行或骑车}, words: "hiking, cycling, 徒步, 骑行"}
