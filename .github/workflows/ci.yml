name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run ${{ github.ref_type == 'tag' && 'test:all' || 'test' }}

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run package
      - run: gh release create "$GITHUB_REF_NAME" release/masterbook-ez.zip release/system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
