name: Examples

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  six-templates:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    strategy:
      matrix:
        include:
          - { side: wrong, outcome: failure, verdict: failed }
          - { side: right, outcome: success, verdict: passed }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Commit the base, then the change
        env:
          SIDE: ${{ matrix.side }}
        run: |
          git init --quiet "$RUNNER_TEMP/example"
          cd "$RUNNER_TEMP/example"
          for side in base "$SIDE"; do
            git --work-tree "$GITHUB_WORKSPACE/examples/six-templates/$side" add --all
            git -c user.name=Example -c user.email=example@example.com commit --quiet --message "$side"
          done
      - uses: ./
        id: guard
        continue-on-error: true
        with:
          path: ${{ runner.temp }}/example
          base: HEAD~1
          token: ""
      - name: Expect the example's verdict
        env:
          FOUND: ${{ steps.guard.outcome }} ${{ steps.guard.outputs.verdict }}
          EXPECTED: ${{ matrix.outcome }} ${{ matrix.verdict }}
        run: test "$FOUND" = "$EXPECTED"
