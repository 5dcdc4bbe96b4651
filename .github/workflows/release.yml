name: Release

on:
  release:
    # Unlike `published`, this leaves out pre-releases.
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  major-tag:
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Move the major tag to this release
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [ "$TAG" != "v$(node --print 'require("./package.json").version')" ]; then
            echo "The tag $TAG is not the version in package.json." >&2
            exit 1
          fi
          major=${TAG%%.*}
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -v -- - | tail -n 1)
          if [ "$TAG" != "$newest" ]; then
            echo "$major stays where it is, since $newest is newer."
            exit 0
          fi
          git push --force origin "HEAD:refs/tags/$major"
