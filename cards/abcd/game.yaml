format: 1
name: abcd
language: ja

fields:
  MP: {kind: number, words: [MPコスト, コスト], default: 0, pattern: '\d+'}
  必要属性数: {kind: label, pattern: '\([炎水風光闇]*\)|[炎水風光闇]+'}
  詠唱時間: {kind: number, default: 0, pattern: '\d+f?'}
  Atk: {kind: number, words: [攻撃力], default: 0, pattern: '\d+'}
  HP: {kind: number, default: 1, pattern: '\d+'}
  属性: {kind: tags, separators: /, pattern: "[炎水風光闇]"}
  種族: {kind: tags, separators: /}
  レアリティ: {kind: tags, pattern: "[●○◎☆]"}
stats: [Atk, HP]

types:
  クリーチャー: {}
  クリスタル: {lacks: [Atk, HP]}
  ソーサリー: {stays: false, lacks: [Atk, HP]}
  バトルスペル: {stays: false, lacks: [Atk, HP]}
  ランドスペル: {lacks: [Atk, HP]}

zones:
  ライブラリ: {words: [ライブラリー], seen_by: none, pile: true, listed: true, blanks: 20}
  手札: {seen_by: owner, own: true}
  詠唱場: {}
  場: {words: [フィールド, 戦場], in_play: true}
  墓地: {}
roles:
  deck: ライブラリ
  hand: 手札
  discard: 墓地
  home: 場
  top: 上
  bottom: 下

states:
  状態: {default: アクティブ, values: [アクティブ, 攻撃不可, ブロック可能, ノンアクティブ]}
  復活済み: {}
  destroyed: {}
  damage: {default: 0}

numbers: {HP: 20, MP: 2, 最大MP: 2, ドローストック: 0, 設置可能数: 1, 炎: 0, 水: 0, 風: 0, 光: 0, 闇: 0}

options:
  effects_are_permanent: true
  conditions_on_resolution: true

mechanics:
  casting_clock:
    frames: 500
    casting_frames: 495
    unit: f
    startup: スタートアップフェイズ
    startup_steps: [ライブラリ確認ステップ, MP回復ステップ, ドローステップ, アクティブステップ]
    main: メインフェイズ
    cleanup: クリーンアップフェイズ
    default: 200f
  hand_renewal: {hand: 5, before_deal: 開始前, redraw_turns: 1, stock: ドローストック, stock_draws_a_turn: 1}
  gauges: {life: HP, pool: MP, pool_size: 最大MP, levels: [炎, 水, 風, 光, 闇]}
  cells: {count: 8, types: [クリスタル, クリーチャー, ランドスペル]}
  casting:
    one_cast_a_skill: true
    zone: 詠唱場
    slots: 3
    points_field: MP
    levels_field: 必要属性数
    time_field: 詠唱時間
    time_left: 残り
    types: [クリスタル, クリーチャー, ソーサリー, ランドスペル]
    skill_holders:
      アクティブスキル: [クリーチャー]
      ノンアクティブスキル: [クリーチャー, ランドスペル, クリスタル]
    limits: {クリスタル: 設置可能数}
  blocking_battle:
    period: バトルフェイズ
    opens_at: 150
    fighter_type: クリーチャー
    spell_type: バトルスペル
    power: Atk
    toughness: HP
    strike_steps: [先手ステップ, 通常ステップ, 後手ステップ]
    usual_step: 通常ステップ
