patterns:
  '恰好<n>个主动技能': AbilityCount(_1, True)
  '恰好<n>个被动技能': AbilityCount(_1, False)
