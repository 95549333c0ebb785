# How the commonest concepts are read. The other files follow the runtime's modules.

this: [このカード, 此牌]
you: [自軍プレイヤー, 你]
opponent: [敵軍プレイヤー, 对手]
oneself: [自分, 自己]
in_play: [場にあるカード, 场上的牌]
cards_in: ["{place}のカード", "{place}中的牌"]
zone: ["<{whose}の>{name}", "<{whose}的>{name}"]
zone(whose=you()): ["自軍{name}", "己方{name}"]
zone(whose=opponent()): ["敵軍{name}", "敌方{name}"]
Status: ["「{name}」<が「{value}」の>状態", "「{name}」<为「{value}」的>状态"]
Tag: ["{field}「{tag}」", "{field}「{tag}」"]
Stats: ["{first:+}/{second:+}</{third:+}>", "{first:+}/{second:+}</{third:+}>"]
Damage: ["<{amount}点の><{kind}>ダメージ", "<{amount}点><{kind}>伤害"]
negative: ["{one}の符号を逆にした値", "{one}的相反数"]
exists: ["{thing}がある", "存在{thing}"]
Not(condition=exists()): ["{thing}がない", "不存在{thing}"]
has: ["{thing}が{quality}を持つ", "{thing}具有{quality}"]
Not(condition=has()): ["{thing}が{quality}を持たない", "{thing}不具有{quality}"]
move: ["{card}を<{origin}から><{status}で>{to}に移す", "将{card}<从{origin}><以{status}>移到{to}"]
draw: ["カード<{count}枚>を引く", "抽<{count}张>牌"]

values:
  bool: {true: [はい, 是], false: [いいえ, 否]}
  Damage.kind: {battle: [戦闘, 战斗], effect: [通常, 效果], piercing: [貫通, 贯穿]}
