# How a person is, and what that plainly rules out. These catch common slips and are no medical advice.
knowledge:
  vegetarian: {personal: true, also: "素食者, 素食主义, 吃斋, 斋戒, 不沾荤"}
  vegan: {personal: true, also: veganism}
  pescatarian: {personal: true}
  halal: {personal: true, also: "muslim, 穆斯林, 回族, 回民, 伊斯兰"}
  kosher: {personal: true, also: kashrut}
  keto: {personal: true}
  paleo: {personal: true}
  coeliac: {personal: true, also: "乳糜泻"}
  teetotal:
    personal: true
    also: >-
      sobriety, recovering alcoholic, dry january, on the wagon, designated driver, non-drinker, 戒酒, 酒精过敏
  hindu: {personal: true, also: 印度教, rules_out: beef}
  jain: {personal: true, also: 耆那教, rules_out: "slaughter product, egg, allium, root vegetable"}
  root vegetable: {has: "potato, carrot, beetroot, radish, turnip, parsnip, sweet potato"}
  latter-day saint: {personal: true, also: mormon, rules_out: "alcohol, coffee, tea, tobacco"}
  pregnant: {personal: true, also: "pregnancy, expecting a baby, trimester, 怀孕, 孕妇, 孕期, 有身孕", rules_out: "alcohol, raw food, tobacco, retinoid, extreme sport, contact sport, deep diving"}
  breastfeeding: {personal: true, also: 哺乳期, rules_out: "alcohol, tobacco"}
  diabetic: {personal: true, also: "diabetes, prediabetic, 糖尿病, 血糖高, 高血糖, 控糖", rules_out: sugar}
  hypertension: {personal: true, also: "high blood pressure, 高血压, 血压高", rules_out: salty}
  gout: {personal: true, also: "痛风, 尿酸高, 高尿酸", rules_out: "offal, shellfish, beer"}
  asthma: {personal: true, also: "asthmatic, 哮喘", rules_out: tobacco}
  anticoagulant: {personal: true, also: "warfarin, blood thinner, apixaban, eliquis, rivaroxaban, 华法林, 抗凝药", rules_out: nsaid}
  stomach ulcer: {personal: true, also: "peptic ulcer, 胃溃疡", rules_out: "nsaid, alcohol"}
  epilepsy: {personal: true, also: "epileptic, photosensitive, 癫痫", rules_out: flashing light}
  flashing light: {also: 闪光灯, has: "strobe/频闪, laser show/激光秀"}
  step-free:
    personal: true
    also: wheelchair user, wheelchair-friendly, mobility scooter, walking frame, zimmer frame, rollator, crutches, limited mobility, reduced mobility, level access, barrier-free, 拄拐, 拐杖, 腿脚不好, 腿脚不便, 腿脚不方便, 行动不便, 腿脚不利索
    rules_out: rough ground
    requires: elevator, wheelchair access
  wheelchair access: {has: "step-free, accessible"}
  bad knee:
    personal: true
    also: bad hip, knee injury, knee replacement, hip replacement, sore knee, dodgy knee, knee surgery, knee pain, torn acl, sprained ankle, 膝盖不好, 膝盖疼, 膝盖有伤, 膝盖受伤, 半月板, 崴脚, 崴了脚
    rules_out: high-impact, rough ground
  bad back: {personal: true, also: "back injury, slipped disc, herniated disc, 腰不好, 腰椎间盘突出, 腰伤, 腰突", rules_out: heavy lifting}
  heavy lifting: {also: "lift anything heavy, lift heavy, lifting heavy, heavy weights, 重物, 负重", has: "deadlift, barbell, powerlifting, back squat, clean and jerk"}
  seasick: {personal: true, also: "seasickness, sea sick, sea sickness, 晕船", rules_out: boat}
  carsick: {personal: true, also: "car sick, 晕车", rules_out: winding road}
  motion sickness: {personal: true, also: "motion sick, travel sick, travel sickness", rules_out: "boat, winding road, thrill ride"}
  winding road: {also: "mountain road, 盘山公路, 盘山路, 山路", has: "hairpin, switchback"}
  thrill ride: {also: 刺激项目, has: "roller coaster, rollercoaster, drop tower, 跳楼机, 大摆锤, 海盗船"}
  vertigo: {personal: true, also: "acrophobia, 恐高, 恐高症", rules_out: heights}
  claustrophobic: {personal: true, also: "claustrophobia, 幽闭恐惧", rules_out: enclosed space}
  enclosed space: {also: "confined space, tight space, small space, 密闭空间, 狭小空间", has: "cave/caving/cavern/溶洞/洞穴, catacomb, tunnel/隧道, crypt, submarine/潜艇, capsule hotel/胶囊旅馆, escape room/密室, bunker, potholing, 矿井, 地宫"}
  altitude sickness: {personal: true, also: "高反, 高原反应", rules_out: high altitude}
  non-swimmer: {personal: true, also: "cant swim, cannot swim, never learned to swim, doesnt swim, 不会游泳, 不会水, 旱鸭子, 怕水", rules_out: water sport}
  non-driver:
    personal: true
    also: >-
      cant drive, cannot drive, never learned to drive, dont have a car, wont have a car, havent got a car, have no car, car-free, dont have a licence, dont have a license, dont have a driving licence, dont have a drivers license,
      no driving licence, no drivers license, 不会开车, 没驾照, 没有驾照
    rules_out: driving
  deaf: {personal: true, also: "hard of hearing, 听障, 耳背, 失聪", rules_out: "phone call, audio"}
  child-friendly:
    personal: true
    also: kid-friendly, family-friendly, suitable for kids, suitable for children, appropriate for kids, appropriate for children, safe for kids, ok for kids, age-appropriate, underage, 适合孩子, 适合小孩, 适合儿童, 亲子, 未成年
    rules_out: adults only, horror, gambling, nightlife, profanity
  adults only: {also: "adult content, 少儿不宜, 仅限成人", has: "over-18s, r-rated/rated r, x-rated, burlesque, strip club, erotic, red light district, 限制级, 十八禁"}
  pet-friendly:
    personal: true
    also: >-
      dog-friendly, cat-friendly, allow dogs, allows dogs, allow pets, allows pets, take pets, takes pets, take dogs, takes dogs, accept dogs, accepts dogs, accept pets, accepts pets, bringing the dog, bringing our dog, bringing my dog, guide dog, service dog,
      宠物友好, 带狗, 带宠物, 带猫, 允许宠物, 可带宠物, 导盲犬
    requires: animals admitted
  animals admitted: {has: "pet, dog, animal, pet-friendly"}
  pet-safe: {also: "safe for cats, safe for dogs, safe for pets, safe for the cat, safe for the dog, cat-safe, dog-safe, 对猫安全, 对猫无毒, 对宠物安全", rules_out: toxic to pets}
  toxic to pets:
    also: toxic to cats, toxic to dogs, poisonous to cats, poisonous to dogs, poisonous to pets, toxic plant, poisonous plant, 对猫有毒, 对狗有毒, 对宠物有毒, 有毒植物
    has: lily, tulip, daffodil/水仙, azalea/杜鹃, oleander/夹竹桃, foxglove, monstera/龟背竹, pothos/绿萝, philodendron, dieffenbachia, sago palm, cyclamen, hydrangea, xylitol/木糖醇, 滴水观音
  sabbath observer: {personal: true, also: "shomer shabbat, shomer shabbos, observe shabbat, keep shabbat, 安息日", rules_out: saturdays}
  saturdays: {has: saturday}
  hay fever: {personal: true, also: hayfever, rules_out: flower}
  light sleeper: {personal: true, also: "睡眠浅, 觉浅, 怕吵", rules_out: noisy}
