namespace: production
resources:
  - ../shop
