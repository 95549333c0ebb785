# Japanese for keywords and lines of text.

verbs:
  適用される: [apply_text(が), "resolution_by(が[Reason])"]
  プレイされて、解決される:
    - resolve_text(が, played=True)
    - played_resolution_by(が[Reason])
    - resolve(が, origin=から)
  得る: ["boost_keyword(が, を)", "[gain_payload_text(が, を), gain_payload_stats(が, を)]"]
  効果を使用する: use_keyword(が, の)
  効果を受けている: is_affected_by(が, の)
  Aとも呼ばれる: known_as(が, A)
  持つ:
    - is_text_of(を, が)
    - restrict(select(texts_in_play(), is_keyword_text(it, any_value(を[Keyword]))), is_text_of(it, が))
  無効にする:
    - negate_held_text(restrict(を[HeldText], can_be_negated(it)))
    - with_effects(restrict(効果ごと[HeldText], can_be_negated(it)))
    - negate_effects_of(restrict(未解決[HeldText], has_pending_effect(it)))
    - negate_use(を)
  無効になる 無効となる:
    - negate_held_text(restrict(が[HeldText], can_be_negated(it)))
    - negate_held_text(every(restrict(restrict(unowned(が[HeldText]), is_text_of(it, (が|は)[Card])), can_be_negated(it))))
  と、同じテキストを得る と、同じ特殊効果を得る: gain_held_text(が, _)
  と、同じテキストを得る:
    gain_held_text(が, every(restrict(select(texts_in_play()), is_text_of(it, _[Card]))))
  プレイする:
    - play_text(を)
    - play_text(restrict(を[HeldText], is_text_of(it, が)))
    - "[play(とテキストを), play_text(select(texts_in_play()))]"
  使用する: ["play_text(を)", "play_text(restrict(を[HeldText], is_text_of(it, が)))"]
  変更する:
    - "[negate_text(text_owner(を[HeldText])), gain_text(text_owner(を), に[Quotation|Keyword])]"
    - rewritten(unwrapped(を[TextEffect]), に[Quotation])
    - provided([negate_text((が|は)[Card]), gain_text(が|は, に[Quotation])], same(を[HeldText], select(texts_in_play())))
  解決する: cannot(Forbid(event(resolve_text(を[HeldText]))))

nouns:
  合計値:
    - keyword_total((の|が)[Card], の[Keyword])
    - keyword_total(text_holder(の[HeldText]), text_keyword(の))
  効果: effect_of_text(の)
  効果1つ: effect_of_text(any_one(の[HeldText]))
  値: keyword_number(one_keyword(の[HeldText]))
  テキスト: select(texts_in_play())
  特殊効果: select(texts_in_play(), is_keyword_text(it))
  特殊効果以外のテキスト: select(texts_in_play(), not is_keyword_text(it))
  使用型テキスト (自動)以外のテキスト: select(texts_in_play(), is_usable_text(it))
  そのテキスト: restrict(select(texts_in_play()), is_text_of(it, Ref(sort='Card')))
  テキストのプレイ: select(pending_uses())
  B: Payload(B)
  無効にしたテキスト 無効にした特殊効果: Ref(via='negate_held_text', sort='HeldText')
  全てのテキスト すべてのテキスト: every(select(texts_in_play()))
  特殊効果以外の全てのテキスト 特殊効果以外のすべてのテキスト: every(select(texts_in_play(), not is_keyword_text(it)))
  対象部分: sorted_as(の[HeldText], 'TextTarget')

joins:
  - KeywordBoost(_, head)
  - is_text_of(head, の)
  - is_use_of(head, の)
  - restrict(select(texts_in_play(), is_keyword_text(it, head[Keyword])), is_text_of(it, の))

grammar:
  around_a_new_effect: ['」の効果(?:1つ)?を[^。「」『』]*$', に変更]

sort_names:
  TextEffect: 「特殊効果」の効果
  TextTarget: 「特殊効果」の対象部分
