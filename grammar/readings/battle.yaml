# How the concepts of battles are read.

# Squads
squads: [部隊, 部队]
squad_of: ["{card}の部隊", "{card}所在的部队"]
battle_area_of: ["{card}のいる戦闘エリア", "{card}所在的战斗区域"]
area_of: ["{squad}が占める戦闘エリア", "{squad}所占的战斗区域"]
terrain_of: ["{card}が地形適性を持つ戦闘エリア", "{card}适应其地形的战斗区域"]
lowest_in_squad: ["{squad}の各ユニットの{keyword}の値の最小値", "{squad}各单位的{keyword}数值中的最小值"]
is_contested: ["{place}で部隊が交戦している", "{place}中有部队在交战"]
terrain_count_is: ["{card}の地形適性がちょうど{count}つである", "{card}恰好适应{count}种地形"]
is_out_of_terrain: ["{card}が地形適性の合わないエリアにいる", "{card}位于不适应其地形的区域"]
squad_includes: ["{squad}に{card}が加わっている", "{squad}的成员中有{card}"]
Not(condition=squad_includes()): ["{squad}に{card}が加わっていない", "{squad}的成员中没有{card}"]
consists_of: ["{place}にユニットがいて、その全てが{cards}に含まれる", "{place}中有单位且全都属于{cards}"]
shares_area: ["{squad}と同じエリアに{card}がいる", "{squad}所在的区域中有{card}"]
squad_counts: ["{squad}にいる{cards}の枚数が{bound}である", "{squad}成员中{cards}的张数为{bound}"]
squad_is_in: ["{squad}が{place}に布陣している", "{squad}布阵于{place}"]
squad_size_is: ["{squad}が{size}枚のユニットで編成されている", "{squad}由{size}张单位编成"]
whole_squad_has: ["{squad}の全ユニットが{keyword}を持つと数えられる", "{squad}的所有单位都算作具有{keyword}"]
is_engaged: ["{thing}が<{other}と>交戦中である", "{thing}正在<与{other}>交战"]
Not(condition=is_engaged()): ["{thing}が<{other}と>交戦中でない", "{thing}未在<与{other}>交战"]
is_fighting:
  - "{thing}が<{place}で><{stance}側の>部隊として戦闘エリアに出ている"
  - "{thing}正<在{place}><作为{stance}方>参战"
has_fought_beside:
  - "{card}がこのターンに、{quality}を持つカード（自身も可）と同じ戦闘エリアの同じ側に入った"
  - "{card}本回合与具有{quality}的牌（可为自身）加入过同一战斗区域的同一方"
form_squad: ["{squad}が編成される", "{squad}被编成"]
join_battle: ["{card}が戦闘エリアに入る", "{card}进入战斗区域"]
seem_engaged: ["{users}の{keyword}の効果は、{card}を交戦中とみなす", "{users}的{keyword}的效果视{card}为正在交战"]
become_engaged: ["{thing}が<{enemy}と>交戦中となる", "{thing}<与{enemy}>进入交战"]
return_home:
  - "{card}をセットグループごと<{status}で>戦闘エリアから帰還させる"
  - "使{card}连同其附着组<以{status}>从战斗区域返回"
borrow_keyword:
  - "{squad}では、セットカードの{keyword}をそのユニットのものと数える<（{alone}）>"
  - "{squad}中附着牌的{keyword}算作其单位所具有<（{alone}）>"
keeps_to_terrain: [この効果は、ユニットを地形適性の合わないエリアに移せない, 此效果不能将单位移到不适应其地形的区域]

# Sorties
sortie:
  - "{thing}が<{squad}の一員として><{to}へ><{stance}に>出撃する"
  - "{thing}<作为{squad}的一员><向{to}><为{stance}而>出击"
end_sorties: ["{player}が出撃の機会を終える", "{player}的出击机会结束"]
must_sortie:
  - "{thing}は、可能なら<{to}へ><{stance}に>出撃しなければならない"
  - "{thing}若能则必须<向{to}><为{stance}而>出击"
may_sortie_spent:
  - "{card}は、行動済みの状態でも<{to}へ><{stance}に>出撃できる"
  - "{card}即使已横置也可以<向{to}><为{stance}而>出击"
