defaults:
  type: character
  prototypeToken: { actorLink: true, disposition: 1, displayName: 30, displayBars: 30, sight: { enabled: true } }
  system:
    creation: { status: finished, experience: accomplished, step: review }

entries:
  - _id: pcNoraVance00000
    name: Nora Vance
    icon: fedora
    prototypeToken:
      name: Nora Vance
      texture: { src: systems/masterbook-ez/icons/fedora.svg }
    system:
      concept: A private eye in a city that prefers not to know
      attributes: { prowess: 9, brawn: 7, insight: 9, wits: 9 }
      skills:
        fireCombat: 3
        perception: 3
        streetwise: 3
        dodge: 2
        interrogation: 2
        stealth: 2
        driving: 1
        lockPicking: 1
        research: 1
        unarmedParry: 1
        willpower: 1
      notes: >-
        <p>Noir. Nora left the police the day her captain burned her best file. She works above a laundry, charges by
        the day and owes the landlord for most of them.</p>
        <p>In play: ask one more question than is safe, and shoot second.</p>
    items:
      - from: weapons/Pistol
      - from: weapons/Blackjack
      - from: armor/Rugged Clothing
        name: Trench Coat
      - { _id: gearLockPicks000, type: gear, name: Lock Picks, icon: lockpicks }
      - { _id: gearCaseNotebook, type: gear, name: Case Notebook, icon: notebook }
      - from: advantages/Contacts 1
        system: { chosen: [a night clerk at the morgue] }
      - from: advantages/Skill Bonus 1
        system: { chosen: [perception, interrogation, streetwise] }
      - from: compensations/Debt 1
      - from: compensations/Enemy 1
        system: { chosen: [her old captain] }

  - _id: pcKitOkonkwo0000
    name: Kit Okonkwo
    icon: biplane
    prototypeToken:
      name: Kit Okonkwo
      texture: { src: systems/masterbook-ez/icons/biplane.svg }
    system:
      concept: A barnstormer who will land anywhere once
      attributes: { prowess: 11, brawn: 8, insight: 7, wits: 8 }
      skills:
        piloting: 3
        fireCombat: 2
        dodge: 2
        unarmedCombat: 2
        charm: 2
        navigation: 2
        acrobatics: 1
        driving: 1
        science: 1
      notes: >-
        <p>Pulp adventure. Kit flew the mail over three deserts before the newspapers noticed, and now flies whatever
        a museum wants fetched from the blank parts of the map.</p>
        <p>In play: volunteer first, and work out the landing on the way down.</p>
    items:
      - from: weapons/High-Powered Pistol
        name: Service Revolver
      - from: weapons/Large Knife
      - from: armor/Soft Leathers
        name: Flying Jacket
      - { _id: gearCompassAndCh, type: gear, name: Compass and Charts, icon: compass }
      - { _id: gearToolRoll0000, type: gear, name: Tool Roll, icon: toolbox }
      - from: advantages/Fame 1
        system: { chosen: [a night crossing of the desert] }
      - from: advantages/Equipment 2
        system: { chosen: [a long-range biplane] }
      - from: compensations/Bad Luck 1
      - from: compensations/Debt 2

  - _id: pcBrannochOfTheF
    name: Brannoch of the Fells
    icon: viking-head
    prototypeToken:
      name: Brannoch of the Fells
      texture: { src: systems/masterbook-ez/icons/viking-head.svg }
    system:
      concept: An oath-bound sword, far from his hills
      attributes: { prowess: 10, brawn: 11, insight: 6, wits: 7 }
      skills:
        meleeCombat: 3
        meleeParry: 3
        resistPain: 2
        dodge: 1
        thrownWeapons: 1
        intimidation: 1
        survival: 1
        beastRiding: 1
        climbing: 1
      notes: >-
        <p>Fantasy. A hag's blessing made his hide as hard as oak, and it burns like oak too. He has sworn not to go
        home until he has found his chieftain's stolen heir.</p>
        <p>In play: stand between the danger and everyone else, and keep away from the torches.</p>
    items:
      - from: weapons/Broadsword
      - from: weapons/Throwing Axe
      - from: armor/Hard Leathers
      - { _id: gearBedroll00000, type: gear, name: Bedroll, icon: rolled-cloth }
      - { _id: gearWaterskin000, type: gear, name: Waterskin, icon: waterskin }
      - from: advantages/Additional Skill Adds 2
        system: { chosen: [meleeCombat] }
      - from: advantages/Toughened Skin
        system: { chosen: [fire] }
      - from: compensations/Illiterate
      - from: compensations/Phobic
        system: { chosen: [fire] }

  - _id: pcSableIto000000
    name: Sable Ito
    icon: astronaut-helmet
    prototypeToken:
      name: Sable Ito
      texture: { src: systems/masterbook-ez/icons/astronaut-helmet.svg }
    system:
      concept: A salvage engineer with a ship full of questions
      attributes: { prowess: 9, brawn: 7, insight: 11, wits: 7 }
      skills:
        computerOps: 3
        science: 3
        energyWeapons: 3
        dodge: 2
        piloting: 2
        demolitions: 2
        perception: 2
        navigation: 1
        lockPicking: 1
        firstAid: 1
        business: 1
        gunnery: 1
      notes: >-
        <p>Science fiction. Sable cuts up dead starships for a company that owns her contract and her left eye. The
        last wreck was still transmitting, and it used her name.</p>
        <p>In play: every door is a machine, and every machine can be talked round.</p>
    items:
      - from: weapons/Blaster Pistol
      - from: armor/Metallic Woven Fabrics
        name: Work Suit
      - { _id: gearDiagnosticSl, type: gear, name: Diagnostic Slate, icon: laptop }
      - { _id: gearCuttingTools, type: gear, name: Cutting Tools, icon: toolbox }
      - from: advantages/Equipment 1
        system: { chosen: [a survey drone] }
      - from: advantages/Skill Bonus 2
        system: { chosen: [computerOps, science, demolitions, lockPicking, navigation] }
      - from: compensations/Stutter
      - from: compensations/Employed 2

  - _id: pcDrImogenThale0
    name: Dr. Imogen Thale
    icon: candle-light
    prototypeToken:
      name: Dr. Imogen Thale
      texture: { src: systems/masterbook-ez/icons/candle-light.svg }
    system:
      concept: A physician who has seen what ails the dead
      attributes: { prowess: 7, brawn: 7, insight: 11, wits: 9 }
      skills:
        medicine: 3
        firstAid: 3
        scholar: 3
        willpower: 3
        research: 2
        perception: 2
        fireCombat: 2
        linguistics: 1
        etiquette: 1
        dodge: 1
        science: 1
      notes: >-
        <p>Gaslight horror. She signed a death certificate in March and met the patient again in May. Since then she
        has kept a second casebook, and slept only with help.</p>
        <p>In play: keep the others alive, and insist on an explanation.</p>
    items:
      - from: weapons/Light Pistol
      - from: weapons/Small Knife
        name: Lancet
      - { _id: gearDoctorSBag00, type: gear, name: Doctor's Bag, icon: medical-pack }
      - { _id: gearSecondCasebo, type: gear, name: Second Casebook, icon: notebook }
      - from: advantages/Wealth 1
      - from: advantages/Patron 2
        system: { chosen: [a discreet learned society] }
      - from: compensations/Sense of Duty 1
        system: { chosen: [never leave a patient] }
      - from: compensations/Dependency 2
        system: { chosen: [sleeping draughts] }

  - _id: pcLuckyAmosReyes
    name: Lucky Amos Reyes
    icon: western-hat
    prototypeToken:
      name: Lucky Amos Reyes
      texture: { src: systems/masterbook-ez/icons/western-hat.svg }
    system:
      concept: A card sharp, one town ahead of his name
      attributes: { prowess: 9, brawn: 7, insight: 7, wits: 11 }
      skills:
        con: 3
        charm: 2
        prestidigitation: 2
        fireCombat: 3
        dodge: 2
        beastRiding: 2
        perception: 1
        streetwise: 1
      notes: >-
        <p>Western. Amos won a silver mine at cards, honestly for once, and nobody believes it. The loser has put his
        face on every post from here to the border.</p>
        <p>In play: talk until talking fails, then be the faster draw.</p>
    items:
      - from: weapons/Pistol
        name: Pearl-Handled Revolver
      - from: weapons/Pocket Knife
      - from: armor/Rugged Clothing
        name: Duster
      - { _id: gearMarkedCards0, type: gear, name: Marked Cards, icon: card-ace-spades }
      - { _id: gearDeedToASilve, type: gear, name: Deed to a Silver Mine, icon: notebook }
      - from: advantages/Cultures 1
        system: { chosen: [saloon folk] }
      - from: advantages/Additional Skill Adds 2
        system: { chosen: [con] }
      - from: compensations/Enemy 1
        system: { chosen: [a sore loser with a railroad] }
      - from: compensations/Infamy 2
        system: { chosen: [a stolen mine] }
