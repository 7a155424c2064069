enable_language(CXX)
add_executable(from_cpp host.cpp)
target_compile_features(from_cpp PRIVATE cxx_std_17)
target_link_libraries(from_cpp PRIVATE clx::host)
