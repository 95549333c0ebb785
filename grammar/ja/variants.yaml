# Further Japanese wordings of what the other files already say.
grammar: {per: [につき]}
particles: {と同じ個数の: 同個数, 中は の間は: 中, と同じ枚数の と、同じ枚数の: 同数}
links: {場合は 場合に 場合には: if, 度に たびに: every}
connectives: {更に: also}

nouns:
  両軍 両軍プレイヤー 両プレイヤー 各プレイヤー お互いのプレイヤー 互いのプレイヤー 全ての軍: every(select(players()))
  数: count(の[Card|Coin|Squad])
  値: の[Field]
  同じ値の枚数: と[int]
  未満: ["Bound(most=minus(_, 1))", "Measure(が, Bound(most=minus(_, 1)))"]
  差: ["gap_between(と, の)"]
  枚数の差: gap_between(count(と[Card|Place]), count(の[Card|Place]))
  どちらか どちらか1つ どちらか一方 いずれか一方: one_of(の[Listing])
  このダメージ: ThisEffect()
  取り除いた個数: count(Ref(via='remove_coin', sort='Coin'))
  この効果を使用したターンの終了時: Moment('end', Period('turn'))
  以外の場所: elsewhere(_)
  あった場所 いた場所 ある場所 いる場所: place_of(が)
  同じ場所: place_of(と)

adverbs:
  任意の枚数 任意の個数: Quantity()

patterns:
  '(\d+|X)点': int(_1)
  '([+\-]\d+)枚(?=まで|だけ)': Delta(_1)
  '(\d+)以上、?(\d+)以下': ["Bound(_1, _2)", "Measure(が, Bound(_1, _2))"]
  '×(\d+)': times(_, _1)
  '半分\((?:端数は?)?切り?捨て\)': half_of(の)
  '半分\((?:端数は?)?切り?上げ\)': half_of(plus(の, 1))

determiner_patterns:
  そのままの順番で: head[End]
  '(\d+|X)を[超越]える': Measure(head[Field], Bound(least=plus(_1, 1)))
  '(?<![ァ-ヶー一-龠A-Z」}がら~\d+\-])(\d+|X)枚の(?=カード|[自敵]軍(?!部隊)|ユニット|キャラ)': counted(head[Card], _1)
  '(\d+)枚以上の ?任意の枚数の': quantify(head[Card], Quantity(_1))

joins:
  - counted(head[Coin], 同個数[int])
  - so_many(head[Coins], 同個数[int])
  - counted(head[Card], 同数[int])
  - counted(head[Card], count(同数[Card]))
  - counted(head[Card], amount_of_damage(同数[Damage]))
  - counted(cards_of(head[Place]), 同数[int])
  - counted(cards_of(head[Place]), count(同数[Card]))
  - counted(cards_of(head[Place]), amount_of_damage(同数[Damage]))

adverbials:
  - Times(in_lots(につき[Thing]))

adjectives:
  だ: ["compares(count(が[Coin]), _)", "compares(count(が[Card]), _[int])"]

verbs:
  移す 戻す 出す: move(found_in(を[Card], から[Place]), に, status=で)
  超える 越える: ["exceeds(が, を)", "Measure(が, Bound(least=plus(を, 1)))"]
  加える: move(を, に)
  与える: deal_damage(に, ずつ)
  除く: not is_among(が, を[Card])
  する: set_number(holder_of(を[int], 'Card'), field_of(を), に)
  なる: set_number(holder_of(が[int], 'Card'), field_of(が), に)
  0にする: set_number(holder_of(を[int], 'Card'), field_of(を), 0)
  としても扱う: also_named(を, _[Name])
  戻してシャッフルする 移してシャッフルする 戻し、シャッフルする 移し、シャッフルする: "[move(を, に), shuffle(に)]"
  引く: draw_these(from_an_end(counted(を[Card], int(まで[Shortfall]))))
  使用する: ["play_text(を)", "play_text(restrict(を[HeldText], is_text_of(it, が)))"]
  プレイ以外で場に出る: enter(が, played=False)
  解決される: resolve(が)

verb_patterns:
  '1枚も(?:い?な|無)い': [not exists(が), "not is_in(が, に)"]
  'に等しい': Define(が[int], _[int])
  '受けているダメージを(?:全て)?取り除く': clear_damage(が)
  '対象と(?:している|した|する)': is_aimed_at(が, uncounted(を[Card|Place]))
  'この効果は、?1ターン中?に、?(\d+)[回度](?:まで)?しか起動しない': uses_a_turn(_1)
  'この効果は、?敵軍(?:プレイヤー)?も使用できる': usable_by('anyone')

adverb_patterns:
  このカードの解決(?:直)?後に: When([event(resolve(this()))])

# Words that change nothing: an action is done to each of its things, with or without それぞれ.
reminders:
  - '(?<=から[\dX]枚)のカード'
  - '(?<=\d枚)のみ(?=の場合|である場合)'
  - '(?<!本来)の種類(?=が(?:ユニット|キャラ|コマンド|オペ|G))'
  - '(?<=プレイヤーは、)それぞれ、?(?=自軍|自分|手札|カード)'
  - 'それぞれの(?=(?:本来の)?持ち主)'
  - 'それぞれ(?=[+\-±]\d+/)'
  - '(?<=[^。:]) ?さらに ?、?'
  - 'それぞれ(?=(?:\d+|X)(?:ダメージ|回復|個(?:ずつ)?を?乗せ)|[^、。]{0,12}コインを?\d+個(?:ずつ)?を?乗せ)'
