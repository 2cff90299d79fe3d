needs:
  gift:
    when: gift, birthday present, buy a present, 礼物, 礼品
    unless: gift shop, 礼品店
    things: gift
    fields:
      budget:
        given_by: {values: money, words: "budget, cheap, inexpensive, expensive, 预算, 便宜, 贵重"}
        ask: {en: "How much may it cost? A sum in your own words can be checked.", zh: 打算花多少？说出具体金额就能核对。}
        why: {en: A gift that costs too much embarrasses as one that costs too little does., zh: 太贵或太便宜都会让人尴尬。}
        options:
          a:
            say: {en: I prefer an inexpensive gift., zh: 礼物最好便宜一些。}
            cost: {en: less choice, zh: 选择少些}
          b:
            say: {en: I prefer a generous budget for the gift., zh: 礼物的预算最好宽裕一些。}
            cost: {en: they may feel bound to match it, zh: 对方可能觉得要回礼}
        recommend: a
        default: {en: Ideas are shown at several prices., zh: 先按几个价位各给一些建议。}
      deadline:
        given_by: {values: date, words: "no rush, no hurry, in stock, 不急, 现货"}
        ask: {en: "How soon is it needed?", zh: 什么时候要？}
        why: {en: What is made to order takes weeks., zh: 定制的东西要等几个星期。}
        options:
          a:
            say: {en: The gift must be in stock., zh: 礼物必须有现货。}
            cost: {en: nothing made to order, zh: 不能定制}
            hard: true
          b:
            say: {en: I prefer the right gift to a quick one., zh: 礼物合适比到得快更重要。}
            cost: {en: it may take weeks, zh: 可能要等几个星期}
        recommend: a
        default: {en: Only what is in stock is proposed., zh: 只推荐有现货的。}

  meal:
    when: book a table, book a restaurant, find a restaurant, find me a restaurant, plan a dinner, plan a menu, meal plan, place to eat, 订餐厅, 找餐厅, 找个餐厅, 订位, 聚餐
    things: restaurant, recipe, caterer
    fields:
      diet:
        lasting: true
        given_by:
          categories: meat, seafood
          words: allergic, allergy, intolerant, vegetarian, vegan, halal, kosher, gluten, lactose, diet, dietary, 过敏, 忌口, 素食, 吃素, 清真
        ask: {en: "Is there anything that you do not eat?", zh: 有忌口吗？}
        why: {en: It cannot be put right once the food is on the table., zh: 菜上了桌就来不及改了。}
        options:
          a:
            say: {en: I have no dietary restrictions., zh: 我没有忌口。}
            cost: {en: no dish is screened, zh: 不会筛掉任何菜}
          b:
            say: {en: My meals must be vegetarian., zh: 我的餐食必须是素食。}
            cost: {en: fewer places to choose from, zh: 可选的餐厅少些}
            hard: true
        recommend: a
        default: {en: The main ingredients of each dish are named., zh: 每道菜都注明主要食材。}
