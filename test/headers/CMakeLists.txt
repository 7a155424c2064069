clx_add_command_tests(cpp_for_opencl.bats macros.bats)
