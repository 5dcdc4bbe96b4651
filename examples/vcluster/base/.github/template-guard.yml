policies: [host]
vcluster: { name: my-vcluster, version: 0.19.10 }
