clx_add_command_tests(check_form.bats rewriting.bats)
