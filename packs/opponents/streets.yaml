folder:
  _id: fldMeanStreets00
  name: Mean Streets

defaults:
  type: npc
  prototypeToken: { actorLink: false, disposition: -1, displayName: 20, displayBars: 20 }

entries:
  - _id: npcThug000000000
    name: Thug
    icon: bandit
    prototypeToken:
      name: Thug
      texture: { src: systems/masterbook-ez/icons/bandit.svg }
    system:
      concept: Paid by the night to stand in doorways
      attributes: { prowess: 8, brawn: 9, insight: 7, wits: 7 }
      skills:
        meleeCombat: 2
        unarmedCombat: 1
        dodge: 1
        intimidation: 1
      notes: >-
        <p>Brave in threes. A thug runs at the second wound, or as soon as the boss does, and knows only where the
        money is handed out.</p>
    items:
      - from: weapons/Baseball Bat
      - from: armor/Soft Leathers

  - _id: npcGunman0000000
    name: Gunman
    icon: robber
    prototypeToken:
      name: Gunman
      texture: { src: systems/masterbook-ez/icons/robber.svg }
    system:
      concept: A steady hand with no questions
      attributes: { prowess: 9, brawn: 8, insight: 7, wits: 7 }
      skills:
        fireCombat: 3
        dodge: 2
        driving: 2
        stealth: 1
        perception: 1
      notes: >-
        <p>Finds cover before firing, and keeps a car running round the corner. Will not die for an employer who is
        late with the pay.</p>
    items:
      - from: weapons/Pistol
      - from: weapons/Small Knife
      - from: armor/Rugged Clothing
        name: Overcoat

  - _id: npcGangBoss00000
    name: Gang Boss
    icon: top-hat
    prototypeToken:
      name: Gang Boss
      texture: { src: systems/masterbook-ez/icons/top-hat.svg }
    system:
      concept: Owns the waterfront, and most of its policemen
      attributes: { prowess: 9, brawn: 9, insight: 8, wits: 11 }
      skills:
        fireCombat: 3
        dodge: 2
        unarmedCombat: 2
        unarmedParry: 2
        intimidation: 4
        streetwise: 4
        willpower: 3
        business: 2
        perception: 2
      lifePoints: { value: 2 }
      notes: >-
        <p>Opens with an offer and follows with a threat. In a fight the boss stays behind the thugs, spends Life
        Points to shrug off wounds, and bargains when the last one is gone.</p>
    items:
      - from: weapons/Pistol
        name: Nickel-Plated Pistol
      - from: weapons/Brass Knuckles
      - from: armor/Padded Leathers
        name: Lined Overcoat
      - { _id: gearAccountBook0, type: gear, name: Account Book, icon: notebook }
      - from: advantages/Authority 2
      - from: compensations/Infamy 2
        system: { chosen: [the waterfront rackets] }

  - _id: npcPatrolOfficer
    name: Patrol Officer
    icon: police-officer-head
    prototypeToken:
      name: Patrol Officer
      texture: { src: systems/masterbook-ez/icons/police-officer-head.svg }
    system:
      concept: Would like a word about all this noise
      attributes: { prowess: 9, brawn: 9, insight: 8, wits: 8 }
      skills:
        fireCombat: 2
        meleeCombat: 2
        meleeParry: 1
        dodge: 1
        driving: 2
        perception: 2
        interrogation: 1
        running: 1
      notes: >-
        <p>Calls for help first and gives one warning. Two more officers arrive within five minutes.</p>
    items:
      - from: weapons/Pistol
      - from: weapons/Small Club
        name: Nightstick
      - from: armor/Rugged Clothing
        name: Uniform
      - { _id: gearHandcuffs000, type: gear, name: Handcuffs, icon: handcuffs }
      - from: advantages/Law Enforcement 2
