name: template-guard

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:

permissions:
  contents: read
  pull-requests: write
  statuses: write

jobs:
  templates:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/template-guard@v1
        id: guard
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.guard.outputs.report }}
        with:
          name: template-guard
          path: ${{ steps.guard.outputs.report }}
          overwrite: true
