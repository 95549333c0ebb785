# How modifiers, lines of text, causes and notes on an effect are read.

gain_stats: ["{card}は{stats}の修正を得る", "{card}获得{stats}的修正"]
boost: ["{card}に、このターンの間{stats}の修正を与える", "给予{card}持续本回合的{stats}修正"]
Adjustment: ["{field}{by:+}", "{field}{by:+}"]
adjust: ["{thing}は{adjustment}の増減を受ける", "{thing}受到{adjustment}的增减"]
set_number: ["{thing}の{field}は、修正前の値が{to}になる", "{thing}的{field}在修正前的值变为{to}"]
set_to_highest:
  - "{thing}の{field}は、修正前の値が{to}になる（複数あれば最大のもの）"
  - "{thing}的{field}在修正前的值变为{to}（有多个时取最高）"
fix_number: ["{card}の{field}は{to}に固定され、修正を受けない", "{card}的{field}固定为{to}，不受修正"]
fix_stats: ["{card}の各能力値は{to:=}に固定され、修正を受けない", "{card}的各项能力值固定为{to:=}，不受修正"]
gain_text: ["{card}はテキスト{text}を得る", "{card}获得文本{text}"]
gain_tag: ["{card}は{tag}を追加で持つ", "{card}额外具有{tag}"]
also_named: ["{card}は名称「{name}」も併せ持つ", "{card}同时也具有名称「{name}」"]
rename: ["{card}の名称は「{name}」だけになる", "{card}的名称变为只有「{name}」"]
also_of_type: ["{card}は種類{kind}も併せ持つ", "{card}同时也具有种类{kind}"]
set_stats: ["{card}の各能力値は、修正前の値が{to:=}になる", "{card}的各项能力值在修正前的值变为{to:=}"]
reprint_number: ["{card}の{field}は、{to}と印刷されているものとする", "{card}的{field}视为印刷着{to}"]
reprint_stats: ["{card}の各能力値は、{to:=}と印刷されているものとする", "{card}的各项能力值视为印刷着{to:=}"]
known_as: ["{card}は、名称は変わらないまま「{title}」とも呼ばれる", "{card}名称不变，但也可被称为「{title}」"]
lose_quality: ["{card}は{quality}を失い、得る事もない", "{card}失去且不能获得{quality}"]
negate_text: ["{card}のテキストは全て無効になる", "{card}的文本全部无效"]
Modifiers: ["<{which}>能力値修正", "<{which}>能力值修正"]
shed_modifiers: ["{card}には{modifiers}が適用されない", "{modifiers}对{card}不适用"]
printed_stats: ["{cards}の本来の能力値の合計に等しい修正", "等于{cards}牌面能力值合计的修正"]
stats_just_gained(sign=-1): [契機となった修正の符号を逆にしたもの, 与作为契机的修正正负相反的量]
stats_just_gained: ["契機となった修正<の{sign}倍>と同じ量", "与作为契机的修正<的{sign}倍>相同的量"]

# Lines of text
texts_of: ["{card}の各テキスト", "{card}的各条文本"]
texts_in_play: [場の全カードが持つ各テキスト, 场上所有牌持有的各条文本]
is_text_of: ["{text}が{card}の持つテキストである", "{text}是{card}持有的文本"]
is_keyword_text: ["{text}がキーワード<{keyword}>のテキストである", "{text}是关键词<{keyword}>的文本"]
is_usable_text: ["{text}が使用型のテキストである", "{text}是可主动使用的文本"]
can_be_negated: ["{text}が無効にできる", "{text}可以被无效"]
negate_held_text: ["テキスト{text}は無効になる", "文本{text}变为无效"]
gain_held_text:
  - "{card}は{text}の写しを得る（コピーできないものを除く）"
  - "{card}获得{text}的副本（不可复制的除外）"
play_text: ["テキスト{text}を使用する", "使用文本{text}"]
apply_text: ["テキスト{text}の効果が適用される", "文本{text}的效果得到适用"]
resolve_text: ["<{played}>テキスト{text}の効果が解決される", "<{played}>文本{text}的效果结算完毕"]
pending_uses: [使用されて解決を待っている効果, 已使用且等待结算的效果]
is_use_of: ["{pending}が{card}のテキストの使用である", "{pending}是对{card}的文本的使用"]
was_used_for: ["{text}が{pending}の元のテキストである", "{text}是产生{pending}的文本"]
negate_use:
  - "{pending}を無効にし、使用回数にも数えない（コストは戻らない）"
  - "使{pending}无效且不计入使用次数（费用不退还）"
