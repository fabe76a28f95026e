entries:
  - _id: manualMasterBook
    name: MasterBook EZ Manual
    docs:
      except: [contributing, foundry-api, installing, performance, practice-table]

  - _id: manualOtherGames
    name: The Other Games
    docs:
      only: [d6, degrees, plus]
