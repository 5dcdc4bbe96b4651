data "coder_parameter" "memory" {
  name         = "memory"
  display_name = "Memory in GiB"
  type         = "number"
  default      = 8
  mutable      = true
}

data "coder_parameter" "disk" {
  name         = "disk"
  display_name = "Home disk in GiB"
  type         = "number"
  default      = 20
  mutable      = false
}
