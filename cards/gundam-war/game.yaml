format: 1
name: gundam-war
language: ja

fields:
  型番: {kind: label}
  色: {kind: tags, separators: /, pattern: "[青緑黒赤茶白紫]"}
  指定国力: {kind: number, default: 0, pattern: '\d+(/\d+)?'}
  合計国力: {kind: number, default: 0, pattern: '\d+|X'}
  資源コスト: {kind: number, default: 0, pattern: '\d+|X'}
  格闘力: &stat {kind: number, default: 0, pattern: '([+-]?\d+|\*)(/(\d+|\*))?'}
  射撃力: *stat
  防御力: *stat
  地形適性: {kind: tags, values: {宇宙: [], 地球: []}, pattern: 宇宙|地球}
  特徴:
    kind: tags
    values: {男性: [M], 女性: [F], 大人: [Ad], 子供: [Ch], NT: [], CO: [], GF: [], 特殊G: []}
  変形_name: {kind: label}
  変形_格闘力: &form_stat {kind: number, pattern: '\d+|\*'}
  変形_射撃力: *form_stat
  変形_防御力: *form_stat
  変形_text: {kind: rules}
  G_text: {kind: rules}
sums: {コストの合計値: [指定国力, 合計国力, 資源コスト]}
stats: [格闘力, 射撃力, 防御力]
ignored_in_names: ・

types:
  UNIT: {words: [ユニット], defaults: {防御力: 1, 地形適性: 宇宙 地球}}
  ACE: {also: [UNIT], defaults: {防御力: 1}}
  CHARACTER: {words: [キャラクター, キャラ]}
  OPERATION: {words: [オペレーション], lacks: [格闘力, 射撃力, 防御力]}
  COMMAND: {words: [コマンド], stays: false, lacks: [格闘力, 射撃力, 防御力]}
  GENERATION: {words: [G], lacks: [格闘力, 射撃力, 防御力, 指定国力, 合計国力, 資源コスト]}

zones:
  本国: {seen_by: none, pile: true, blanks: 20}
  捨て山: {seen_by: none, pile: true}
  手札: {seen_by: owner, own: true, foreign: false}
  ハンガー: {foreign: true}
  ジャンクヤード: {}
  取り除かれたカード: {}
  配備エリア: {in_play: true}
  宇宙エリア: {in_play: true, shared: true}
  地球エリア: {in_play: true, shared: true}
  リングエリア: {in_play: true, shared: true}
zone_groups:
  戦闘エリア: [宇宙エリア, 地球エリア, リングエリア]
  場: [配備エリア, 宇宙エリア, 地球エリア, リングエリア]
roles:
  deck: 本国
  spent: 捨て山
  hand: 手札
  discard: ジャンクヤード
  removed: 取り除かれたカード
  home: 配備エリア
  top: 上
  bottom: 下

states:
  rolled: {grouped: true}
  destroyed: {}
  変形: {inherited: false}
  damage: {default: 0}

numbers: {バルチャーポイント: 0, 手札の上限: 6}

options:
  cards_go_to_owners: true
  all_or_nothing: true
  triggers_once_a_turn: true
  fixed_tokens: true
  host_controls: true
  hosts_take_damage: true
  optional_text_is_offered: true
  sides_follow_agent: true
  also_only_in_play: true

mechanics:
  phases:
    default: 配備フェイズ
    phases:
      - {name: リロールフェイズ, windows: [after]}
      - {name: ドローフェイズ}
      - {name: 配備フェイズ, windows: [before]}
      - name: 戦闘フェイズ
        steps:
          - {name: 攻撃ステップ}
          - {name: 防御ステップ}
          - {name: ダメージ判定ステップ}
          - {name: 帰還ステップ}
  stack: {}
  mulligans:
    moment: マリガン
    hand: 6
    redraws: [5, 4, 3]
    special: {without: GENERATION, draw: 6}
  card_play:
    zones: [手札, ハンガー]
    cost_fields: [指定国力, 合計国力, 資源コスト]
    limits: {UNIT: 1, ACE: 1, CHARACTER: 1, OPERATION: 1, GENERATION: 1, 艦船・拠点: 1}
    converted_keeps: [色]
    second_text: G_text
    second_tags: {特徴: 特殊G}
  thresholds:
    name: 国力
    colours: [青, 緑, 黒, 赤, 茶, 白, 紫]
    colour: 色
    specific: 指定国力
    total: 合計国力
    wild: 紫
  coins: {}
  tokens: {lacks: [指定国力, 合計国力, 資源コスト], coin_suffix: コイン}
  matched_sets: {field: 特徴, pattern: 専用「(.+?)」, made_by: [attach, take_over]}
  set_cards:
    host_zones: [配備エリア]
    types:
      CHARACTER: {hosts: [UNIT], own_only: true, seats: 1, built_into: [ACE], lends_stats: true}
      OPERATION:
        hosts_by_text: [UNIT, CHARACTER, GENERATION]
  activation: {uses_a_turn: 1}
  deck_life: {cost_field: 資源コスト}
  second_form:
    state: 変形
    fields: {格闘力: 変形_格闘力, 射撃力: 変形_射撃力, 防御力: 変形_防御力, text: 変形_text}
    keeps: [変形]
  squad_battle:
    areas:
      宇宙エリア: {terrain: 宇宙}
      地球エリア: {terrain: 地球}
      リングエリア: {}
    unit: UNIT
    attack_step: 攻撃ステップ
    defence_step: 防御ステップ
    damage_step: ダメージ判定ステップ
    spent: rolled
    terrain_field: 地形適性
    front_field: 格闘力
    rear_field: 射撃力
    toughness_field: 防御力
    power_field: 部隊戦闘力
