add_library(clx_bitcode STATIC files.cpp)
target_include_directories(clx_bitcode PUBLIC "${PROJECT_SOURCE_DIR}/utils")
target_link_libraries(clx_bitcode PUBLIC clx_llvm PRIVATE clx_warnings)
