entries:
  - _id: manualDegrees000
    name: Degrees of Success Manual
    docs:
      only: [degrees]
