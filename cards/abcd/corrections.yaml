# What the pack said before each revision. Only a replay from that time uses it: docs/packs.md.
- revision: 1
  spec: {mechanics: {casting: {one_cast_a_skill: null}}}
