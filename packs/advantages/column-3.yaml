folder:
  _id: fldAdvColumn3000
  name: Column 3

defaults:
  type: advantage
  system:
    column: 3

entries:
  - _id: adv3AcceleratedH
    name: Accelerated Healing
    icon: heart-plus
    system:
      key: acceleratedHealing
      modifiers:
        - { changes: total, value: 3, scope: healing }
        - { changes: healsFast }
      description: >-
        <p>Your body knits quickly. Natural healing rolls get +3, and come as often as they would for a wound one step
        lighter.</p>

  - _id: adv3AttributePoi
    name: Additional Attribute Point
    icon: upgrade
    system:
      key: additionalAttributePoint
      repeatable: true
      choice:
        kind: attribute
        prompt: Which attribute goes up?
      modifiers:
        - { changes: rating, value: 1 }
      description: >-
        <p>One attribute goes up by 1, and so does its limit.</p>

  - _id: adv3SkillAdds000
    name: Additional Skill Adds 3
    icon: graduate-cap
    system:
      key: additionalSkillAdds3
      repeatable: true
      choice:
        kind: skills
        least: 1
        most: 1
        prompt: Which skill goes up?
      modifiers:
        - { changes: rating, value: 3 }
      description: >-
        <p>A rare gift: +3 to the rating of one skill, even past the starting cap.</p>

  - _id: adv3Authority000
    name: Authority 3
    icon: gavel
    system:
      key: authority3
      description: >-
        <p>You hold high office or run a great corporation, and doors open accordingly.</p>

  - _id: adv3Blur00000000
    name: Blur
    icon: invisible
    system:
      key: blur
      modifiers:
        - { changes: total, value: 3, scope: dodge }
        - { changes: total, value: 3, scope: stealth }
      description: >-
        <p>Eyes slide off your outline. Dodge and Stealth get +3, and so does your passive defence at range.</p>

  - _id: adv3BreatheWater
    name: Breathe Water
    icon: bubbles
    system:
      key: breatheWater
      modifiers:
        - { changes: total, value: 2, scope: swimming }
      description: >-
        <p>Water serves you as well as air, so drowning is no danger. Swimming gets +2.</p>

  - _id: adv3CombatSense0
    name: Combat Sense
    icon: awareness
    system:
      key: combatSense
      modifiers:
        - { changes: noSurprise }
      description: >-
        <p>You feel an ambush coming. Surprise never lowers the DN to hit you.</p>

  - _id: adv3Contacts0000
    name: Contacts 3
    icon: shaking-hands
    system:
      key: contacts3
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who are they?
        suggestions: [a fence, a reporter, a dockers' union, a secret order]
      description: >-
        <p>Your friends sway nations, or are not of this world.</p>

  - _id: adv3Cultures0000
    name: Cultures 3
    icon: world
    system:
      key: cultures3
      repeatable: true
      choice:
        kind: text
        prompt: Which culture?
        suggestions: [desert nomads, river traders, the old nobility, mountain clans]
      description: >-
        <p>A strange people count you as one of their own, or honour you. Dealings with them seldom call for a roll.</p>

  - _id: adv3EnhancedSens
    name: Enhanced Senses
    icon: eye-target
    system:
      key: enhancedSenses
      repeatable: true
      choice:
        kind: text
        prompt: Which sense?
        suggestions: [sight, hearing, smell, taste, touch]
      modifiers:
        - { changes: total, value: 3, scope: all, when: using that sense }
      description: >-
        <p>One sense is far keener than any human's. Tick +3 on any roll that relies on it.</p>

  - _id: adv3Equipment000
    name: Equipment 3
    icon: toolbox
    system:
      key: equipment3
      choice:
        kind: text
        least: 0
        prompt: What is it?
        suggestions: [a fast car, a fine blade, a portable laboratory]
      description: >-
        <p>You own the only one of its kind.</p>

  - _id: adv3Fame00000000
    name: Fame 3
    icon: star-medal
    system:
      key: fame3
      choice:
        kind: text
        least: 0
        prompt: Famous for what?
        suggestions: [a daring rescue, a stage career, a great discovery]
      action: { kind: recognition, value: -1 }
      description: >-
        <p>Your face is known everywhere, and welcome. A stranger places it on a bonus number of −1 or better.</p>

  - _id: adv3FastReaction
    name: Fast Reactions
    icon: lightning-frequency
    system:
      key: fastReactions
      modifiers:
        - { changes: initiative, value: 3 }
      description: >-
        <p>You are moving before others have noticed. Initiative gets +3.</p>

  - _id: adv3LawEnforceme
    name: Law Enforcement 3
    icon: police-badge
    system:
      key: lawEnforcement3
      description: >-
        <p>You work for the national government, and outrank the local police.</p>

  - _id: adv3NaturalHandW
    name: Natural Hand Weapon
    icon: claws
    system:
      key: naturalHandWeapon
      choice:
        kind: text
        least: 0
        prompt: What is it?
        suggestions: [claws, fangs, horns, a barbed tail]
      modifiers:
        - { changes: meleeAttack, value: 3, scope: unarmedCombat }
      description: >-
        <p>Part of your body is made for fighting. It strikes with Unarmed Combat, for Brawn +3.</p>

  - _id: adv3NaturalRange
    name: Natural Ranged Weapon
    icon: fire-breath
    system:
      key: naturalRangedWeapon
      choice:
        kind: text
        least: 0
        prompt: What is it?
        suggestions: [fire, acid, quills, venom]
      modifiers:
        - { changes: rangedAttack, value: 14, scope: thrownWeapons }
      description: >-
        <p>You spit, sting or breathe something harmful, for damage 14. It reaches as far as you could throw a grenade,
        rolls Thrown Weapons and can be dodged.</p>

  - _id: adv3NightVision0
    name: Night Vision
    icon: night-vision
    system:
      key: nightVision
      description: >-
        <p>Darkness hides nothing from you.</p>

  - _id: adv3Patron000000
    name: Patron 3
    icon: top-hat
    system:
      key: patron3
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who is it?
        suggestions: [a museum, a newspaper, a rich widow, the crown]
      description: >-
        <p>A sponsor pays you an allowance and your costs, and gets first offer on what you bring back.</p>

  - _id: adv3SkillBonus00
    name: Skill Bonus 3
    icon: skills
    system:
      key: skillBonus3
      choice:
        kind: skills
        least: 3
        most: 3
        prompt: Which three related skills?
      modifiers:
        - { changes: total, value: 2 }
      description: >-
        <p>A real talent for three skills that belong together: +2 on each. It is no rating, so an untrained skill stays
        untrained.</p>

  - _id: adv3Speed0000000
    name: Speed
    icon: wingfoot
    system:
      key: speed
      modifiers:
        - { changes: movement, value: 2 }
      description: >-
        <p>You cover ground at a startling pace: 2 more metres a round running, swimming, climbing and jumping.</p>

  - _id: adv3ToughenedSki
    name: Toughened Skin
    icon: dorsal-scales
    system:
      key: toughenedSkin
      choice:
        kind: damageType
        prompt: Which kind of damage gets through?
        suggestions: [bullets, blades, blunt, arrows, energy, explosions, fire]
      modifiers:
        - { changes: toughness, value: 3 }
      description: >-
        <p>Hide, scales or plates give you +3 Toughness, except against one everyday kind of damage.</p>

  - _id: adv3Wealth000000
    name: Wealth 3
    icon: money-stack
    system:
      key: wealth3
      description: >-
        <p>You have one of the great fortunes. If it is for sale, you can probably buy it.</p>
