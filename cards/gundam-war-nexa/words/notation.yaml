# NEX-A's notation. Each meaning is a row: see docs/extending.md.
symbols:
  <: KEEP_OPEN
  ">": KEEP_CLOSE

markers:
  『常駐』 『起動』: automatic()
  『恒常』: automatic(anywhere=True)

marker_patterns:
  '〔((?:(?:R|[青緑黒赤茶白紫]?\d{1,2})[+/]?)+)(?<![+/])〕(?![をに、])': pay_price(Price(_1))
  '〔((?:(?:R|[青緑黒赤茶白紫]?\d{1,2})[+/]?)+)(?<![+/])毎〕(?![をに、])': "[pay_price(Price(_1)), repeatable()]"
  '〔(?=[^〕]*X)((?:(?:R|[青緑黒赤茶白紫]?(?:\d{1,2}|X))[+/]?)+)(?<![+/])〕(?![をに、])': pay_price(Price(_1, X))
  '〔(?=[^〕]*X)((?:(?:R|[青緑黒赤茶白紫]?(?:\d{1,2}|X))[+/]?)+)(?<![+/])毎〕(?![をに、])': "[pay_price(Price(_1, X)), repeatable()]"

patterns:
  '〔((?:(?:R|[青緑黒赤茶白紫]?\d{1,2})[+/]?)+)(?<![+/])〕': Price(_1)
  '〔(?=[^〕]*X)((?:(?:R|[青緑黒赤茶白紫]?(?:\d{1,2}|X))[+/]?)+)(?<![+/])〕': Price(_1, X)

quotes:
  '「特徴:A」': AnyTag('特徴', A)

verbs:
  支払う: pay_price(を)

verb_patterns:
  カット中ではない: is_stack_empty()

# NX-H3
reminders:
  - '\([^()]{1,12}のルール>(?:[^()]|\([^()]*\))*\)'
  - '<span class="?font-red"?>※エラッタ[^<]*</span>"?'
