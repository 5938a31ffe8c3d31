name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  release:
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Build
        run: ./build.sh
      - name: Play this build in a browser
        run: ./build.sh smoke
        env:
          CHROMIUM: google-chrome
      - name: Attach the site to the release
        run: |
          (cd build/site && zip -qr ../site.zip .)
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" build/site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
