add_library(clx_process STATIC child.cpp interrupts.cpp temporary_directory.cpp)
target_include_directories(clx_process PUBLIC "${PROJECT_SOURCE_DIR}/utils")
target_link_libraries(clx_process PRIVATE clx_warnings)
set_target_properties(clx_process PROPERTIES UNITY_BUILD ON)
