clx_add_command_tests(build.bats check_form.bats rewriting.bats)
