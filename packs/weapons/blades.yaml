folder:
  _id: fldBlades0000000
  name: Blades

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
  - _id: wpnShortSword000
    name: Short Sword
    icon: gladius
    system:
      damage: 5
      description: <p>A forearm's length of steel, handy where there is no room to swing.</p>

  - _id: wpnRapier0000000
    name: Rapier
    icon: piercing-sword
    system:
      damage: 6
      description: <p>A slender duelling blade that does its work with the point.</p>

  - _id: wpnLightSword000
    name: Light Sword
    icon: pointy-sword
    system:
      damage: 7
      description: <p>A quick one-handed blade, good for both cut and thrust.</p>

  - _id: wpnBroadsword000
    name: Broadsword
    icon: broadsword
    system:
      damage: 8
      description: <p>A wide, double-edged blade made for hard cuts.</p>

  - _id: wpnTwoHandedSwor
    name: Two-Handed Sword
    icon: two-handed-sword
    system:
      damage: 10
      description: <p>Nearly as tall as its wielder, and it needs room to match.</p>
