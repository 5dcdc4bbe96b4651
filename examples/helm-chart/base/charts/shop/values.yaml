image: nginx:1.29
