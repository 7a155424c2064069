clx_add_command_tests(libraries.bats pocl.bats)
