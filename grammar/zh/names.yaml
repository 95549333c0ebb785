# Chinese for names, and for comparing them.
adjectives:
  同名 名称相同: shares_name(主, 与)
  名称不同: not shares_name(主, 与)
  名为: is_named(主, 宾)
  原本名称不同: not shares_printed_name(主, 与)
  晚于同名牌进场 晚于同名卡进场: has_earlier_namesake(主)
  已有同名友方牌在场 已有同名友方卡在场: has_namesake_in_play(主)

verb_patterns:
  '名称中?(?:含有|包含)[【「“]([^】」”]+)[】」”]': has(主[Card], NamePart(_1))
  '的名称也视为【([^【】]+)】': also_named(主, _1)
