clx_add_command_tests(matrix.bats old_clang.bats scripts.bats)
