# The wording of the keywords that change how a card is played.
nouns:
  戦闘修正X: given_stats(X)

verbs:
  Gに変える: convert(を, 'GENERATION')

verb_patterns:
  '(?:自軍ターンの終了時の「手札の調整」で、)?手札の上限枚数が(\d+)枚増える': adjust(が[Player], Adjustment('手札の上限', _1))
  '1ターン中?に(\d+)枚しかコマンドをプレイできない': cap_plays(が, 'COMMAND', _1)
  '1ターン中?に(\d+)枚しかユニットをプレイできない': cap_plays(が, 'UNIT', _1)
  'プレイは、?「[^「」]+はターン中1枚しかプレイできない」という制限に含まれない': limited_apart(の, 'none')
  艦船・拠点の枠でプレイされる: limited_apart(が, '艦船・拠点')
  '1ターンに(\d+)回まで、枚数の制限を無視してプレイできる': playable_beyond_limit(が, _1)
  カットを発生させずに、Gとしてプレイできる: playable_as(が, 'GENERATION', に)
  この効果のプレイは、Gのプレイとしても扱う: counts_as_play_of('GENERATION')
  プレイを対象とする敵軍コマンドは、合計国力\+Xを得る: surcharge(の, 'COMMAND', Adjustment('合計国力', X))
  '「(プリベント)」の影響を受けない': ignore_surcharges(が[Played], _1)
  プレイする場合、通常のコストの後にBを支払う: costs_besides(を, B)
  Bを支払う事で、コストにXを適用してプレイできる: "[in_return_for(が, B), playable_for(が, X)]"
