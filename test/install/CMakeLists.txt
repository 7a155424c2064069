clx_add_command_tests(configure.bats packages.bats triples.bats)
