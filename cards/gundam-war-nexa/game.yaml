format: 1
name: gundam-war-nexa
extends: gundam-war

# The clauses of the original game that still hold. The others are replaced or gone.
keeps:
  - 本国切れ
  - ドロー
  - ダメージのリセット
  - ダメージによる破壊
  - 防御力0
  - 廃棄
  - 地形適性
  - 帰還
  - 強襲
  - 速攻
  - クイック
  - 戦闘配備

fields:
  色: {ignored: ^-$}
  属性: {kind: tags, ignored: '^-$|\(.*\)', values: {NEX-A: [NEXA], 08MS小隊: [08小隊]}}
  合計国力: {ignored: ^-$}
  ロールコスト:
    kind: number
    default: 0
    ignored: '^-$|\s|<br ?/?>'
    pattern: '\d+|X|([青緑黒赤茶白紫](\d+|X))+'
  格闘力: &stat {ignored: ^-$, pattern: '[+-]?\d+|\*'}
  射撃力: *stat
  防御力: *stat
  地形適性: {separators: 、, ignored: '^[-0]$', values: {宇宙: [宇], 地球: [地]}}
  ゲインレベル: {kind: number}
  ガードレベル: {kind: number}
  記号: {kind: tags, values: {†: []}}
  指定国力: null
  資源コスト: null
  変形_name: null
  変形_格闘力: null
  変形_射撃力: null
  変形_防御力: null
  変形_text: null
  G_text: null
ignored_in_names: '・|\[[†∞]\]|\(∞\)|【[^】]*】'

types:
  ACE: {defaults: {防御力: 1}}
  OPERATION: {words: [オペレーション, オペ]}
  OPERATION(UNIT): {also: [OPERATION], lacks: [格闘力, 射撃力, 防御力]}
  GRAPHIC:
    words: [グラフィック]
    defaults: {ゲインレベル: 4, ガードレベル: 1}
    lacks: [格闘力, 射撃力, 防御力, 合計国力, ロールコスト]

zones:
  リングエリア: null
zone_groups:
  戦闘エリア: [宇宙エリア, 地球エリア]
  場: [配備エリア, 宇宙エリア, 地球エリア]

numbers: {手札の上限: 6, バルチャーポイント: null}

options:
  also_only_in_play: null
  free_x: true
  host_controls: false
  hosts_take_damage: null
  optional_text_is_offered: false
  stat_coins_are_inherited: true

sums: {コストの合計値: null}

mechanics:
  mulligans: {redraws: [6], special: null}
  card_play: {cost_fields: [合計国力, ロールコスト], limits: {UNIT: null, CHARACTER: null, OPERATION: null}}
  thresholds: null
  tokens: {lacks: [], state: chip}
  second_form: null
  deck_life: {cost_field: null}
  squad_battle: {areas: {リングエリア: null}}
  set_cards:
    types:
      OPERATION: null
      OPERATION(UNIT): {hosts: [UNIT]}
  implied_fields:
    keywords: {ガードレベル: ガード}
    names: {特徴: 別名「(.+?)」}
    tags: {記号: {name: '\[(†)\]'}}
    columns:
      GRAPHIC: {合計国力: ゲインレベル, ロールコスト: ガードレベル}
  resource_cards:
    type: GENERATION
    via: G
    state: g
    period: 配備フェイズ
    keeps: [色, 属性, ゲインレベル, ガードレベル]
    colour: 色
    spent: rolled
    supply: 国力
    threshold: 合計国力
    price: ロールコスト
    itself: R
    substitutes: {紫: 2}
