folder:
  _id: fldCmpColumn2000
  name: Column 2

defaults:
  type: compensation
  system:
    column: 2

entries:
  - _id: cmp2AdvantageFla
    name: Advantage Flaw 2
    icon: broken-bone
    system:
      key: advantageFlaw2
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Which advantage?
      modifiers:
        - { changes: total, value: -1, scope: all, when: after its bonus, upTo: -3 }
      description: >-
        <p>One advantage has a catch, as in column 1, and it turns up much more often.</p>

  - _id: cmp2Age000000000
    name: Age 2
    icon: hourglass
    system:
      key: age2
      description: >-
        <p>People take you for a child, or for a dodderer.</p>

  - _id: cmp2BadLuck00000
    name: Bad Luck 2
    icon: dice-six-faces-one
    system:
      key: badLuck2
      modifiers:
        - { changes: badLuck, value: 3 }
      description: >-
        <p>Double ones, twos or threes on your first two dice bring a mishap of the GM's choosing.</p>

  - _id: cmp2CulturalUnfa
    name: Cultural Unfamiliarity 2
    icon: uncertainty
    system:
      key: culturalUnfamiliarity2
      modifiers:
        - { changes: dn, value: 4, scope: streetwise }
      description: >-
        <p>You come from far away and keep putting your foot in it. Streetwise is at +4 DN.</p>

  - _id: cmp2Debt00000000
    name: Debt 2
    icon: pay-money
    system:
      key: debt2
      description: >-
        <p>A dangerous creditor holds your marker, and calls it in as errands.</p>

  - _id: cmp2Dependency00
    name: Dependency 2
    icon: pill
    system:
      key: dependency2
      choice:
        kind: text
        prompt: On what?
        suggestions: [drink, tobacco, gambling, painkillers]
      modifiers:
        - { changes: dn, value: 2, scope: interaction, when: going without }
      description: >-
        <p>You have a habit. When you have gone without, tick +2 DN on interaction rolls.</p>

  - _id: cmp2Employed0000
    name: Employed 2
    icon: briefcase
    system:
      key: employed2
      description: >-
        <p>Work owns your calendar. You go adventuring with signed forms, or under orders.</p>

  - _id: cmp2Enemy0000000
    name: Enemy 2
    icon: hooded-figure
    system:
      key: enemy2
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who is it?
        suggestions: [a former partner, a crime family, a crooked inspector, a cult]
      description: >-
        <p>Somebody works without rest to wreck your plans and see you jailed.</p>

  - _id: cmp2Handicap0000
    name: Handicap 2
    icon: knee-bandage
    system:
      key: handicap2
      choice:
        kind: attribute
        prompt: Which attribute does it hamper?
      modifiers:
        - { changes: dn, value: 3 }
      description: >-
        <p>A grave impairment puts +3 DN on one attribute and all its skills.</p>

  - _id: cmp2Illiterate00
    name: Illiterate
    icon: book-cover
    system:
      key: illiterate
      description: >-
        <p>Writing is only marks to you.</p>

  - _id: cmp2Infamy000000
    name: Infamy 2
    icon: wanted-reward
    system:
      key: infamy2
      choice:
        kind: text
        least: 0
        prompt: Known for what?
        suggestions: [a betrayal, a bank robbery, a scandal]
      modifiers:
        - { changes: dn, value: 4, scope: interaction, when: recognised }
      action: { kind: recognition, value: 4 }
      description: >-
        <p>Guilty or not, the law wants you for something grave. On a bonus number of +4 or better a stranger knows it;
        then tick +4 DN on interaction rolls.</p>

  - _id: cmp2Language0000
    name: Language
    icon: conversation
    system:
      key: language
      description: >-
        <p>You do not speak what everyone around you speaks.</p>

  - _id: cmp2LearningCurv
    name: Learning Curve
    icon: snail
    system:
      key: learningCurve
      modifiers:
        - { changes: learningCurve }
      description: >-
        <p>Lessons sink in slowly. New skills and skill raises cost you twice as much.</p>

  - _id: cmp2Prejudice000
    name: Prejudice 2
    icon: pointing
    system:
      key: prejudice2
      modifiers:
        - { changes: dn, value: 2, scope: interaction, when: with outsiders, upTo: 4 }
      description: >-
        <p>Society keeps your people down. With outsiders, tick +2 to +4 DN on interaction rolls.</p>

  - _id: cmp2Price0000000
    name: Price 2
    icon: price-tag
    system:
      key: price2
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Which advantage?
      action: { kind: lifePoints, value: 3 }
      description: >-
        <p>Each use of one advantage costs you dearly, in cash, rare supplies or favours twice over. You may settle up
        with 3 Life Points when the adventure ends.</p>

  - _id: cmp2SenseofDuty0
    name: Sense of Duty 2
    icon: scales
    system:
      key: senseofDuty2
      repeatable: true
      choice:
        kind: text
        prompt: What is the duty?
        suggestions: [protect the weak, obey the crown, keep every promise, expose the truth]
      description: >-
        <p>Your duty shapes each day, and you press it on everyone else.</p>
