namespace: production
resources:
  - ../shop
commonLabels:
  team: retail
