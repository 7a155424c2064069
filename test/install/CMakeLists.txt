clx_add_command_tests(configure.bats cross.bats folders.bats packages.bats triples.bats)
