folder:
  _id: fldAxesandPolear
  name: Axes and Polearms

defaults:
  type: weapon
  system:
    skill: meleeCombat
    addsBrawn: true
    rangeClass: ""
    alsoMelee: false
    area: false
    damageType: blades

entries:
  - _id: wpnHandAxe000000
    name: Hand Axe
    icon: battered-axe
    system:
      damage: 8
      description: <p>Splits firewood by day and shields by night.</p>

  - _id: wpnPike000000000
    name: Pike
    icon: pikeman
    system:
      damage: 9
      description: <p>A very long shaft that keeps its steel point between you and trouble.</p>

  - _id: wpnBattleAxe0000
    name: Battle Axe
    icon: battle-axe
    system:
      damage: 10
      description: <p>A broad, heavy head on a haft built for war.</p>
