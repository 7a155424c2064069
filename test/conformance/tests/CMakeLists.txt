find_package(GTest REQUIRED)

# clx_add_gtest(<name> <source>...): one translation unit, since GoogleTest's headers are slow.
function(clx_add_gtest name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE clx_app clx_warnings GTest::gmock GTest::gtest_main)
endfunction()

clx_add_gtest(clx-conformance-tests
  device/coverage_test.cpp
  device/route_test.cpp
  unit/case_file_test.cpp
  unit/random_test.cpp
  unit/remainder_test.cpp
  unit/runner_test.cpp
  unit/selection_test.cpp
)
target_compile_definitions(clx-conformance-tests PRIVATE CLX_CLANG="${CLX_CLANG}"
                           CLX_LLVM_NM="${CLX_LLVM_BINDIR}/llvm-nm")
