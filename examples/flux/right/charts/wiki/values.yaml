storage: 5Gi
