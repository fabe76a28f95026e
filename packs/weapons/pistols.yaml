folder:
  _id: fldPistols000000
  name: Pistols

defaults:
  type: weapon
  system:
    skill: fireCombat
    addsBrawn: false
    rangeClass: pistol
    alsoMelee: false
    area: false
    damageType: bullets

entries:
  - _id: wpnLightPistol00
    name: Light Pistol
    icon: walther-ppk
    system:
      damage: 15
      description: <p>A small-calibre automatic for a purse or an ankle holster.</p>

  - _id: wpnPistol0000000
    name: Pistol
    icon: colt-m1911
    system:
      damage: 17
      description: <p>The dependable sidearm of soldiers, detectives and crooks.</p>

  - _id: wpnHighPoweredPi
    name: High-Powered Pistol
    icon: revolver
    system:
      damage: 19
      description: <p>A big-bore handgun with a roar and a kick to suit.</p>