negate_effects_of: ["{text}の未解決の効果を全て無効にする", "使{text}尚未结算的效果全部无效"]
has_pending_effect: ["{text}の効果が解決を待っている", "{text}有效果正等待结算"]
end_effects_of:
  - "{card}による持続中、待機中、未解決の効果を全て終わらせる"
  - "终止{card}所有持续中、等待中及未结算的效果"
repeal: ["ルール「{rule}」は働かない", "规则「{rule}」不生效"]

# Keywords
KeywordBoost: ["{keyword}の数値{by:+}", "{keyword}的参数{by:+}"]
boost_keyword: ["{card}の持つキーワードは{boost}の増減を受ける", "{card}持有的关键词受到{boost}的增减"]
gain_payload_text:
  - "{card}は、{payload}がテキストならそれを得る（重複しない）"
  - "若{payload}是文本，{card}获得之（不叠加）"
gain_payload_stats:
  - "{card}は、{payload}が能力値の修正ならそれを得る"
  - "若{payload}是能力值的修正，{card}获得之"
is_affected_by: ["{card}が{keyword}の持続効果を受けている", "{card}正受到{keyword}的持续效果影响"]
KeywordTargets: ["{cards}の{keyword}が及ぶ範囲", "{cards}的{keyword}的作用范围"]
extend_keyword:
  - "{card}の{keyword}は、交戦相手の代わりに{cards}に及ぶ"
  - "{card}的{keyword}改为作用于{cards}，而非交战对象"
keyword_total: ["{cards}が持つ{keyword}の数値の合計", "{cards}持有的{keyword}的参数之和"]
keyword_number: ["{text}に書かれた数値", "{text}上所写的参数"]
KeywordValued: ["値が{valued}{keyword}", "{valued}参数的{keyword}"]
own_value: [この効果を持つキーワードの数値, 具有此效果的关键词的参数]
rewrite_keyword:
  - "{text}である{keyword}は、{one}、時期とコストはそのままで効果が{effect}になる"
  - "作为{text}的{keyword}，{one}，时机与费用不变而效果改为{effect}"
retarget_keyword:
  - "{text}である{keyword}は、{one}、対象だけが{effect}のものになる"
  - "作为{text}的{keyword}，{one}，仅目标改为{effect}的目标"
take_as_target: ["{thing}を効果の対象部分とする", "以{thing}为效果的目标部分"]
try_luck: ["確率{percent}%の抽選に当たる", "通过一次几率为{percent}%的判定"]
apply_checks: [ルールによる自動的な処理を今すぐ済ませる, 立即完成规则的自动处理]
keyword_is_bare: [このキーワードに値が書かれていない, 此关键词未写参数]
use_keyword: ["{card}の{keyword}の効果を実行する", "执行{card}的{keyword}的效果"]
use_keyword_on:
  - "このカードの{keyword}の効果を、交戦相手の代わりに{cards}へ実行する"
  - "以{cards}代替交战对象，执行此牌的{keyword}的效果"

# Causes
CardEffect: ["<{of}による>カードの効果", "<来自{of}的>卡牌效果"]
EffectOf: ["{cards}が発生源の効果", "{cards}所产生的效果"]
RuleAction: ["<{period}の>ルールによる規定の処理", "<{period}的>规则所定的处理"]
OtherThan: ["{reason}以外の原因", "{reason}以外的原因"]
ThisEffect: [このテキストの効果, 此文本的效果]
Earlier: [今回より前の何らかの原因, 此次之前的任意原因]
ThisUse: [このテキストの今回の効果, 此文本本次的效果]
Narrowed: ["{reason}であり{by}でもある原因", "既是{reason}又是{by}的原因"]
PlayOr: ["そのカード自身のプレイか{reason}", "该牌自身的打出或{reason}"]
KeywordUsedBy: ["{player}が使用した{keyword}の効果", "{player}所使用的{keyword}的效果"]
OutOfReach: ["{scope}を名指しせず、それに由来もしないカード効果", "既未指名也非出自{scope}的牌的效果"]
overrule:
  - "{card}の効果は、{but}を持つか名指しするカードと{kind}以外には防がれない"
  - "{card}的效果只能被具有或指名{but}的牌及{kind}阻止"

