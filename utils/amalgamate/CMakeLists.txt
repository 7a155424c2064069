add_executable(amalgamate main.cpp tokens.cpp writer.cpp)
target_link_libraries(amalgamate PRIVATE clx_bitcode clx_warnings)
set_target_properties(amalgamate PROPERTIES UNITY_BUILD ON
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
