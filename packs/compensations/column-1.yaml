folder:
  _id: fldCmpColumn1000
  name: Column 1

defaults:
  type: compensation
  system:
    column: 1

entries:
  - _id: cmp1AdvantageFla
    name: Advantage Flaw 1
    icon: broken-bone
    system:
      key: advantageFlaw1
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Which advantage?
      modifiers:
        - { changes: total, value: -1, scope: all, when: after its bonus, upTo: -3 }
      description: >-
        <p>One advantage has a catch. A bonus comes back as a penalty of the same size on your next roll, a fact slips
        your mind, help has conditions, a device sticks, or money is slow to come.</p>

  - _id: cmp1Age000000000
    name: Age 1
    icon: hourglass
    system:
      key: age1
      description: >-
        <p>You are a little too young to be listened to, or a little too old to be thought sturdy.</p>

  - _id: cmp1BadLuck00000
    name: Bad Luck 1
    icon: dice-six-faces-one
    system:
      key: badLuck1
      modifiers:
        - { changes: badLuck, value: 1 }
      description: >-
        <p>Double ones on your first two dice bring a mishap of the GM's choosing.</p>

  - _id: cmp1CulturalUnfa
    name: Cultural Unfamiliarity 1
    icon: uncertainty
    system:
      key: culturalUnfamiliarity1
      description: >-
        <p>You are new here, and do not know how things are done.</p>

  - _id: cmp1Debt00000000
    name: Debt 1
    icon: pay-money
    system:
      key: debt1
      description: >-
        <p>Repayments eat your income, and nobody will lend you more.</p>

  - _id: cmp1Employed0000
    name: Employed 1
    icon: briefcase
    system:
      key: employed1
      description: >-
        <p>You have a post to keep. Sick days cover an adventure until they run out or someone checks.</p>

  - _id: cmp1Enemy0000000
    name: Enemy 1
    icon: hooded-figure
    system:
      key: enemy1
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who is it?
        suggestions: [a former partner, a crime family, a crooked inspector, a cult]
      description: >-
        <p>Somebody with a grudge makes your life difficult.</p>

  - _id: cmp1Handicap0000
    name: Handicap 1
    icon: knee-bandage
    system:
      key: handicap1
      choice:
        kind: skills
        least: 1
        most: 10
        prompt: Which skills does it hamper?
      modifiers:
        - { changes: dn, value: 2 }
      description: >-
        <p>A small impairment puts +2 DN on the skills it hampers. A bad knee might hamper Acrobatics, Running and
        Swimming.</p>

  - _id: cmp1Infamy000000
    name: Infamy 1
    icon: wanted-reward
    system:
      key: infamy1
      choice:
        kind: text
        least: 0
        prompt: Known for what?
        suggestions: [a betrayal, a bank robbery, a scandal]
      modifiers:
        - { changes: dn, value: 2, scope: interaction, when: recognised }
      action: { kind: recognition, value: 4 }
      description: >-
        <p>Your name is mud. On a bonus number of +4 or better a stranger knows it; then tick +2 DN on interaction
        rolls.</p>

  - _id: cmp1Poverty00000
    name: Poverty
    icon: empty-wood-bucket
    system:
      key: poverty
      description: >-
        <p>You own what you stand up in, and an odd cheap tool.</p>

  - _id: cmp1Prejudice000
    name: Prejudice 1
    icon: pointing
    system:
      key: prejudice1
      modifiers:
        - { changes: dn, value: 1, scope: interaction, when: with outsiders, upTo: 3 }
      description: >-
        <p>Strangers hold your looks or accent against you. With outsiders, tick +1 to +3 DN on interaction rolls.</p>

  - _id: cmp1Price0000000
    name: Price 1
    icon: price-tag
    system:
      key: price1
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Which advantage?
      description: >-
        <p>Each use of one advantage costs you something: cash, supplies or a favour.</p>

  - _id: cmp1SenseofDuty0
    name: Sense of Duty 1
    icon: scales
    system:
      key: senseofDuty1
      repeatable: true
      choice:
        kind: text
        prompt: What is the duty?
        suggestions: [protect the weak, obey the crown, keep every promise, expose the truth]
      description: >-
        <p>There is something you feel bound to do, even when it sits badly with your conscience.</p>

  - _id: cmp1Stutter00000
    name: Stutter
    icon: silenced
    system:
      key: stutter
      modifiers:
        - { changes: dn, value: 2, scope: interaction, when: under pressure }
      description: >-
        <p>Under strain your words jam. At such times, tick +2 DN on interaction rolls.</p>
