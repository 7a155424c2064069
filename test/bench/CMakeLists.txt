clx_add_command_tests(endings.bats link_growth.bats publish.bats)