# An effect itself
target: ["{subject}を効果の対象に取る", "将{subject}取为效果的目标"]
come_true: [条件が新たに成立する, 条件变为成立]
use_this_effect: ["{effect}を使い始める", "发动{effect}"]
resolve_on: ["{subject}を対象とする効果が解決される", "以{subject}为目标的效果结算完毕"]
call_off: ["{effect}の残りを打ち切る", "中止{effect}的剩余部分"]
OwnTarget: [この能力の対象の指定, 此能力指定目标的部分]
retarget: ["{part}を{to}に書き換える", "将{part}改写为{to}"]
is_aimed_at: ["{card}の未解決のプレイが{things}を対象にしている", "{card}尚未结算的打出以{things}为目标"]
chain_length: [解決待ちと解決中の効果の個数, 等待结算及正在结算的效果个数]
answered_card: [この効果が割り込んだプレイ中のカード, 此效果所响应的打出中的牌]
negate_link:
  - "プレイ中の{card}の効果を無効にする（プレイ自体は成立する）"
  - "使打出中的{card}的效果无效（仍算作已打出）"
is_played_for:
  - "{card}が場に残らない種類で、{deed}効果を持つ"
  - "{card}是不留在场上的种类，且具有{deed}的效果"

# Notes
does_not_stack: [この効果は重複しない, 此效果不叠加]
usable_by: ["この能力は{users}が使用できる", "此能力{users}可以使用"]
repeatable:
  - 1ターンに何度でも働く（使用するものは、1つの連鎖につき1回）
  - 每回合可多次生效（主动使用的，每条连锁限1次）
uses_a_turn: ["このカードのこの能力は1ターンに{limit}回まで", "此牌的此能力每回合至多{limit}次"]
uses_a_player:
  - "同じテキストを合わせて、各プレイヤー1ターンに{limit}回まで"
  - "相同文本合计，每名玩家每回合至多{limit}次"
stop_event: [その出来事を起こさせない, 使该事件不发生]
resolves_a_player:
  - "各プレイヤーがこの記述の能力を解決できるのは1ターンに{limit}回まで"
  - "每名玩家每回合至多结算此文本的能力{limit}次"
resolves_a_turn:
  - "このカードのこの能力が解決されるのは1ターンに{limit}回まで"
  - "此牌的此能力每回合至多结算{limit}次"
counts_its_uses: [通常の回数制限に代えて使用回数を数える, 不受通常的次数限制而是计算使用次数]
uses_so_far: [このターンのこの能力の使用回数, 本回合此能力已使用的次数]
reads_as: ["この効果は、{kind}の{field}を{number}として扱う", "此效果将{kind}的{field}视为{number}"]
instantly: [他の効果の途中でも直ちに処理する, 即使在其他效果的中途也立即处理]
automatic: ["自動的に働く<（{anywhere}）><（{stacked}）>", "自动生效<（{anywhere}）><（{stacked}）>"]
skips_the_stack: [割り込みを待たず直ちに解決する, 不等待响应，立即结算]
usable_outside_play: [場の外からでも使用できる, 在场外也可以使用]
resolves_payload: [キーワードの後に書かれたテキストを効果とする, 以关键词之后所写的文本为效果]
offered_at_once: [最初から条件を満たしている場合も誘発する, 一开始就满足条件时也会触发]
takes_no_target: [対象を取らず、解決時に選ぶ, 不取目标，在结算时选择]
reaches_into: ["この効果は「{name}」にも及ぶ", "此效果也能作用于「{name}」"]

values:
  Modifiers.which:
    any: [あらゆる, 任何]
    minus: [マイナスを含む, 含负值的]
    lent: [セットカードが与える, 附着的牌给予的]
    unlent: [セットカードが与える以外の, 并非附着的牌给予的]
  resolve_text.played:
    true: [使用された, 经使用的]
    false: [使用によらない, 未经使用的]
  KeywordValued.valued:
    true: [書かれている, 写有]
    false: [書かれていない, 未写]
  rewrite_keyword.one: &one
    true: [同じものが複数あっても1つだけ, 即使有多个也只取一个]
    false: [同じものが複数あれば全て, 有多个时取全部]
  retarget_keyword.one: *one
  Deed:
    search_out: [デッキからカードを探す, 检索]
    raise_rank: [位階を上げる, 提升位阶]
    drop_rank: [位階を下げる, 降低位阶]
  usable_by.users:
    anyone: [どちらのプレイヤーも, 任何玩家都]
    opponent: [管理者の相手だけ, 只有控制者的对手]
    controller: [管理者だけ, 只有控制者]
  automatic.anywhere:
    true: [場の外でも有効, 在场外也有效]
    false: [場でのみ有効, 仅在场上有效]
  automatic.stacked:
    true: [解決前に割り込める, 结算前可被响应]
    false: [割り込めない, 不可被响应]
