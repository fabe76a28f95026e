folder:
  _id: fldBludgeons0000
  name: Bludgeons

defaults:
  type: weapon
  system:
    skill: meleeCombat
    addsBrawn: true
    rangeClass: ""
    alsoMelee: false
    area: false
    damageType: blunt

entries:
  - _id: wpnBlackjack0000
    name: Blackjack
    icon: baton
    system:
      damage: 3
      description: <p>A leather pouch of lead shot that hides in a coat pocket.</p>

  - _id: wpnSmallClub0000
    name: Small Club
    icon: wood-club
    system:
      damage: 4
      description: <p>A stout stick, a chair leg or a length of pipe.</p>

  - _id: wpnBrassKnuckles
    name: Brass Knuckles
    icon: brass-knuckles
    system:
      damage: 4
      skill: unarmedCombat
      description: <p>Four metal rings that make a punch count.</p>

  - _id: wpnBaseballBat00
    name: Baseball Bat
    icon: baseball-bat
    system:
      damage: 5
      description: <p>Turned ash, and easy to explain to the police.</p>

  - _id: wpnNunchuk000000
    name: Nunchuk
    icon: nunchaku
    system:
      damage: 5
      description: <p>Two hardwood rods whirling on a short chain.</p>

  - _id: wpnQuarterstaff0
    name: Quarterstaff
    icon: bo
    system:
      damage: 6
      description: <p>A walking stick until the moment it has to be more.</p>

  - _id: wpnMace000000000
    name: Mace
    icon: flanged-mace
    system:
      damage: 6
      description: <p>A flanged iron head on a short, solid handle.</p>

  - _id: wpnSpikedMace000
    name: Spiked Mace
    icon: spiked-mace
    system:
      damage: 7
      description: <p>A mace with studs that bite as it lands.</p>

  - _id: wpnWarhammer0000
    name: Warhammer
    icon: warhammer
    system:
      damage: 7
      description: <p>Puts the whole weight of a swing behind one small face.</p>

  - _id: wpnMorningstar00
    name: Morningstar
    icon: flail
    system:
      damage: 9
      description: <p>A bristling iron ball, swung with bad intent.</p>
