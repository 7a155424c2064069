clx_add_command_tests(output.bats)
