folder:
  _id: fldKnivesandThro
  name: Knives and Thrown Weapons

defaults:
  type: weapon
  system:
    skill: thrownWeapons
    addsBrawn: true
    rangeClass: thrown
    alsoMelee: true
    area: false
    damageType: blades

entries:
  - _id: wpnSmallRock0000
    name: Small Rock
    icon: stone-pile
    system:
      damage: 1
      alsoMelee: false
      damageType: blunt
      description: <p>Fits the palm, and there is always another lying about.</p>

  - _id: wpnBigRock000000
    name: Big Rock
    icon: rock
    system:
      damage: 2
      alsoMelee: false
      damageType: blunt
      description: <p>A cobble heavy enough to be worth the effort of throwing.</p>

  - _id: wpnPocketKnife00
    name: Pocket Knife
    icon: swiss-army-knife
    system:
      damage: 1
      description: <p>A folding blade meant for string and apples.</p>

  - _id: wpnSmallKnife000
    name: Small Knife
    icon: switchblade
    system:
      damage: 2
      description: <p>Slim enough for a boot or a sleeve.</p>

  - _id: wpnLargeKnife000
    name: Large Knife
    icon: bowie-knife
    system:
      damage: 3
      description: <p>A hunter's belt knife with a thick spine.</p>

  - _id: wpnDagger0000000
    name: Dagger
    icon: plain-dagger
    system:
      damage: 4
      description: <p>Two edges and a needle point, balanced for hand or flight.</p>

  - _id: wpnThrowingAxe00
    name: Throwing Axe
    icon: axe-swing
    system:
      damage: 6
      description: <p>A light hatchet that tumbles end over end.</p>

  - _id: wpnBolo000000000
    name: Bolo
    icon: bolas
    system:
      damage: 6
      alsoMelee: false
      damageType: blunt
      description: <p>Weights on a cord, spun overhead and let fly.</p>

  - _id: wpnSpear00000000
    name: Spear
    icon: thrown-spear
    system:
      damage: 7
      description: <p>A sharp head on a straight shaft, to thrust or to hurl.</p>
