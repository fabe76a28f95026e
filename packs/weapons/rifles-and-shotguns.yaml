folder:
  _id: fldRiflesandShot
  name: Rifles and Shotguns

defaults:
  type: weapon
  system:
    skill: fireCombat
    addsBrawn: false
    rangeClass: rifle
    alsoMelee: false
    area: false
    damageType: bullets

entries:
  - _id: wpnLightRifle000
    name: Light Rifle
    icon: winchester-rifle
    system:
      damage: 16
      description: <p>A handy carbine for small game and tin cans.</p>

  - _id: wpnHeavyRifle000
    name: Heavy Rifle
    icon: lee-enfield
    system:
      damage: 21
      description: <p>A full-power long gun for large game at a distance.</p>

  - _id: wpnShotgun000000
    name: Shotgun
    icon: sawed-off-shotgun
    system:
      damage: 21
      rangeClass: shotgun
      description: <p>Answers most questions with a fistful of buckshot.</p>