limit_squads: ["{player}が出撃させられる部隊は{most}つまでになる", "{player}至多能让{most}支部队出击"]
could_sortie: ["{cards}の全てが、今いる場所を問わなければ{to}へ出撃できる状態である", "不论现在何处，{cards}全都处于能向{to}出击的状态"]

# Places within a squad
position_in(): ["{place}の任意の順番", "{place}的任意站位"]
position_in: ["{place}の<{rank}番目の>順番", "{place}的<第{rank}个>站位"]
position_in(rank=1): ["{place}の先頭", "{place}的最前位"]
position_in(rank=-1): ["{place}の最後尾", "{place}的最后位"]
position_beside: ["{card}の{behind}つ後ろの順番", "{card}之后第{behind}个站位"]
position_beside(behind=-1): ["{card}の直前の順番", "{card}的前一个站位"]
positions_past: ["{card}より{behind}の順番", "{card}{behind}的各站位"]
same_position: ["{card}と同じ順番（両軍とも）", "{card}的同列站位（含双方）"]
stands_at: ["{card}が{position}に位置する", "{card}站在{position}"]
Not(condition=stands_at()): ["{card}が{position}に位置しない", "{card}不站在{position}"]
squad_has_at: ["{squad}の{rank}番目に{card}が並んでいる", "{squad}的第{rank}位是{card}"]
squad_has_at(rank=1): ["{squad}の先頭に{card}が並んでいる", "{squad}的排头是{card}"]
squad_has_at(rank=-1): ["{squad}の最後尾に{card}が並んでいる", "{squad}的排尾是{card}"]
put_in_line: ["{card}を{to}に<{status}で>組み込む", "将{card}<以{status}>编入{to}"]
reverse_squad: ["{squad}の並び順を逆にする", "颠倒{squad}的站位顺序"]
reorder_squad: ["{squad}の並び順を好きに変える", "任意重排{squad}的站位顺序"]
AsOneGroup: [場を離れた時のセットグループのまま, 保持离场时的附着组]
return_group: ["{card}を{manner}<、{status}で>{to}に戻す", "将{card}{manner}<并以{status}>放回{to}"]

# A squad's power and its damage
strike_first: ["{squad}は、他の部隊より先に戦闘ダメージを与える", "{squad}先于其他部队造成战斗伤害"]
strike_twice:
  - "{squad}は、先に与える部隊と同時に1回、残りの部隊と同時にもう1回、戦闘ダメージを与える"
  - "{squad}在先攻时与通常时各造成一次战斗伤害"
overflow_to:
  - "{squad}の戦闘ダメージのうち、相手の部隊が受けきれない分は{place}に与えられる"
  - "{squad}的战斗伤害中对方部队承受不完的部分由{place}承受"
strike_from_behind: ["{squad}は、相手の部隊の最後尾から順に戦闘ダメージを与える", "{squad}从对方部队的最后位起依次造成战斗伤害"]
add_to_power_with:
  - "{card}は、部隊戦闘力に{usual}を加える所で、代わりに{field}を加える"
  - "{card}以{field}代替{usual}计入部队战斗力"
leave_out_of_power: ["{card}は、部隊戦闘力の計算から外れる", "{card}不计入部队战斗力"]
count_while_spent: ["{card}は、行動済みの状態でも部隊戦闘力の計算に入る", "{card}即使已横置也计入部队战斗力"]
fix_power: ["{squad}の部隊戦闘力は、修正を受けず{power}に固定される", "{squad}的部队战斗力固定为{power}且不受修正"]

# Attackers and blockers
open_fight: ["{card}が攻撃する", "{card}发起进攻"]
block_fighter: ["{blocker}が{attacker}をブロックする", "{blocker}阻挡{attacker}"]
make_strike: ["{card}が打撃を行う", "{card}进行打击"]
strikes_during: ["{card}は、打撃を{step}に行う（異なる指定は打ち消し合う）", "{card}改在{step}进行打击（不同的指定互相抵消）"]
lead_fighter: ["{player}の攻撃カードか最初のブロックカード", "{player}的进攻者或首个阻挡者"]
is_fighter: ["{card}が攻撃かブロックで戦闘に参加している", "{card}正作为进攻者或阻挡者参加战斗"]

