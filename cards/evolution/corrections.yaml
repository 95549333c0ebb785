# What the pack said before each revision. Only a replay from that time uses it: docs/packs.md.
- revision: 1
  spec:
    options: {cards_go_to_owners: null}
    types: {角色卡: {markers: [主动, 被动]}, 超能灾祸: {markers: [激活, 被动]}}
