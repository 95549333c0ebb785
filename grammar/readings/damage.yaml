# How damage and destruction are read.

SizedDamage(bound=size): ["量が{size}の<{kind}>ダメージ", "量为{size}的<{kind}>伤害"]
SizedDamage:
  - "<{amount}点の><量が{bound}の><{kind}>ダメージ（量で限定）"
  - "<{amount}点><量为{bound}的><{kind}>伤害（按量限定）"
DamageFlow: ["<{source}から><{to}へ>与えられる{damage}", "<由{source}><对{to}>造成的{damage}"]
deal_damage: ["<{source}から>{target}に{damage}を与える", "<由{source}>对{target}造成{damage}"]
deal_damage(damage=Whatever()):
  - "<{source}から><{target}に>種類を問わずダメージを与える"
  - "<由{source}><对{target}>造成不限种类的伤害"
divide_damage:
  - "{damage}を{targets}に、足りる限り1点以上ずつ割り振って与える"
  - "将{damage}分配给{targets}（足够时每个至少1点）"
damage_on: ["{card}の蓄積ダメージの量", "{card}的累积伤害量"]
amount_of_damage: ["{damage}の合計点数", "{damage}的合计点数"]
damage_reaches:
  - "{card}にダメージがあり、その量が{field}以上に達している"
  - "{card}带有伤害且伤害量已达到其{field}"
is_damaged: ["{card}が{damage}を負ったままである", "{card}仍带有{damage}"]
clear_damage: ["{card}の蓄積ダメージを全て取り去る", "清除{card}的全部累积伤害"]
destroy: ["{card}を破壊する", "破坏{card}"]
destroy_by_its_damage:
  - "{card}を、最後に受けたダメージを原因として破壊する"
  - "以最后受到的伤害为原因破坏{card}"
destroy_regardless: ["{card}を、防ぐ効果を無視して破壊する", "无视阻止效果地破坏{card}"]
cancel_destruction: ["{card}の破壊を取り消し、ダメージも除く", "取消{card}的破坏并清除其伤害"]
cannot_be_lessened: [この効果のダメージは軽減されない, 此效果的伤害不能被减轻]
multiply_damage: ["そのダメージを<、{only}に当たるなら>{factor}倍に増やす", "将该伤害<（限于{only}）>乘以{factor}"]
lessen_damage: ["そのダメージを{amount}点減らす", "将该伤害减少{amount}点"]
prevent_damage: [そのダメージを全て防ぐ, 完全防止该伤害]
absorb_damage: ["そのダメージを、累計{total}点に達するまで減らす", "减少该伤害，累计至多{total}点"]
redirect_damage: ["そのダメージを<{also}>{to}に向ける", "将该伤害<{also}>转给{to}"]
threats_to:
  - "{card}にダメージを与え得る未解決の効果<（{by}に限る）>"
  - "{card}可能受其伤害的未结算效果<（仅限{by}）>"
is_threatened:
  - "{card}が未解決の効果<（{by}に限る）>でダメージを受けようとしている"
  - "{card}即将受到未结算效果<（仅限{by}）>的伤害"
evade: ["{card}を、未解決の効果の対象から外す", "使{card}脱离未结算效果的目标"]

values:
  SizedDamage.kind:
    battle: [戦闘, 战斗]
    effect: [通常, 效果]
    piercing: [貫通, 贯穿]
  redirect_damage.also:
    true: [元の対象に加えて, 在原目标之外同样]
    false: [元の対象に代えて, 代替原目标]
