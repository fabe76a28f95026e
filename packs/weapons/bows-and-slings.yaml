folder:
  _id: fldBowsandSlings
  name: Bows and Slings

defaults:
  type: weapon
  system:
    skill: missileWeapons
    addsBrawn: true
    rangeClass: largeBow
    alsoMelee: false
    area: false
    damageType: arrows

entries:
  - _id: wpnSlingshot0000
    name: Slingshot
    icon: slingshot
    system:
      damage: 5
      rangeClass: sling
      damageType: blunt
      description: <p>A forked stick, a strong band and a pocketful of pebbles.</p>

  - _id: wpnShortBow00000
    name: Short Bow
    icon: pocket-bow
    system:
      damage: 5
      rangeClass: smallBow
      description: <p>Small enough to draw in the saddle or the undergrowth.</p>

  - _id: wpnMediumBow0000
    name: Medium Bow
    icon: bow-arrow
    system:
      damage: 6
      rangeClass: smallBow
      description: <p>The everyday bow of hunters and town guards.</p>

  - _id: wpnCompositeBow0
    name: Composite Bow
    icon: bow-string
    system:
      damage: 7
      description: <p>Horn, wood and sinew, glued for power beyond its size.</p>

  - _id: wpnLongBow000000
    name: Long Bow
    icon: bowman
    system:
      damage: 8
      description: <p>A tall stave of yew that rewards years of practice.</p>

  - _id: wpnCompoundBow00
    name: Compound Bow
    icon: high-shot
    system:
      damage: 11
      description: <p>Cams and cables let an archer hold a fierce draw steady.</p>

  - _id: wpnLightCrossbow
    name: Light Crossbow
    icon: crossbow
    system:
      damage: 9
      rangeClass: crossbow
      description: <p>Spanned by hand and aimed from the shoulder.</p>

  - _id: wpnHeavyCrossbow
    name: Heavy Crossbow
    icon: crossbow
    system:
      damage: 10
      rangeClass: crossbow
      description: <p>A steel bow, wound by crank, that throws a thick bolt.</p>
