name: template-guard trial
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
    paths: ["templates/**"]
permissions:
  contents: read
  pull-requests: write
  statuses: write
concurrency:
  group: template-guard-trial-${{ github.event.pull_request.number }}
jobs:
  trial:
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    # Give this environment required reviewers, and keep the token in its secrets and nowhere else.
    environment: coder-trial
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/template-guard@v1
        with:
          title: Trial
          coder-url: https://coder.example.com
          coder-token: ${{ secrets.CODER_TRIAL_TOKEN }}
          trial: true
