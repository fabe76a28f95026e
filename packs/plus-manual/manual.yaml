entries:
  - _id: manualPlus000000
    name: P.L.U.S. Manual
    docs:
      only: [plus]
