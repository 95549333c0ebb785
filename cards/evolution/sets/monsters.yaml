# The 25 超能灾祸. Their source is a novel's prose, so these texts are reworded, not printed ones,
# and they include the house rulings that docs/games/evolution.md lists.
game: evolution
cards:
  - id: EV-M01
    name: 爆破卡组库怪物
    type: 超能灾祸
    source: reworded
    text: 激活：废弃双方的牌库中的所有卡。
  - id: EV-M02
    name: 爆破连锁上限怪物
    type: 超能灾祸
    source: reworded
    text: 激活：在本回合和之后的X个回合内，你不能抽牌，所有友方角色不能发动技能，其中X为连锁数量。X至少为1。
  - id: EV-M03
    name: 爆破无效上限怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：所有友方角色的效果终止。
      被动：所有友方角色失去所有技能。
      被动：你每回合最多使用1张手牌。
  - id: EV-M04
    name: 爆破检索上限怪物
    type: 超能灾祸
    source: reworded
    text: 激活：从下个回合起，你不能检索，你不能无效对手的检索卡。
  - id: EV-M05
    name: 爆破手卡怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：对每位玩家，从下个回合起，自己抽卡数为X，其中X为自己的手牌数。
      激活：双方丢弃所有手牌。从下个回合起，双方每回合最多使用1张手牌。
  - id: EV-M06
    name: 爆破全场怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：所有角色变为第0位阶。
      被动：规则「位阶胜利」和规则「位阶归零」失效。
      被动：每当达到第3位阶的角色升阶或登场时，该角色的控制者立即同时获胜。
      被动：升阶卡不能结算。
      被动：当角色因坠变卡的效果坠变时，坠变的位阶加倍。
      被动：双方抽卡数为1。双方不能检索。
  - id: EV-M07
    name: 爆破废弃怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：双方各将牌库与废弃区对调。
      被动：双方抽卡数为1。双方每回合最多抽1张牌。双方不能检索。
  - id: EV-M08
    name: 爆破返回怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：将所有副角色返回拥有者的额外角色。所有主角色坠变一半位阶。每位玩家丢弃X张手牌，其中X为自己的返回次数。在你的下个回合，你不能抽牌或检索。
      被动：双方不能召唤角色。
  - id: EV-M09
    name: 爆破重构怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：你的主角色坠变一半位阶。
      被动：你不能印卡。你的主角色不能因升阶卡的效果升阶。
  - id: EV-M10
    name: 爆破遗言怪物
    type: 超能灾祸
    source: reworded
    text: 激活：废弃你的牌库顶的X张卡，其中X为你的牌库张数的一半。你的主角色变为第1位阶。
  - id: EV-M11
    name: 爆破魔法怪物
    type: 超能灾祸
    source: reworded
    text: 激活：废弃你的手牌和牌库中的所有魔法卡。你的主角色坠变X个位阶，其中X为废弃的卡的数量。
  - id: EV-M12
    name: 爆破符文怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：曾使用过符文卡的玩家同时败北。
      激活：同时，对每位玩家，废弃自己的牌库顶的X张卡，若废弃的卡的数量少于X，则自己获胜。自己的主角色的位阶与回合数之差为X。X至少为1。
      被动：规则「无卡可抽」和规则「升阶」失效。
      被动：每当回合开始时，所有主角色坠变1个位阶。
      被动：每当回合结束时，所有主角色坠变1个位阶。
  - id: EV-M13
    name: 爆破工具卡怪物
    type: 超能灾祸
    source: reworded
    text: 激活：废弃你的道具物品库中的所有卡。废弃你的手牌和牌库中的所有工具卡。对手抽X张牌。你的主角色的位阶与对手的主角色的位阶之差为X。X至少为1。
  - id: EV-M14
    name: 爆破战斗能力怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：双方各废弃手牌和牌库中的所有战斗能力卡。
      被动：每当回合结束时，所有角色坠变1个位阶。
  - id: EV-M15
    name: 爆破特殊类型卡片怪物
    type: 超能灾祸
    source: reworded
    text: 激活：随机1名玩家印1张【诸神之战】洗入牌库。另一名玩家印1张【灭神诛天】洗入牌库。
  - id: EV-M16
    name: 无阶魔法怪物
    type: 超能灾祸
    source: reworded
    text: 激活：同时，对每位玩家，若自己的手牌、牌库和废弃区中没有无阶魔法卡，则自己败北。
  - id: EV-M17
    name: 额外角色怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：将你的副角色返回额外角色。将此卡移到你的副角色格。
      被动：当你的回合结束时，若你的额外角色为0张，则消灭你的主角色。废弃你的1张额外角色。
      被动：当对手的回合结束时，对手的主角色坠变2个位阶。
  - id: EV-M18
    name: 主角色怪物
    type: 超能灾祸
    source: reworded
    text: 激活：同时，你败北，对手获得平局。
  - id: EV-M19
    name: 荒谬之猫怪物
    type: 超能灾祸
    source: reworded
    text: |
      激活：你印10张【荒谬的猫毛】洗入对手的牌库。
      被动：每当对手抽到【荒谬的猫毛】时，你的主角色立即坠变4个位阶。
      被动：在对手的回合，若对手本回合抽到过【荒谬的猫毛】，则你可以从牌库使用卡。
      被动：每当你从牌库使用卡时，若对手本回合抽到过【荒谬的猫毛】，则在你的下个回合，所有友方角色不能攻击。
  - id: EV-M20
    name: 切换·时间类怪物
    type: 超能灾祸
    source: reworded
    text: 激活：所有角色变为第1位阶。将双方的废弃区中的所有卡移出游戏。将所有超能灾祸移出游戏。你重新开始决斗。
  - id: EV-M21
    name: 控制·交换类怪物
    type: 超能灾祸
    source: reworded
    text: 激活：互换手牌、牌库、废弃区、道具物品库和额外角色。互换符文记载物。所有角色易主。
  - id: EV-M22
    name: 随机·调换类怪物
    type: 超能灾祸
    source: reworded
    text: |
      被动：每当回合开始时，你丢弃1张手牌，你的主角色坠变1个位阶。
      被动：在对手的回合，你可以不限张数地使用道具，你可以从牌库使用1张卡。
  - id: EV-M23
    name: 召唤姬之时械姬
    type: 超能灾祸
    source: reworded
    text: 激活：将所有区域的所有特殊类型卡移出游戏。所有友方角色变为第1位阶。消灭对手的副角色。
  - id: EV-M24
    name: 召唤姬之黯狱姬
    type: 超能灾祸
    source: reworded
    text: 激活：消灭所有不是魔兽的角色。
  - id: EV-M25
    name: 召唤姬之噩梦姬
    type: 超能灾祸
    source: reworded
    text: 被动：每当回合开始时，回合玩家催生1个超能灾祸。
