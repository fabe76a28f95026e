folder:
  _id: fldCryptsAndStar
  name: Crypts and Stars

defaults:
  type: npc
  prototypeToken: { actorLink: false, disposition: -1, displayName: 20, displayBars: 20 }

entries:
  - _id: npcCultist000000
    name: Cultist
    icon: cultist
    prototypeToken:
      name: Cultist
      texture: { src: systems/masterbook-ez/icons/cultist.svg }
    system:
      concept: A respectable neighbour, six nights of the week
      attributes: { prowess: 8, brawn: 7, insight: 8, wits: 9 }
      skills:
        meleeCombat: 2
        meleeParry: 1
        stealth: 2
        con: 2
        willpower: 3
        scholar: 1
      notes: >-
        <p>Prefers an ambush, and wants captives more than corpses. Threats do little; proof that the master has lied
        does a great deal.</p>
    items:
      - from: weapons/Dagger
        name: Ritual Dagger
      - from: armor/Rugged Clothing
        name: Heavy Robes
      - { _id: gearBlackCandles, type: gear, name: Black Candles, icon: candle-light }
      - from: compensations/Sense of Duty 3
        system: { chosen: [wake the sleeper] }

  - _id: npcWalkingCorpse
    name: Walking Corpse
    icon: shambling-zombie
    prototypeToken:
      name: Walking Corpse
      texture: { src: systems/masterbook-ez/icons/shambling-zombie.svg }
    system:
      concept: Slow, patient and past caring
      attributes: { prowess: 6, brawn: 11, insight: 5, wits: 5 }
      skills:
        unarmedCombat: 3
        resistPain: 6
        willpower: 6
      notes: >-
        <p>Walks straight at the nearest living thing and never defends. Bullets trouble it less than they should, and
        fire far more.</p>
    items:
      - from: advantages/Natural Hand Weapon
        system: { chosen: [broken nails] }
      - from: advantages/Toughened Skin
        system: { chosen: [fire] }
      - from: compensations/Achilles' Heel
        system: { chosen: [fire] }
      - from: armor/Rugged Clothing
        name: Burial Suit

  - _id: npcVoidTrooper00
    name: Void Trooper
    icon: space-suit
    prototypeToken:
      name: Void Trooper
      texture: { src: systems/masterbook-ez/icons/space-suit.svg }
    system:
      concept: The company's answer to most complaints
      attributes: { prowess: 9, brawn: 9, insight: 7, wits: 8 }
      skills:
        energyWeapons: 3
        dodge: 2
        unarmedCombat: 2
        unarmedParry: 1
        perception: 2
        willpower: 1
      notes: >-
        <p>Works in pairs, one firing while the other moves. Troopers follow orders to the letter, including forged
        ones.</p>
    items:
      - from: weapons/Laser Rifle
      - from: armor/Plasteel Armor
      - { _id: gearHelmetRadio0, type: gear, name: Helmet Radio, icon: walkie-talkie }

  - _id: npcSentryRobot00
    name: Sentry Robot
    icon: robot-golem
    prototypeToken:
      name: Sentry Robot
      texture: { src: systems/masterbook-ez/icons/robot-golem.svg }
    system:
      concept: Asks for the password twice
      attributes: { prowess: 8, brawn: 12, insight: 8, wits: 5 }
      skills:
        energyWeapons: 3
        unarmedCombat: 2
        perception: 4
        resistPain: 6
      notes: >-
        <p>Never leaves its post and cannot be charmed or frightened. Computer Ops against DN 15, at the panel on its
        back, changes its mind about who is an intruder.</p>
    items:
      - from: weapons/Repeating Laser Pistol
        name: Arm Laser
      - from: armor/Plasteel Armor
        name: Casing
      - from: advantages/Night Vision
      - from: advantages/Combat Sense
      - from: compensations/Achilles' Heel
        system: { chosen: [energy] }
