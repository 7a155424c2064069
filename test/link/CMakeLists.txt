clx_add_command_tests(bad_input.bats fast_math.bats gpu_code.bats lanes.bats libraries.bats
                      manual.bats runtime_faults.bats source.bats targets.bats)
