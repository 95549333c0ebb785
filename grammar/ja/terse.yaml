# Japanese that leaves unsaid whom a verb is about, as the text of digital card games does.
needs: [terse_text]
overrides:
  自分: oneself
  与える 付与する: "*"
  得る: "*"

grammar:
  after_a_repeated_effect: を、?\d+回(?:行|繰り返)
  afterwards: [後]
  choosing_is_a_step: true
  implied_verbs: {Damage: 与える, Delta: 獲得する, Stats: 獲得する, KeywordUse: 獲得する, int: と定まる}
links:
  後 後に: if
nouns:
  自分: you()
  自身: this()
  同じ値: と[Field]
  同じ量 同量 同じ値 その分: amount_of_damage(Ref(sort='Damage'))
  他のプレイ枚数: other_plays(の)
  攻撃力と体力 攻撃力・体力: ["Facet('stats')", "FacetOf(の, 'stats')"]
  その攻撃力と体力 その攻撃力・体力: FacetOf(Ref(sort='Card'), 'stats')
  合計ダメージ: Damage()
  状態: _[Keyword]
  同じダメージ: Damage(amount_of_damage(Ref(sort='Damage')))
patterns:
  '\((\d+)\)': int(_1)
  '\(最大(\d+)\)': capped(_, _1)
verbs:
  与える:
    - deal_damage(に or implied('target'), を, source=が)
    - deal_damage(に, ずつ)
    - deal_damage(にも[Card], を)
  付与する 与える:
    - gain_text(に or implied('again'), を)
    - gain_stats(に or implied('again'), を)
    - adjust(に[Card] or implied('again'), を)
  得る 獲得する:
    - gain_text(が or implied('own'), を)
    - gain_stats(が or implied('own'), を)
    - adjust(が[Card] or implied('own'), を)
  得る:
    - gain_points(を, _|だけ)
    - gain_control(role_of(を[Control], 'card'), you())
  持つ:
    - gain_text(が or implied('own'), を)
    - adjust(が[Card] or implied('own'), を)
  Bを得る: gain_payload_text(が, B)
  される: gain_stats(が, _)
  変える: set_number(holder_of(を[int], 'Card'), field_of(を), に)
  減る 下がる: adjust(holder_of(が[int], 'Card'), Adjustment(field_of(が), negative(_|だけ)))
  減る: adjust(implied('alone'), Adjustment(が[Field], negative(_|だけ)))
  増える 上がる 増加する: adjust(holder_of(が[int], 'Card'), Adjustment(field_of(が), int((_|だけ)[int])))
  変える する:
    set_number(holder_of(を[int], 'Card'), field_of(を), number_of(holder_of(を, 'Card'), に[Field]))
  倍にする:
    - multiply_stats(holder_of(を[int], 'Card'), _, field_of(を))
    - multiply_stats(facet_holder(を[FacetOf], 'stats'), _)
  いる ある: exists(restrict(が[Card], belongs_to(it, に[Player])))
  付与する 加える: adjust(implied('again'), Adjustment(に[Field], を))
  受けている: is_damaged(が or implied('own'), を)
  標的になる: [target(が), "target(が, cause=EffectOf(の))"]
  打ち消す:
    - negate_play(Played(を[Card]))
    - provided(prevent_damage(), referred(を[Damage]))
  引き損ねる: fail_to_draw(が)
  と定まる:
    - set_number(holder_of(が[int], 'Card'), field_of(が), _[int])
    - set_number(implied('alone'), が[Field], _[int])
  なる:
    - set_number(implied('alone'), が[Field], に)
    - gain_text(が or implied('own'), に[Keyword])
  引く:
    - draw_these(at_random(ones(of_some_kind(を[Card]), 'deck')))
    - draw_these(at_random(found_in(of_some_kind(を[Card]), から[Place])))
    - draw_card(particular(を[Card]))
  変える する 変更する: set_stats(facet_holder(を[FacetOf], 'stats'), Stats(に[int], に))
  入れ替える:
    - transpose_stats(facet_holder(を[FacetOf], 'stats'))
    - provided(trade_stats(this(), と[Card]), facet(を[Facet], 'stats'))
    - trade_stats(this(), と[Card], を[Field])
  獲得する:
    - gain_stats(implied('own'), stats_now(facet_holder(を[FacetOf], 'stats')))
    - adjust(implied('own'), Adjustment(field_of(を[int]), を))
    - gain_points(を, 等量[int])
    - gain_points(を, amount_of_damage(等量[Damage]))
  コピーする: set_stats(implied('own'), stats_now(facet_holder(を[FacetOf], 'stats')))
  発動する 発動させる:
    - set_off(text_holder(を[HeldText]), text_keyword(を))
    - set_off(Ref(sort='Card'), を[Keyword])
  保つ: keep_at_least(holder_of(を[int], 'Card'), field_of(を), role_of(に[Bound], 'least'))
  これを繰り返す それを繰り返す: Again(False)
  除去する: remove(を[Card])
  破壊する: clear_points(holder_of(を[int], 'Player'), field_of(を))
verb_patterns:
  '(\d+)回(?:行う|繰り返す)': repeated(を[Quotation], int(_1))
particles:
  に等しい と等しい に等しい量の: 等量
  に等しい枚数の: 同数
  からダメージを受けた: 被弾
counters:
  つ: [Card]
joins:
  - with_role(head[Damage], 'amount', 等量[int])
  - has(head[Card], の[Keyword])
  - struck_by(head[Card], 被弾[Card])
determiners:
  任意の: head[Card]
  別の: restrict(head[Card], not is_among(it, Contrasted(sort='Card')))
  ランダムな: at_random(cards_of(head[Place]))
  それらの: number_of(Ref(plural=True, sort='Card'), head[Field])
  その: head[Keyword]
  自分以外の: restrict(head[Card], not is_among(it, this()))
adverbials:
  - When([event(reach(_[Moment]))])
  - Lasting(until_next(Moment('start', role_of(まで[NextPeriod], 'period'))))
adverbs:
  このターン中で先に使用されたカード1枚につき このターン中に先に使用されたカード1枚につき: Times(other_plays(you()), True)
  各ターンの終了時 各ターンの終了時に: When([event(reach(Moment('end', Period('turn'))))], True)
  各ターンの開始時 各ターンの開始時に: When([event(reach(Moment('start', Period('turn'))))], True)
  どこにあっても: automatic(anywhere=True)
reminders:
  - もう(?=\d[体枚])
  - 既に(?=凍結)
  - 常に(?=[^。]*等しい)
spellings:
  所有者: 持ち主
  減少する: 減る
adjectives:
  空: not exists(cards_of(が[Place]))
determiner_patterns:
  '味方の(?=[^、。をの]{2,4}を持つ)': restrict(head[Card], belongs_to(it, you()))
  '敵の(?=[^、。をの]{2,4}を持つ)': restrict(head[Card], belongs_to(it, opponent()))
  '自分が(?:手札から)?使用する(?=[^、。をの]+のコスト)': restrict(head[Card], belongs_to(it, you()))
adverb_patterns:
  '(\d+)%の確率で(?!、?指定していない)': Perhaps(int(_1))
