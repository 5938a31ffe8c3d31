name: Set up
description: Python, Node and the build's cache

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        cache: pip
        cache-dependency-path: requirements/*.txt
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        cache: npm
    - uses: actions/cache@v5
      with:
        path: ~/.cache/pat-hand-solitaire
        key: runtime-${{ hashFiles('package-lock.json', 'tools/wheel/**', 'tools/site/**', 'locale/**') }}
        restore-keys: runtime-
