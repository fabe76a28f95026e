folder:
  _id: fldModernandFutu
  name: Modern and Future

defaults:
  type: armor

entries:
  - _id: armMetallicWoven
    name: Metallic Woven Fabrics
    icon: shirt
    system:
      value: 3
      description: <p>Fine wire threaded through cloth that still hangs like a suit.</p>

  - _id: armPlasteelArmor
    name: Plasteel Armor
    icon: shoulder-armor
    system:
      value: 6
      description: <p>Light moulded panels, the uniform of starport guards.</p>

  - _id: armLightKevlarAr
    name: Light Kevlar Armor
    icon: kevlar-vest
    system:
      value: 7
      description: <p>A soft ballistic vest, thin enough to wear under a shirt.</p>

  - _id: armFlakJacket000
    name: Flak Jacket
    icon: trench-body-armor
    system:
      value: 8
      description: <p>A bulky army vest, made to catch shell splinters.</p>

  - _id: armHeavyKevlarAr
    name: Heavy Kevlar Armor
    icon: abdominal-armor
    system:
      value: 9
      description: <p>Thick tactical panels for whoever goes through the door first.</p>

  - _id: armCeramicArmor0
    name: Ceramic Armor
    icon: layered-armor
    system:
      value: 10
      description: <p>Hard tiles that break up a bullet before it reaches you.</p>
