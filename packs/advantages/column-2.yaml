folder:
  _id: fldAdvColumn2000
  name: Column 2

defaults:
  type: advantage
  system:
    column: 2

entries:
  - _id: adv2SkillAdds000
    name: Additional Skill Adds 2
    icon: graduate-cap
    system:
      key: additionalSkillAdds2
      repeatable: true
      choice:
        kind: skills
        least: 1
        most: 1
        prompt: Which skill goes up?
      modifiers:
        - { changes: rating, value: 2 }
      description: >-
        <p>Years of extra practice: +2 to the rating of one skill, even past the starting cap.</p>

  - _id: adv2Authority000
    name: Authority 2
    icon: gavel
    system:
      key: authority2
      description: >-
        <p>A squad of soldiers or a modest firm answers to you.</p>

  - _id: adv2Contacts0000
    name: Contacts 2
    icon: shaking-hands
    system:
      key: contacts2
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who are they?
        suggestions: [a fence, a reporter, a dockers' union, a secret order]
      description: >-
        <p>Somebody is always a call away, and never sends a bill.</p>

  - _id: adv2Cultures0000
    name: Cultures 2
    icon: world
    system:
      key: cultures2
      repeatable: true
      choice:
        kind: text
        prompt: Which culture?
        suggestions: [desert nomads, river traders, the old nobility, mountain clans]
      modifiers:
        - { changes: total, value: 1, scope: all, when: dealing with them }
      description: >-
        <p>You understand a people utterly unlike your own. Tick +1 on any roll that deals with them.</p>

  - _id: adv2Equipment000
    name: Equipment 2
    icon: toolbox
    system:
      key: equipment2
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: What is it?
        suggestions: [a fast car, a fine blade, a portable laboratory]
      description: >-
        <p>You own one thing that money can hardly buy, or that the law forbids.</p>

  - _id: adv2Fame00000000
    name: Fame 2
    icon: star-medal
    system:
      key: fame2
      choice:
        kind: text
        least: 0
        prompt: Famous for what?
        suggestions: [a daring rescue, a stage career, a great discovery]
      action: { kind: recognition, value: 4 }
      description: >-
        <p>At home, nearly everyone knows and likes you. Abroad, it takes a bonus number of +4 or better.</p>

  - _id: adv2LawEnforceme
    name: Law Enforcement 2
    icon: police-badge
    system:
      key: lawEnforcement2
      description: >-
        <p>You are on the force: you may arrest, and search and seize with cause.</p>

  - _id: adv2Patron000000
    name: Patron 2
    icon: top-hat
    system:
      key: patron2
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who is it?
        suggestions: [a museum, a newspaper, a rich widow, the crown]
      description: >-
        <p>A sponsor gives you modest funds and asks for hardly anything.</p>

  - _id: adv2SkillBonus00
    name: Skill Bonus 2
    icon: skills
    system:
      key: skillBonus2
      choice:
        kind: skills
        least: 5
        most: 5
        prompt: Which five related skills?
      modifiers:
        - { changes: total, value: 1 }
      description: >-
        <p>A knack for five skills that belong together: +1 on each. It is no rating, so an untrained skill stays
        untrained.</p>

  - _id: adv2Wealth000000
    name: Wealth 2
    icon: money-stack
    system:
      key: wealth2
      description: >-
        <p>You are rich enough never to look at a bill.</p>
