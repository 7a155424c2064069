clx_add_command_tests(pages.bats)
