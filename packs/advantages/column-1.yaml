folder:
  _id: fldAdvColumn1000
  name: Column 1

defaults:
  type: advantage
  system:
    column: 1

entries:
  - _id: adv1SkillAdds000
    name: Additional Skill Adds 1
    icon: graduate-cap
    system:
      key: additionalSkillAdds1
      repeatable: true
      choice:
        kind: skills
        least: 1
        most: 1
        prompt: Which skill goes up?
      modifiers:
        - { changes: rating, value: 1 }
      description: >-
        <p>A little extra practice: +1 to the rating of one skill, even past the starting cap.</p>

  - _id: adv1Authority000
    name: Authority 1
    icon: gavel
    system:
      key: authority1
      description: >-
        <p>Around your own town or district, people do as you say.</p>

  - _id: adv1Contacts0000
    name: Contacts 1
    icon: shaking-hands
    system:
      key: contacts1
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who are they?
        suggestions: [a fence, a reporter, a dockers' union, a secret order]
      description: >-
        <p>Somebody will do you a favour, if you can reach them, pay them and keep them out of danger.</p>

  - _id: adv1Cultures0000
    name: Cultures 1
    icon: world
    system:
      key: cultures1
      repeatable: true
      choice:
        kind: text
        prompt: Which culture?
        suggestions: [desert nomads, river traders, the old nobility, mountain clans]
      modifiers:
        - { changes: total, value: 1, scope: all, when: dealing with them }
      description: >-
        <p>You have studied one people and their ways. Tick +1 on any roll that deals with them.</p>

  - _id: adv1Equipment000
    name: Equipment 1
    icon: toolbox
    system:
      key: equipment1
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: What is it?
        suggestions: [a fast car, a fine blade, a portable laboratory]
      description: >-
        <p>You own one thing too costly or scarce for most people.</p>

  - _id: adv1Fame00000000
    name: Fame 1
    icon: star-medal
    system:
      key: fame1
      choice:
        kind: text
        least: 0
        prompt: Famous for what?
        suggestions: [a daring rescue, a stage career, a great discovery]
      action: { kind: recognition, value: 4 }
      description: >-
        <p>Some have heard of what you did. On a bonus number of +4 or better, a stranger knows you and is glad to.</p>

  - _id: adv1LawEnforceme
    name: Law Enforcement 1
    icon: police-badge
    system:
      key: lawEnforcement1
      description: >-
        <p>You carry a deputy's badge, and a few of its powers.</p>

  - _id: adv1Patron000000
    name: Patron 1
    icon: top-hat
    system:
      key: patron1
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who is it?
        suggestions: [a museum, a newspaper, a rich widow, the crown]
      description: >-
        <p>A sponsor pays for a single venture, and keeps most of what it earns.</p>

  - _id: adv1SkillBonus00
    name: Skill Bonus 1
    icon: skills
    system:
      key: skillBonus1
      choice:
        kind: skills
        least: 3
        most: 3
        prompt: Which three related skills?
      modifiers:
        - { changes: total, value: 1 }
      description: >-
        <p>A knack for three skills that belong together, such as Perception, Science and Streetwise: +1 on each. It is
        no rating, so an untrained skill stays untrained.</p>

  - _id: adv1Wealth000000
    name: Wealth 1
    icon: money-stack
    system:
      key: wealth1
      description: >-
        <p>You are comfortably off, and can usually lay hands on a good sum.</p>
