# Japanese for creating, copying and transforming cards.
needs: [creation]
overrides: {加える 場に出す: move}

patterns:
  '(\d+|X)/(\d+|X)の(?![^、。を]*(?:コピー|を持))「?([^、。「」を\s\d]{1,20}?)」?(?=を|または|に(?:変|する)|[かと]、?\d|が|\d+[体枚]|[、。]|$)':
    Design(_3, Stats(_1, _2))
determiner_patterns:
  '(\d+|X)/(\d+|X)の(?=[^、。を]*コピー)': with_role(head[Copies], 'stats', Stats(_1, _2))
nouns:
  コピー そのコピー: Copies(Ref(sort='Card'))
  重複するカード: select(in_play(), has_twin(it))
determiners:
  ランダムな: head[FromFamily]
  相手のクラスの: restrict(head[Card], is_in_class_of(it, opponent()))
  自分のクラスの: restrict(head[Card], is_in_class_of(it, you()))
  他のクラスの 別のクラスの: restrict(head[Card], is_of_another_class(it))
particles:
  をコピーし をコピーして: 写し
  に等しい数の: 同数
verbs:
  召喚する:
    - summon(Copies(写し[Card]))
    - summon(を[Making])
    - summon(as_new(を[Card]))
    - summon(を[Making], role_of(に[Place], 'whose'))
    - summon(as_new(を[Card]), role_of(に[Place], 'whose'))
  場に出す: ["summon(を[Making])", "summon(as_new(を[Card]))"]
  出す: ["summon(を[Making])", "summon(as_new(named_only(を[Card])))"]
  再度召喚する 再召喚する 復活させる: summon(Copies(を))
  加える 追加する:
    - create_in(を[Making], ones_own(に[Place]))
    - create_in(as_new(を[Card]), ones_own(に[Place]))
    - create_in(Copies(写し[Card]), ones_own(に[Place]))
    - move(found_in(を[Card], から[Place]), ones_own(に[Place]))
  混ぜる:
    - create_in(Copies(写し[Card]), ones_own(に[Place]), True)
    - create_in(を[Making], ones_own(に[Place]), True)
    - create_in(as_new(を[Card]), ones_own(に[Place]), True)
  発見する: ["discover(を[Making])", "discover(as_new(を[Card], True))"]
  変身する 変化する:
    - transform(が or implied('own'), に[Making])
    - transform(が or implied('own'), as_new(に[Card]))
  持つ:
    - with_role(が[Design], 'keywords', を[Keyword])
    - with_role(が[Design], 'keywords', を[Listing])
    - does_not(with_role(が[Copies], 'lacking', を[Keyword]))
  コピーする 複製する: ["Copying(を[Card])", "Copying(whole(を[Place]))"]
  招集する: bring_out(at_random(ones(を[Card], 'deck')))
counters:
  枚 体 つ: [Making]
sort_names:
  Making: 新しいカード
joins:
  - copies_of(head[Copies], の[Card])
  - copies_of(head[Copies], whole(の[Place]))
  - with_role(head[Making], 'count', 同数[int])
