folder:
  _id: fldEnergyWeapons
  name: Energy Weapons

defaults:
  type: weapon
  system:
    skill: energyWeapons
    addsBrawn: false
    rangeClass: pistol
    alsoMelee: false
    area: false
    damageType: energy

entries:
  - _id: wpnLaserPistol00
    name: Laser Pistol
    icon: ray-gun
    system:
      damage: 15
      description: <p>A sidearm that burns a neat hole without a sound.</p>

  - _id: wpnRepLaserPisto
    name: Repeating Laser Pistol
    icon: zat-gun
    system:
      damage: 16
      description: <p>Stutters out pulses of light while the trigger is held.</p>

  - _id: wpnBlasterPistol
    name: Blaster Pistol
    icon: blaster
    system:
      damage: 18
      description: <p>Spits a loud, glowing bolt and leaves scorch marks.</p>

  - _id: wpnLaserRifle000
    name: Laser Rifle
    icon: laser-blast
    system:
      damage: 19
      rangeClass: rifle
      description: <p>Long focusing optics keep its beam tight far downrange.</p>

  - _id: wpnRepLaserRifle
    name: Repeating Laser Rifle
    icon: laser-precision
    system:
      damage: 20
      rangeClass: rifle
      description: <p>A trooper's beam weapon, ribbed with cooling fins.</p>

  - _id: wpnBlasterRifle0
    name: Blaster Rifle
    icon: bolter-gun
    system:
      damage: 24
      rangeClass: rifle
      description: <p>Shoulder-fired plasma that makes its own doorways.</p>
