name: template-guard comments

on:
  workflow_run:
    workflows: [template-guard]
    types: [completed]

permissions:
  actions: read
  pull-requests: write
  statuses: write

jobs:
  post:
    if: github.event.workflow_run.head_repository.full_name != github.repository
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v5
        # Without a report, the next step sets the status to `error`.
        continue-on-error: true
        with:
          name: template-guard
          path: ${{ runner.temp }}/saved
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/template-guard@v1
        with:
          mode: post
          report: ${{ runner.temp }}/saved/report.json
