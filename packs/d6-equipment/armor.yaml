# Die codes are in pips: 3D+2 is 11.
folder: { _id: fldD6Armor000000, name: Armor }
defaults: { type: d6Armor }

entries:
  - _id: d6aPaddedFlightS
    name: Padded Flight Suit
    icon: space-suit
    system:
      protection: 2
      description: <p>Made for hard landings.</p>

  - _id: d6aBlastVest0000
    name: Blast Vest
    icon: kevlar-vest
    system:
      protection: 3
      description: <p>Fits under a coat.</p>

  - _id: d6aCombatArmor00
    name: Combat Armor
    icon: chest-armor
    system:
      protection: 6
      description: <p>Hard plates from neck to knee.</p>
