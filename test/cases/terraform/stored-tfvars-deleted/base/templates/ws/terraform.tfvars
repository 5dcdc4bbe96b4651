disk = "50"
