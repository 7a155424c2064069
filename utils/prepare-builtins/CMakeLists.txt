add_executable(prepare-builtins hip_names.cpp main.cpp)
target_link_libraries(prepare-builtins PRIVATE clx_bitcode clx_warnings)
set_target_properties(prepare-builtins PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
