# Units, their orientations, and the board.
measure_words:
  单位 驾驶员 指挥官 友军 敌军: [个, 名, 位, 台, 只]
  机体 兵种: [个, 名, 位, 只, 台, 架, 辆, 艘, 张]
  装备: [个, 件, 张]
  战术: [个, 张]

nouns:
  本单位 此单位 本机 本机体 此机体 装备者 搭载者: bearer()
  所驾驶的机体 搭乘的机体 所搭乘的机体 此驾驶员的机体 装备此牌的机体 装备此牌的单位: bearer()
  单位 单位牌 作战单位: select(in_play(), is_type(it, '机体') or is_type(it, '兵种'))
  任意目标 任意一个目标 任意1个目标 任一目标:
    any_one(select(in_play(), is_type(it, '机体') or is_type(it, '兵种')))
  起始指挥官: select(in_play(), is_status(it, Status('commander')))
  『正置』 正置 正置状态: Status('orientation', '正置')
  『横置』 横置 横置状态: Status('orientation', '横置')
  『倒置』 倒置 倒置状态: Status('orientation', '倒置')
  『反向横置』 反向横置 反向横置状态: Status('orientation', '反向横置')
  轮 每轮 本轮: Period('round')
  游戏: Period('game')
  轮数: round_number()
  电子战范围 电子战范围内 电子战区域内: coverage_of(_|的)
  此装备 本装备 此驾驶员 本驾驶员 此战术 本战术: this()

patterns:
  '(?:周围)?<n>格(?:以内|范围内|内)': around((_|的)[Card] or bearer(), _1)
  '(射程|移动力)([+\-](?:\d+|X))': Adjustment(_1, _2)

joins:
  - has(head[Card], (_|的)[Keyword|Tag])
  - is_status(head, _|的)
  - is_within(head, _|的)

adjectives:
  有 存在: is_within(宾, 主|在)
  在 位于 处于: is_within(主, 宾)
  相邻 邻接: is_next_to(主, 与 or bearer())
  受伤 负伤 处于受伤状态 处于击伤状态: is_status(主, Status('orientation', '倒置')) or is_status(主, Status('orientation', '反向横置'))
  已激活: is_status(主, Status('activated'))
  未激活: not is_status(主, Status('activated'))
  已被摧毁: is_status(主, Status('destroyed'))
  本轮移动过 本轮已移动: has_travelled(主)
  本轮没有移动过 本轮未移动过 本轮未移动: not has_travelled(主)
  受电子战支援: is_in_own_area(主)
  已被击伤: is_status(主, Status('orientation', '倒置')) or is_status(主, Status('orientation', '反向横置'))
  未被击伤: not (is_status(主, Status('orientation', '倒置')) or is_status(主, Status('orientation', '反向横置')))
  已横置 已被横置 已『横置』: is_status(主, Status('orientation', '横置'))
  未横置 未被横置 未『横置』: not is_status(主, Status('orientation', '横置'))
  搭载 搭载了 搭载有 搭载着 装备 装备了 装备有 装备着: is_set_on(宾, 主)

verbs:
  『横置』 横置: tap_piece(宾)
  『正置』 正置: turn(宾, Status('orientation', '正置'))
  『倒置』 倒置: turn(宾, Status('orientation', '倒置'))
  『反向横置』 反向横置: turn(宾, Status('orientation', '反向横置'))
  『激活』 激活: turn(宾, Status('activated'))
  『击伤』 击伤: wound_piece(宾, cause=DoneBy(主|被))
  『摧毁』 『击毁』 摧毁 击毁: destroy(宾, cause=DoneBy(主|被))
  『移动』 移动 进行『移动』: travel(主)
  『部署』 部署: [deploy(宾), "deploy(主, to=到, arrives=True)"]
  免费部署 免费『部署』: deploy(宾, free=True)
  设为起始指挥官: field_leader(宾)
  部署到战场 部署到场上: deploy(宾)
  免费部署到战场 免费部署到场上: deploy(宾, free=True)

verb_patterns:
  '的?(射程|移动力)([+\-](?:\d+|X))': adjust(主[Card], Adjustment(_1, _2))
  '的?手牌上限([+\-](?:\d+|X))': adjust(主[Player], Adjustment('手牌上限', _1))
  '的?手牌上限变为<n>': set_number(主[Player], '手牌上限', _1)
  '的?手牌上限变为<n>\(取最高者\)': set_to_highest(主[Player], '手牌上限', _1)
  '每次移动时沿(公路)的前<n>步不消耗移动力': grant_free_steps(主, _1, _2)
  '进入(困难地形|公路)只?消耗<n>点?移动力': set_terrain_cost(主, _1, _2)
  '具有<n>格的电子战范围': project_area(主, _1)
  '的效果可以将单位部署到任意空格': deploy_anywhere(主)
  '此能力未注明属性': keyword_is_bare()
