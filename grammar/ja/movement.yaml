# Japanese for moving cards.

verbs:
  出す:
    - move(を[Token], home(), status=で)
    - come_out_as(を, として, に)
    - move(を, に, status=で)
  場に出す: move(を, home(), status=で)
  移す: move(を, に, status=で)
  戻す: move(を, back_to(に[Place]), status=で)
  戻る: move(が, back_to(に[Place]), status=で, origin=から)
  移る 移動する: move(が, に, status=で, origin=から)
  場に出る: [enter(が), "enter_as(が, で)"]
  出る: enter_as(が, で)
  場から離れる 場を離れる: leave(が)
  廃棄する: discard(を, origin=から)
  破壊されて、廃棄される: discard(が, destroyed=True)
  ゲームから取り除く: remove(を)
  プレイされて、場に出る: enter(が, played=True)
  本来の名称が異なる: not shares_printed_name(が, と)
  置き換える: swap_cards(を, と, status=で)
  置き換えて廃棄する: swap_cards(を, と, status=で, discarded=True)
  入れ換える 入れ替える: exchange(を, と)
  取り除く: remove(を)
  支払って場に出る: enter(が, cause=PlayedBy(を))
  プレイ以外の効果で場に出る: enter(が, played=False)
  移す 戻す 出す: move(found_in(を[Card], から[Place]), に, status=で)
  加える: move(を, ones_own(に[Place]))
  戻してシャッフルする 移してシャッフルする 戻し、シャッフルする 移し、シャッフルする: "[move(を, に), shuffle(に)]"
  プレイ以外で場に出る プレイ以外の方法で場に出る: enter(が, played=False)
  得る 奪う: gain_control(role_of(を[Control], 'card'), が[Player] or oneself())
  移す 与える 渡す: gain_control(role_of(を[Control], 'card'), に[Player] or unsaid())
  コントロールしている: belongs_to(を[Card], が[Player])
  コントロールされている: ["belongs_to(が[Card], に[Player])", "is_held_by(が, に)"]

adjectives:
  だ: holder_is(の|は, が[Owner], _[Player])

nouns:
  コントロール: Control(の)
  持ち主以外のプレイヤー 本来の持ち主以外のプレイヤー: NonOwner()
  置き換えたユニット: successor_of(と)
  置き換え後のユニット: successor_of(this())
