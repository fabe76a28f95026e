entries:
  - _id: manualMasterBook
    name: MasterBook EZ Manual
    docs:
      except: [contributing, foundry-api, installing, performance, practice-table, d6, degrees, plus]
