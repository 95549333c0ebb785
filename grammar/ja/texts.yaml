# Japanese for a card's lines of text: negating, copying, granting and forbidding them.
grammar: {forward_quote: 以下のテキスト, never_omitted: [とテキストを, 未解決]}

particles:
  と、まだ未解決のその効果を とまだ未解決のその効果を と、未解決のその効果を: 効果ごと
  の、まだ未解決のその効果を のまだ未解決のその効果を: 未解決
  とテキストを: null

counters: {つ: [HeldText, Pending]}
sort_names: {HeldText: テキスト, Pending: テキストのプレイ}

nouns:
  テキスト: select(texts_in_play())
  特殊効果: select(texts_in_play(), is_keyword_text(it))
  特殊効果以外のテキスト: select(texts_in_play(), not is_keyword_text(it))
  使用型テキスト (自動)以外のテキスト: select(texts_in_play(), is_usable_text(it))
  そのテキスト: restrict(select(texts_in_play()), is_text_of(it, Ref(sort='Card')))
  無効にしたテキスト 無効にした特殊効果: Ref(via='negate_held_text', sort='HeldText')
  テキストのプレイ: select(pending_uses())

patterns:
  '(?:全て|すべて)のテキスト': every(select(texts_in_play()))
  '特殊効果以外の(?:全て|すべて)のテキスト': every(select(texts_in_play(), not is_keyword_text(it)))

joins:
  - is_text_of(head, の)
  - is_use_of(head, の)
  - restrict(select(texts_in_play(), is_keyword_text(it, head[Keyword])), is_text_of(it, の))

verbs:
  持つ: is_text_of(を, が)
  無効にする:
    - negate_held_text(restrict(を[HeldText], can_be_negated(it)))
    - with_effects(restrict(効果ごと[HeldText], can_be_negated(it)))
    - negate_effects_of(restrict(未解決[HeldText], has_pending_effect(it)))
    - negate_use(を)
  無効になる 無効となる: negate_held_text(restrict(が[HeldText], can_be_negated(it)))
  テキストが無効となる テキストが無効になる: negate_text(が)
  と同じテキストを得る と同じ特殊効果を得る と、同じ特殊効果を得る: gain_held_text(が, _)
  プレイする:
    - play_text(を)
    - play_text(restrict(を[HeldText], is_text_of(it, が)))
    - "[play(とテキストを), play_text(select(texts_in_play()))]"

verb_patterns:
  'この効果は、?1ターン中に、?同じ(?:ユニット|キャラ|カード|エリア|部隊)を対象にできない': never_targets_twice()
  'この(?:記述の)?効果は、?1ターン中?に、?(\d+)[回度](?:(?:まで|のみ)使用できる|(?:まで)?しか使用できない)': uses_a_turn(_1)
  'この(?:記述の)?効果は、?プレイヤー(?:毎|ごと)に、?1ターン中?に(\d+)[回度](?:まで)?しか適用できない': uses_a_player(_1)
