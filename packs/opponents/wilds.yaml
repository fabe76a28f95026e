folder:
  _id: fldRoadsAndRuins
  name: Roads and Ruins

defaults:
  type: npc
  prototypeToken: { actorLink: false, disposition: -1, displayName: 20, displayBars: 20 }

entries:
  - _id: npcBrigand000000
    name: Brigand
    icon: cowled
    prototypeToken:
      name: Brigand
      texture: { src: systems/masterbook-ez/icons/cowled.svg }
    system:
      concept: Collects a toll on someone else's road
      attributes: { prowess: 9, brawn: 8, insight: 7, wits: 7 }
      skills:
        missileWeapons: 2
        meleeCombat: 1
        meleeParry: 1
        dodge: 1
        stealth: 2
        camouflage: 2
        survival: 1
      notes: >-
        <p>Shoots from the trees while a friend does the talking. Brigands want purses, and scatter from anyone who
        looks like more work than that.</p>
    items:
      - from: weapons/Short Bow
      - from: weapons/Short Sword
      - from: armor/Soft Leathers

  - _id: npcBlackKnight00
    name: Black Knight
    icon: barbute
    prototypeToken:
      name: Black Knight
      texture: { src: systems/masterbook-ez/icons/barbute.svg }
    system:
      concept: Holds the bridge, and has forgotten why
      attributes: { prowess: 10, brawn: 11, insight: 7, wits: 9 }
      skills:
        meleeCombat: 4
        meleeParry: 4
        beastRiding: 3
        resistPain: 3
        intimidation: 2
        willpower: 2
        etiquette: 1
      lifePoints: { value: 2 }
      notes: >-
        <p>A match for a whole party that fights fair. The knight accepts any challenge to single combat, honours its
        terms, and swims very badly.</p>
    items:
      - from: weapons/Broadsword
      - from: armor/Plate Mail
      - from: compensations/Sense of Duty 2
        system: { chosen: [let no one cross] }

  - _id: npcWolf000000000
    name: Wolf
    icon: wolf-head
    prototypeToken:
      name: Wolf
      texture: { src: systems/masterbook-ez/icons/wolf-head.svg }
    system:
      concept: Never the only one
      attributes: { prowess: 10, brawn: 8, insight: 5, wits: 7 }
      skills:
        unarmedCombat: 2
        unarmedParry: 1
        dodge: 2
        tracking: 4
        perception: 3
        stealth: 2
        running: 3
      notes: >-
        <p>The pack circles, then falls on whoever is knocked down. Fire keeps it off, and a wounded wolf slinks
        away.</p>
    items:
      - from: advantages/Natural Hand Weapon
        system: { chosen: [fangs] }
      - from: advantages/Enhanced Senses
        system: { chosen: [smell] }
      - from: advantages/Speed

  - _id: npcOgre000000000
    name: Ogre
    icon: ogre
    prototypeToken:
      name: Ogre
      texture: { src: systems/masterbook-ez/icons/ogre.svg }
    system:
      concept: Large, hungry and easily flattered
      attributes: { prowess: 7, brawn: 15, insight: 5, wits: 6 }
      skills:
        meleeCombat: 3
        thrownWeapons: 2
        lifting: 4
        resistPain: 3
        intimidation: 4
      lifePoints: { value: 1 }
      notes: >-
        <p>Easy to hit and hard to hurt; one blow in return can end an adventurer. It believes nearly anything said
        with respect.</p>
    items:
      - from: weapons/Mace
        name: Uprooted Sapling
      - from: weapons/Big Rock
      - from: armor/Soft Leathers
        name: Hides
