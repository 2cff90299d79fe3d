things:
  recipe: recipe, 菜谱, 食谱
  meeting: meeting, appointment, 会议, 开会
  gift: gift, 礼物, 礼品
  laptop: laptop, 笔记本电脑
  phone: smartphone, mobile phone, new phone, 智能手机
  sofa: sofa, couch, 沙发
  venue: venue, 场地
  caterer: caterer, catering
  photographer: photographer, 摄影师
  movie: movie, 电影
  concert: concert, 演唱会, 音乐会
  doctor: dentist, dermatologist, physician, 牙医
  salon: salon, hairdresser, barber, 理发店
not_things: gift shop, concert hall, meeting point, meeting room, 会议室, 电影院, 音乐厅
