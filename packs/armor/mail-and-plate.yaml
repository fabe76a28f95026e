folder:
  _id: fldMailandPlate0
  name: Mail and Plate

defaults:
  type: armor

entries:
  - _id: armChainMail0000
    name: Chain Mail
    icon: chain-mail
    system:
      value: 6
      description: <p>A heavy shirt of thousands of riveted links.</p>

  - _id: armScaleLinkArmo
    name: Scale Link Armor
    icon: scale-mail
    system:
      value: 7
      description: <p>Small metal leaves that overlap like a fish's skin.</p>

  - _id: armPlatedChainAr
    name: Plated-Chain Armor
    icon: mail-shirt
    system:
      value: 8
      description: <p>Mail with solid plates set over the vital places.</p>

  - _id: armPlateMail0000
    name: Plate Mail
    icon: breastplate
    system:
      value: 9
      description: <p>Shaped steel on the chest and limbs, with mail in the gaps.</p>

  - _id: armPlatedArmor00
    name: Plated Armor
    icon: chest-armor
    system:
      value: 10
      description: <p>A jointed steel harness from helm to heel.</p>
