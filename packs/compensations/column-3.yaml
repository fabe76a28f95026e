folder:
  _id: fldCmpColumn3000
  name: Column 3

defaults:
  type: compensation
  system:
    column: 3

entries:
  - _id: cmp3AchillesHeel
    name: Achilles' Heel
    icon: achilles-heel
    system:
      key: achillesHeel
      choice:
        kind: damageType
        prompt: Which kind of damage?
        suggestions: [bullets, blades, blunt, arrows, energy, explosions, fire, silver]
      modifiers:
        - { changes: vulnerability, value: 4 }
      description: >-
        <p>One kind of attack finds your weak spot. Whoever uses it on you gets +4 to their total.</p>

  - _id: cmp3AdvantageFla
    name: Advantage Flaw 3
    icon: broken-bone
    system:
      key: advantageFlaw3
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Which advantage?
      action: { kind: rounds }
      description: >-
        <p>One advantage sometimes fails outright. Roll a bonus number: it is out of action for that many rounds.</p>

  - _id: cmp3BadLuck00000
    name: Bad Luck 3
    icon: dice-six-faces-one
    system:
      key: badLuck3
      modifiers:
        - { changes: badLuck, value: 4 }
      description: >-
        <p>Any double up to fours on your first two dice brings a mishap of the GM's choosing.</p>

  - _id: cmp3CulturalUnfa
    name: Cultural Unfamiliarity 3
    icon: uncertainty
    system:
      key: culturalUnfamiliarity3
      modifiers:
        - { changes: dn, value: 6, scope: streetwise }
      description: >-
        <p>Nothing about you fits here, your looks included. Streetwise is at +6 DN.</p>

  - _id: cmp3Debt00000000
    name: Debt 3
    icon: pay-money
    system:
      key: debt3
      description: >-
        <p>A dangerous creditor owns you. Whatever an adventure earns goes to them.</p>

  - _id: cmp3Dependency00
    name: Dependency 3
    icon: pill
    system:
      key: dependency3
      choice:
        kind: text
        prompt: On what?
        suggestions: [drink, tobacco, gambling, painkillers]
      modifiers:
        - { changes: dn, value: 2, scope: all, when: going without }
      description: >-
        <p>Your habit rules you. When you have gone without, tick +2 DN on every roll.</p>

  - _id: cmp3Employed0000
    name: Employed 3
    icon: briefcase
    system:
      key: employed3
      description: >-
        <p>You have a master, and no say.</p>

  - _id: cmp3Enemy0000000
    name: Enemy 3
    icon: hooded-figure
    system:
      key: enemy3
      repeatable: true
      choice:
        kind: text
        least: 0
        prompt: Who is it?
        suggestions: [a former partner, a crime family, a crooked inspector, a cult]
      description: >-
        <p>Somebody wants you dead, or gone for good.</p>

  - _id: cmp3Infamy000000
    name: Infamy 3
    icon: wanted-reward
    system:
      key: infamy3
      choice:
        kind: text
        least: 0
        prompt: Known for what?
        suggestions: [a betrayal, a bank robbery, a scandal]
      description: >-
        <p>Nearly everyone knows your face and would like to break it. Go disguised.</p>

  - _id: cmp3MinorStigma0
    name: Minor Stigma
    icon: prayer-beads
    system:
      key: minorStigma
      repeatable: true
      choice:
        kind: text
        prompt: What needs a rite first?
        suggestions: [drawing a weapon, crossing water, entering a home]
      description: >-
        <p>One particular deed is closed to you until you have gone through the right rite.</p>

  - _id: cmp3Phobic000000
    name: Phobic
    icon: screaming
    system:
      key: phobic
      choice:
        kind: text
        prompt: Afraid of what?
        suggestions: [snakes, heights, fire, deep water, tight spaces]
      action: { kind: check, value: 16, rolls: wits }
      description: >-
        <p>One thing terrifies you. Faced with it, make a Wits roll against DN 16, or freeze or flee.</p>

  - _id: cmp3ReducedAttri
    name: Reduced Attribute
    icon: armor-downgrade
    system:
      key: reducedAttribute
      repeatable: true
      choice:
        kind: attribute
        prompt: Which attribute goes down?
      modifiers:
        - { changes: rating, value: -1 }
        - { changes: noRaise }
      description: >-
        <p>One attribute drops by 1 for good, and can never be raised.</p>

  - _id: cmp3SenseofDuty0
    name: Sense of Duty 3
    icon: scales
    system:
      key: senseofDuty3
      repeatable: true
      choice:
        kind: text
        prompt: What is the duty?
        suggestions: [protect the weak, obey the crown, keep every promise, expose the truth]
      description: >-
        <p>You would give your life for your cause.</p>
