folder:
  _id: fldClothingandLe
  name: Clothing and Leather

defaults:
  type: armor

entries:
  - _id: armRuggedClothin
    name: Rugged Clothing
    icon: pirate-coat
    system:
      value: 1
      description: <p>Canvas, denim or a thick overcoat.</p>

  - _id: armSoftLeathers0
    name: Soft Leathers
    icon: leather-vest
    system:
      value: 2
      description: <p>Supple hide that passes for ordinary dress.</p>

  - _id: armPaddedLeather
    name: Padded Leathers
    icon: sleeveless-jacket
    system:
      value: 3
      description: <p>Hide quilted over layers of wool to soak up a blow.</p>

  - _id: armHardLeathers0
    name: Hard Leathers
    icon: leather-armor
    system:
      value: 4
      description: <p>Boiled and moulded until it is stiff as wood.</p>

  - _id: armMetalLinkedLe
    name: Metal-Linked Leather Armor
    icon: armor-vest
    system:
      value: 5
      description: <p>A leather coat sewn all over with iron rings.</p>
