cmake_minimum_required(VERSION 3.25)
project(
  libclx
  VERSION 0.1.0
  DESCRIPTION "Exact OpenCL C builtins: remainders, prepared divisors and counter-based random numbers"
  LANGUAGES C CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(ClxParts)
include(ClxHostCode)
include(ClxFindLLVM)
include(ClxLibrary)
include(ClxAddKernel)

if(CLX_BUILD_TESTS)
  enable_testing()
endif()

add_subdirectory(utils)
add_subdirectory(generic)
add_subdirectory(amdgcn)
add_subdirectory(nvptx)
add_subdirectory(spirv)
include(ClxExtraTriples)
if(CLX_BUILD_TESTS)
  add_subdirectory(examples)
  add_subdirectory(test)
endif()
if(CLX_BUILD_BENCH)
  add_subdirectory(bench)
endif()

include(ClxPackage)