# Duels
challenge: ["{attacker}が{defender}への攻撃を宣言する", "{attacker}宣告攻击{defender}"]
duel: ["{attacker}から{defender}への攻撃が解決される", "{attacker}对{defender}的攻击进行结算"]
challenger: [直近の対決の攻撃側, 最近一次对决的攻击方]
challenged: [直近の対決の防御側, 最近一次对决的防守方]

# Attacks on a board
Attack:
  - "<「{words}」付きの><{kind}>攻撃<（射程{reach}）><（回避コスト〔{dodge}〕）><（{relayed}）><（{armed}）>"
  - "<带「{words}」的><{kind}>攻击<（射程{reach}）><（闪避费用〔{dodge}〕）><（{relayed}）><（{armed}）>"
basic_attack: ["<「{words}」付きの>基本の攻撃", "<带「{words}」的>基本型攻击"]
attacks_of: ["{card}が行う{like}", "{card}所作的{like}"]
add_attack_words: ["{attacks}は、攻撃特性「{words}」を得る", "{attacks}获得攻击特性「{words}」"]
extend_reach: ["{attacks}は、射程が{by:+}される", "{attacks}的攻击射程{by:+}"]
set_dodge_cost: ["{attacks}の回避コストは〔{cost}〕になる", "{attacks}的闪避费用变为〔{cost}〕"]
relay_attacks: ["{attacks}は、誘導者の範囲内にいる味方の射程にも届く", "{attacks}可借用引导者范围内友军的射程"]
guide_attack: ["{card}のこのターンの次の攻撃を、{guide}に誘導させる", "让{guide}引导{card}本回合的下一次攻击"]
is_guided: ["{card}が誘導を受けている", "{card}正受引导"]
Not(condition=is_guided()): ["{card}が誘導を受けていない", "{card}未受引导"]
tap_piece: ["駒として{card}をタップする", "将{card}作为棋子横置"]
wound_piece: ["{card}を損傷させる", "击伤{card}"]
hit_piece: ["{card}に<{attacker}の>攻撃が命中する", "{card}被<{attacker}的>攻击命中"]
dodge_attack: ["{card}が攻撃を回避する", "{card}闪避攻击"]
return_attack: ["{card}が反撃する", "{card}进行还击"]
open_attack: ["<{attacker}で>{target}に{attack}を仕掛ける", "<以{attacker}>对{target}发起{attack}"]
is_under_attack: ["{card}が未解決の攻撃の目標である", "{card}是未结算攻击的目标"]
pending_attack_has: ["未解決の攻撃に特性「{words}」がある", "未结算的攻击带有特性「{words}」"]
avert_attack: [未解決の攻撃を不発にする, 使未结算的攻击落空]
dodge_by_discarding(symbol=sign):
  - "{card}の回避コストは、{zone}から〔{sign}〕を支払えるカード{count}枚を捨てても支払える"
  - "{card}的闪避费用也可通过丢弃{zone}中{count}张能支付〔{sign}〕的牌来支付"
dodge_by_discarding:
  - "{card}の回避コストは、{zone}から、その駒の属性<ではなく〔{symbol}〕>を支払えるカード{count}枚を捨てても支払える"
  - "{card}的闪避费用也可通过丢弃{zone}中{count}张能支付<〔{symbol}〕而非>该棋子属性的牌来支付"

values:
  Stance:
    attack: [攻撃, 进攻]
    defence: [防御, 防守]
  borrow_keyword.alone:
    true: [自身で持つユニットがいなくてもよい, 即使没有单位自身具有]
    false: [自身で持つユニットが必要, 须有单位自身具有]
  positions_past.behind:
    true: [後ろ, 后方]
    false: [前, 前方]
  Attack.kind:
    basic: [基本, 基本]
    special: [特殊, 特殊]
  Attack.relayed:
    true: [味方の射程を借りる, 借用友军射程]
    false: [味方の射程を借りない, 不借用友军射程]
  Attack.armed:
    true: [修正込み, 已计入加成]
    false: [修正前, 未计入加成]
