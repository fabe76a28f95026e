entries:
  - _id: manualD6Rules000
    name: D6 House Rules Manual
    docs:
      only: [d6]
