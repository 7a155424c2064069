# The options that choose what to build. The tests and the benchmark are on by default only where
# their dependencies are installed, since the libraries need none of those.

option(CLX_BUILD_TOOLS "Build clx-link" ON)

# Whether the programs that this build compiles cannot be run by it.
set(CLX_CROSS_BUILD OFF)
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  set(CLX_CROSS_BUILD ON)
endif()

# clx_optional_part(<option> <description> <header>=<Debian package>...)
#
# The default is not cached, so installing the packages and configuring again is enough.
function(clx_optional_part option description)
  if(NOT CLX_BUILD_TOOLS OR NOT (PROJECT_IS_TOP_LEVEL OR ${option}))
    set(${option} OFF PARENT_SCOPE)
    return()
  elseif(DEFINED ${option} AND NOT ${option})
    return()
  endif()

  set(missing)
  foreach(need IN LISTS ARGN)
    string(REGEX MATCH "(.*)=(.*)" need "${need}")
    unset(folder)
    find_path(folder ${CMAKE_MATCH_1} NO_CACHE)
    if(NOT folder)
      string(APPEND missing " ${CMAKE_MATCH_2}")
    endif()
  endforeach()

  if(NOT missing)
    option(${option} "Build ${description}" ON)
  elseif(${option})
    message(FATAL_ERROR "To build ${description}, install:${missing}")
  else()
    message(STATUS "Not building ${description}. For that, install:${missing}")
  endif()
endfunction()

set(clx_device_needs
    CL/cl.h=ocl-icd-opencl-dev CL/opencl.hpp=opencl-headers CLI/CLI.hpp=libcli11-dev
    fmt/core.h=libfmt-dev nlohmann/json.hpp=nlohmann-json3-dev Random123/philox.h=librandom123-dev)
clx_optional_part(CLX_BUILD_TESTS "clx-conformance, the examples and the tests" ${clx_device_needs}
                  gtest/gtest.h=libgtest-dev gmock/gmock.h=libgmock-dev mpfr.h=libmpfr-dev)
clx_optional_part(CLX_BUILD_BENCH clx-bench ${clx_device_needs} libdivide.h=libdivide-dev
                  sleef.h=libsleef-dev)
