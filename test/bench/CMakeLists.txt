clx_add_command_tests(endings.bats publish.bats)
