needs:
  trip:
    when: trip, vacation, itinerary, getaway, city break, honeymoon, travel plan, plan a holiday, plan my holiday, plan our holiday, 旅行, 旅游, 行程, 度假, 出游, 蜜月
    unless: round trip time, round-trip test, trip over, trip up, vacation request, vacation policy
    fields:
      destination:
        given_by:
          categories: geographic area
          words: destination, abroad, close to home, 目的地, 出国, 周边
          match: ['\b(?:[Tt]rip|[Tt]ravel\w*|[Gg]oing|[Hh]oliday|[Vv]acation|[Gg]etaway|[Hh]oneymoon) to \p{Lu}\pL+', '去\p{Han}{2,6}(?:旅行|旅游|度假|玩)']
        ask: {en: "Where to?", zh: 去哪里？}
        why: {en: "Prices, papers and travel time all follow from it.", zh: 价格、证件和路上的时间都取决于它。}
        options:
          a:
            say: {en: I prefer a destination close to home., zh: 目的地最好在周边。}
            cost: {en: less that is new, zh: 新鲜感少一些}
          b:
            say: {en: I prefer a destination abroad., zh: 目的地最好在国外。}
            cost: {en: more time on the way and perhaps a visa, zh: 路上更久，可能要办签证}
        recommend: a
        default: {en: A few places are proposed and none is booked., zh: 先提几个地方，不预订。}
      dates:
        given_by: {values: date, words: "flexible dates, dates are flexible, off season, low season, school holidays, 淡季, 寒假, 暑假, 日期灵活"}
        ask: {en: "When?", zh: 什么时候去？}
        why: {en: Fares and opening hours cannot be looked up without dates., zh: 没有日期就查不了票价和开放时间。}
        options:
          a:
            say: {en: I prefer to travel in the low season., zh: 最好在淡季出行。}
            cost: {en: worse weather and some places closed, zh: 天气差些，有些地方不开放}
          b:
            say: {en: I prefer to travel in the school holidays., zh: 最好在寒假或暑假出行。}
            cost: {en: crowds and the highest prices, zh: 人多，价格最高}
        recommend: a
        default: {en: The plan has no dates and its prices are estimates., zh: 计划不定日期，价格按估算。}
      length:
        given_by:
          words: weekend, day trip, fortnight, 周末
          match: '(?i)\b(?:\d+|for a|one|two|three|four|five|six|seven|eight|nine|ten|twelve)[ -](?:days?|nights|weeks?)\b|[\d一二两三四五六七八九十]+ ?(?:天|晚|个?星期|周|日游)'
        ask: {en: "For how long?", zh: 去几天？}
        why: {en: It decides how far you can go and how much fits in., zh: 它决定能走多远、能安排多少。}
        options:
          a:
            say: {en: The trip must take at most 3 days., zh: 行程不能超过3天。}
            cost: {en: one place only, zh: 只够去一个地方}
            hard: true
          b:
            say: {en: The trip must take at most 7 days., zh: 行程不能超过7天。}
            cost: {en: a week off work, zh: 要请一周假}
            hard: true
          c:
            say: {en: The trip must take at most 14 days., zh: 行程不能超过14天。}
            cost: {en: about twice the lodging of a week, zh: 住宿费约为一周的两倍}
            hard: true
        recommend: b
        default: {en: The plan is for a week., zh: 先按一周安排。}
      budget:
        given_by: {values: money, words: "budget, cheap, cheapest, luxury, money is no object, 预算, 省钱, 穷游, 不差钱"}
        ask: {en: "How much may it cost? A sum in your own words can be checked.", zh: 打算花多少？说出具体金额就能核对。}
        why: {en: It rules out more options than anything else., zh: 预算排除的选项最多。}
        options:
          a:
            say: {en: I prefer a low budget for the trip., zh: 旅行预算尽量低。}
            cost: {en: slower connections and simpler rooms, zh: 交通慢些，住得简单些}
          b:
            say: {en: I prefer a mid-range budget for the trip., zh: 旅行预算最好适中。}
            cost: {en: neither the cheapest nor the best, zh: 不是最便宜的，也不是最好的}
          c:
            say: {en: I prefer comfort to a low budget on the trip., zh: 旅行时舒适比预算更重要。}
            cost: {en: the highest prices, zh: 花费最高}
        recommend: b
        default: {en: Mid-range options are shown with their prices., zh: 先列中档的选项，并标明价格。}
      party:
        given_by:
          words: >-
            alone, solo, by myself, family, couple, honeymoon, wife, husband, partner, kid, children, son, daughter, parent, mother, father, friend, colleague, adult,
            一个人, 独自, 家人, 全家, 孩子, 父母, 爸妈, 朋友, 同事, 老婆, 老公, 蜜月, 同行
          match: '(?i)\b(?:\d+|two|three|four|five|six) (?:people|persons|travell?ers|of us)\b|[\d两三四五六七八九十]+个?人'
        ask: {en: "Who is going?", zh: 和谁一起去？}
        why: {en: "Rooms, tickets and the pace depend on it.", zh: 房间、门票和节奏都取决于它。}
        options:
          a:
            say: {en: I am travelling alone., zh: 我一个人出行。}
            cost: {en: nobody shares the price of a room, zh: 没人分摊房费}
          b:
            say: {en: I am travelling with another adult., zh: 我和一位成年人同行。}
            cost: {en: two of every ticket, zh: 每种票都要两张}
          c:
            say: {en: I am travelling with children., zh: 我带孩子出行。}
            cost: {en: shorter days and larger rooms, zh: 每天安排少些，房间要大些}
        recommend: a
        default: {en: Prices are for one adult., zh: 价格先按一位成人算。}

  stay:
    when: book a hotel, find a hotel, find me a hotel, book a room, place to stay, 订酒店, 找酒店, 订个酒店, 找个酒店, 订民宿, 找住宿
    things: hotel
    fields:
      price:
        given_by: {values: money, words: "budget, cheap, luxury, mid-range, 预算, 便宜, 豪华, 中档"}
        ask: {en: "How much may a night cost? A sum in your own words can be checked.", zh: 每晚打算花多少？说出具体金额就能核对。}
        why: {en: Rooms in one town differ several times over in price., zh: 同一个城市的房价能差好几倍。}
        options:
          a:
            say: {en: I prefer a cheap hotel., zh: 酒店最好便宜一些。}
            cost: {en: further from the centre, zh: 离市中心远些}
          b:
            say: {en: I prefer a mid-range hotel., zh: 酒店最好是中档的。}
            cost: {en: more for each night, zh: 每晚贵一些}
        recommend: b
        default: {en: Mid-range rooms are shown with their prices., zh: 先列中档房间，并标明价格。}
      cancelling:
        given_by: {words: "refundable, cancellation, cancel, prepaid, 取消, 可退, 不可退, 预付"}
        ask: {en: "Must it be possible to cancel?", zh: 需要能取消吗？}
        why: {en: A prepaid room is lost if the plan changes., zh: 计划一变，预付的房费就退不回来。}
        options:
          a:
            say: {en: The hotel must have free cancellation., zh: 酒店必须能免费取消。}
            cost: {en: a higher rate, zh: 房价高一些}
            hard: true
          b:
            say: {en: I prefer the prepaid hotel rate., zh: 酒店最好选预付价。}
            cost: {en: nothing back if you cannot go, zh: 去不了也不退款}
        recommend: a
        default: {en: Only rooms that can be cancelled are proposed., zh: 只推荐能取消的房间。}
