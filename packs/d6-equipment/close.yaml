# Die codes are in pips: 3D+2 is 11.
folder: { _id: fldD6CloseWeapon, name: Close Weapons }
defaults: { type: d6Weapon, system: { skill: meleeCombat, addsStrength: true, rate: "" } }

entries:
  - _id: d6wKnife00000000
    name: Knife
    icon: plain-dagger
    system:
      damage: 3
      difficulty: 3
      description: <p>A tool, until it has to be more.</p>

  - _id: d6wBaton00000000
    name: Baton
    icon: baton
    system:
      damage: 4
      difficulty: 8
      description: <p>Carried by dock police everywhere.</p>

  - _id: d6wPoweredBlade0
    name: Powered Blade
    icon: energy-sword
    system:
      damage: 9
      difficulty: 13
      description: <p>Its edge hums, and bites through plate.</p>
