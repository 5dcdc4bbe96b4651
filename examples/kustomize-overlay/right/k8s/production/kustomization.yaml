namespace: production
resources:
  - ../shop
labels:
  - includeTemplates: true
    pairs:
      team: retail
