knowledge:
  material:
    broad: true
    also: fabric, textile, fibre, fiber, 材料, 材质, 面料
    has: glass/玻璃, concrete/混凝土/水泥, ceramic/porcelain/陶瓷/瓷砖, latex/乳胶, rubber/橡胶, velvet/丝绒, lace/蕾丝, sequin/亮片, rattan/wicker/藤编, terrazzo/水磨石, wallpaper/墙纸/壁纸, carpet/carpeting/地毯
  natural fibre:
    also: natural fiber, natural fabric, natural material, 天然面料
    is: material
    rules_out: synthetic
    has: cotton/棉/纯棉, linen/亚麻, hemp, jute, denim/牛仔, wool, silk
  leather:
    also: 皮革, 真皮, 皮质
    is: material, animal product
    has: suede/麂皮, nubuck, cowhide/牛皮, calfskin, lambskin/羊皮, sheepskin, full-grain, top-grain, shearling, 头层皮
  wool:
    also: woollen, woolen, 羊毛
    is: material, animal product
    has: merino, cashmere/羊绒, mohair, alpaca, angora, tweed, lambswool, 毛呢
  silk:
    also: 真丝, 丝绸, 蚕丝
    is: material, animal product
  fur:
    also: 皮草
    is: material, animal product
    has: mink/貂皮, sable, shearling
  feather:
    also: goose down, duck down, down jacket, down-filled, 羽绒, 羽毛, 鹅绒, 鸭绒
    is: material, animal product
  synthetic:
    also: man-made, 化纤, 合成纤维
    is: material
    has: polyester/涤纶/聚酯, nylon/尼龙/锦纶, acrylic/腈纶, spandex/elastane/lycra/氨纶, microfibre/microfiber, neoprene, polypropylene
  plastic:
    also: 塑料, 塑胶
    is: synthetic
    has: pvc, vinyl, polystyrene/styrofoam, polycarbonate, polyethylene, polypropylene, melamine, perspex/plexiglass/亚克力, cling film
  metal:
    also: metallic, 金属
    is: material
    has: steel/钢/不锈钢, iron/铁艺/铸铁, aluminium/aluminum/铝/铝合金, brass/黄铜, copper/铜, bronze, chrome, nickel/镍, titanium, pewter
  wood:
    also: wooden, timber, 木材, 木质, 木头
    is: material
  solid wood:
    also: hardwood, 实木, 原木
    is: wood
    rules_out: engineered wood
    has: oak/橡木, teak/柚木, mahogany/红木, pine wood/松木, beech/榉木, birch, cedar, 胡桃木, 樱桃木
  engineered wood:
    also: 人造板
    is: wood
    has: mdf/fibreboard/fiberboard/密度板/纤维板, particleboard/particle board/chipboard/刨花板/颗粒板, plywood/胶合板, veneer/贴皮, laminate/复合地板
  natural stone:
    also: stone, 石材, 天然石材, 天然石
    is: material
    has: marble/大理石, granite/花岗岩, slate/板岩, limestone/石灰石, travertine/洞石, sandstone/砂岩, onyx, quartzite, soapstone, 汉白玉, 青石
  colour:
    broad: true
    choice: true
    also: color, shade, hue, tone, 颜色, 色系, 色调, 配色
  red:
    also: 红色, 大红
    is: colour, warm colour
    has: crimson, scarlet, burgundy, maroon, ruby, vermilion, oxblood, cherry red, 酒红, 朱红, 朱砂, 枣红, 砖红, 绯红, 胭脂, 玫红, 中国红, 绛色
  pink:
    also: 粉色, 粉红
    is: colour
    has: fuchsia, magenta, blush pink, dusty rose, 藕粉, 樱花粉, 桃红
  orange:
    also: 橙色, 橘色
    is: colour, warm colour
    has: terracotta, amber, burnt orange, 橘红
  yellow:
    also: 黄色
    is: colour, warm colour
    has: ochre, mustard yellow, canary yellow, 鹅黄, 姜黄, 明黄, 柠檬黄
  green:
    also: 绿色
    is: colour
    has: emerald, sage green, olive green, mint green, jade, chartreuse, 墨绿, 翠绿, 草绿, 军绿, 薄荷绿, 橄榄绿, 豆绿
  blue:
    also: 蓝色
    is: colour
    has: navy, cobalt, azure, indigo, turquoise, teal, sapphire, cerulean, 藏青, 天蓝, 宝蓝, 靛蓝, 深蓝, 浅蓝, 湖蓝, 雾霾蓝
  purple:
    also: 紫色
    is: colour
    has: violet, lilac, mauve, 淡紫, 香芋紫
  black:
    also: 黑色
    is: colour, dark colour
    has: ebony, jet black, 纯黑, 哑光黑
  white:
    also: 白色
    is: colour, neutral colour
    has: off-white, 奶白, 米白, 象牙白, 纯白
  grey:
    also: gray, 灰色
    is: colour, neutral colour
    has: charcoal, anthracite, 深灰, 浅灰
  brown:
    also: 棕色, 褐色, 咖啡色
    is: colour, neutral colour
    has: tan, khaki/卡其, beige/米色, taupe, 驼色
  warm colour: {also: "warm color, 暖色"}
  dark colour: {also: "dark color, 深色"}
  neutral colour:
    also: neutral color, neutral tone, muted, understated, 中性色, 素色
    rules_out: bright colour
  bright colour:
    also: bright color, bold color, bold colour, vibrant color, colorful, colourful, brightly colored, 亮色, 鲜艳
    has: neon/fluorescent/荧光, hot pink, electric blue, rainbow, multicolored
  patterned:
    also: printed, 印花, 图案
    has: stripe/striped/条纹, plaid/tartan/格子, polka dot/波点, paisley, floral/碎花, camouflage/迷彩, gingham
  animal print:
    is: patterned
    has: leopard/豹纹, zebra, cheetah, snakeskin, tiger stripe

  clothing:
    broad: true
    also: clothes, apparel, garment, outfit, fashion, wardrobe, attire, 衣服, 服装
    has: shirt/衬衫, t-shirt, blouse, dress/gown/连衣裙, skirt/裙子, trousers/pants/裤子, jeans/牛仔裤, shorts/短裤, jacket/夹克, coat/外套, blazer, sweater/jumper/毛衣, cardigan, scarf/围巾
  footwear:
    also: shoe, 鞋
    is: clothing
    has: boot/靴子, sneaker/运动鞋, sandal/凉鞋, loafer
  high heel:
    also: heels, heeled, 高跟鞋
    is: footwear
    has: stiletto, kitten heel, block heel
  tight-fitting:
    also: tight, form-fitting, fitted, 紧身
    has: skinny, bodycon, slim-fit, leggings
  loose-fitting:
    also: loose, baggy, oversized, 宽松
    rules_out: tight-fitting
  fast fashion:
    also: 快时尚
    has: zara, shein, primark, h&m, forever 21, boohoo, temu
  second-hand:
    also: secondhand, pre-owned, thrift, thrifted, refurbished, 二手
    rules_out: brand-new, fast fashion
  brand-new: {also: "全新"}
  furniture:
    broad: true
    also: furnishing, decor, 家具, 家居
    has: sofa/couch/settee/沙发, sectional, loveseat, armchair/recliner, chair/椅子, dining table/餐桌, coffee table/茶几, desk/书桌, bed/床, mattress/床垫, cabinet/柜子/橱柜/衣柜/柜体, bookcase/bookshelf/书架, dresser, ottoman
  room:
    has: bedroom/卧室/主卧/次卧, bathroom/卫生间/浴室, kitchen/厨房, living room/客厅, nursery/儿童房, hallway/玄关, balcony/阳台, 书房
  flat-pack:
    also: flatpack, self-assembly, ready-to-assemble, assembly required
    has: ikea/宜家
  minimalist:
    also: minimalism, minimalistic, 极简, 简约
    rules_out: ornate
  ornate:
    also: maximalist, opulent, elaborate, 繁复
    has: baroque, rococo, gilded, embellished
  modern:
    also: contemporary, futuristic, 现代
    rules_out: antique
  antique:
    also: vintage, retro, old-fashioned, 复古, 古董
    rules_out: modern
  flower:
    also: 鲜花, 花卉, 花粉
    has: rose/玫瑰, lily/百合, tulip/郁金香, peony/牡丹/芍药, orchid/兰花, daisy, carnation/康乃馨, chrysanthemum/菊花, hydrangea/绣球, sunflower/向日葵, jasmine/茉莉, lavender/薰衣草, bouquet/花束
  open flame:
    also: naked flame, 明火
    has: candle/蜡烛, tealight, bonfire/campfire/篝火, firework/烟花/鞭炮, sparkler, fire pit, sky lantern/孔明灯

  cosmetics:
    broad: true
    also: skincare, skin care, beauty, makeup, toiletries, 化妆品, 护肤品
    has: shampoo/洗发水, conditioner, moisturiser/moisturizer, serum, cleanser, sunscreen/防晒霜, lipstick/口红, mascara, lotion, deodorant
  fragrance:
    also: scent, scented, perfume, perfumed, fragranced, parfum, aromatic, 香精, 香水, 香味, 香氛
    has: cologne, essential oil/精油, incense, air freshener, reed diffuser, aromatherapy/香薰
  sulfate: {also: "sulphate, 硫酸盐", has: "sls, sles, sodium lauryl, sodium laureth"}
  paraben: {has: "methylparaben, propylparaben, butylparaben"}
  silicone: {also: 硅油, has: "dimethicone, cyclopentasiloxane"}
  retinoid: {also: "retinol, 视黄醇", has: "tretinoin, adapalene, retinal"}
  exfoliant: {also: "exfoliating, exfoliation", has: "glycolic, salicylic/水杨酸, aha, bha, chemical peel, 果酸"}
  cruelty-free: {rules_out: animal testing}
  animal testing: {also: "tested on animals, animal-tested, 动物实验"}

  technology:
    broad: true
    also: tech, device, gadget, electronics, 电子产品, 设备
    has: laptop/笔记本电脑, smartphone/phone/手机, tablet/平板, computer/电脑, headphone/耳机, camera/相机, television/tv/电视
  technology brand: {choice: true}
  Apple:
    also: apple product, apple device, 苹果手机, 苹果电脑
    is: technology brand, technology
    has: iphone, ipad, macbook, imac, Mac, airpods, apple watch, ios, macos, icloud, homepod, siri
  google: {also: 谷歌, is: technology brand, has: "gmail, chromebook, google pixel, youtube"}
  microsoft: {also: 微软, is: technology brand, has: "Windows, xbox, onedrive, Outlook, Excel, powerpoint"}
  Amazon: {also: 亚马逊, is: technology brand, has: "kindle, alexa, aws, Audible, prime video"}
  samsung: {also: 三星, is: technology brand, has: Galaxy}
  social media:
    also: social network, 社交媒体
    has: facebook, instagram, tiktok/抖音, twitter, snapchat, reddit, linkedin, pinterest, 微博, 小红书, 朋友圈
  cloud service:
    also: cloud, cloud-based, cloud storage, 云端, 云服务, 网盘
    has: dropbox, google drive, icloud, onedrive, aws, google docs, saas, 阿里云
  self-hosted: {also: "on-premises, on-prem, 本地部署", rules_out: cloud service}
  subscription:
    also: subscribe, membership, monthly fee, recurring fee, 订阅, 会员, 包月
    has: netflix, hulu, spotify premium, game pass, creative cloud
  wearable: {also: "wearable device, 可穿戴", is: technology, has: "smartwatch/智能手表, fitness tracker/手环, fitbit, garmin, apple watch, oura"}
  smart home: {also: "smart device, voice assistant, 智能家居", is: technology, has: "alexa, smart speaker, smart thermostat, smart bulb, smart lock, homepod, google home"}
  wireless: {also: "cordless, 无线", has: "bluetooth/蓝牙, airpods", rules_out: wired}
  wired: {also: "corded, 有线", rules_out: wireless}
  open source: {also: 开源, rules_out: proprietary}
  proprietary: {also: "closed source, 闭源"}
  virtual reality: {also: "vr, 虚拟现实", has: "oculus, meta quest"}

  car:
    also: automobile, 汽车, 轿车
    has: sedan/saloon, hatchback, coupe, convertible, minivan, station wagon, sports car/跑车
  vehicle: {broad: true, also: 车辆, has: "car, motorcycle, pickup truck"}
  suv: {also: "crossover, 越野车", is: car, has: "jeep, land rover, rav4, cr-v, highlander, tahoe"}
  pickup truck: {also: "truck, 皮卡", has: "f-150, silverado, tacoma, hilux"}
  electric car:
    also: electric vehicle, ev, all-electric, fully electric, battery-electric, 电动车, 纯电, 电车, 新能源车
    is: car
    has: tesla/特斯拉, rivian, polestar, nissan leaf, ioniq, 蔚来, 小鹏
    rules_out: combustion engine
  combustion engine: {also: "gas-powered, gasoline, petrol, 燃油车, 油车, 汽油", has: "diesel/柴油, v6, v8, turbocharged"}
  manual transmission: {also: "stick shift, manual gearbox, speed manual, 手动挡", rules_out: automatic transmission}
  automatic transmission: {also: "automatic gearbox, speed automatic, cvt, 自动挡", rules_out: manual transmission}
  car origin: {choice: true}
  japanese car: {also: "japanese brand, 日系车, 日系", is: car origin, has: "toyota/丰田, honda/本田, nissan/日产, mazda/马自达, subaru, lexus/雷克萨斯, mitsubishi, suzuki"}
  german car: {also: "german brand, 德系车, 德系", is: car origin, has: "bmw/宝马, mercedes/奔驰, audi/奥迪, volkswagen/vw, porsche/保时捷"}
  american car: {also: "american brand, american-made, 美系车", is: car origin, has: "Ford/福特, chevrolet/chevy, cadillac, Dodge, jeep, gmc, buick/别克, tesla"}
  korean car: {also: "korean brand, 韩系车", is: car origin, has: "hyundai, kia"}

  luxury:
    also: luxurious, high-end, upscale, lavish, expensive, pricey, 奢侈, 豪华, 高档, 奢侈品
    has: five-star/5-star/五星级, michelin/米其林, fine dining, gucci, prada, chanel, louis vuitton, hermes, rolex, ritz, ferrari, bentley, rolls-royce, porsche
  cheap:
    also: budget-friendly, affordable, inexpensive, low-cost, frugal, 便宜, 平价, 实惠
    rules_out: luxury
  debt: {also: "borrowing, borrow, 借钱, 负债, 贷款", has: "loan, credit card/信用卡, overdraft, mortgage/房贷, instalment/installment/分期, buy now pay later, klarna, 花呗, 白条, 借呗"}
  cryptocurrency: {also: "crypto, 加密货币, 虚拟货币, 数字货币", has: "bitcoin/btc/比特币, ethereum/eth/以太坊, solana, dogecoin, stablecoin, nft, usdt"}
  derivatives: {also: "leveraged, 杠杆, 衍生品", has: "call option/put option/期权, futures contract/期货, cfd, on margin/融资融券"}
  fossil fuel: {also: 化石能源, has: "coal/煤炭, oil and gas/石油, exxon, chevron, natural gas"}
  gambling: {also: "betting, 赌博, 博彩", has: "casino/赌场, poker, roulette, blackjack, slot machine, lottery/彩票, sportsbook"}

unrelated: >-
  red flag, green light, black friday, black pepper, black bean, white bean, green bean, brown rice, white rice, red onion, red pepper, blue cheese, black box, white noise, white paper,
  stepping stone, glass of, silk road, pumping iron, cable car, 钢笔, 河床, 起床, 临床, 人造石, 石英石, 岩板
