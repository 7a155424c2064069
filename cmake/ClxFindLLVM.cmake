# Finds the Clang and LLVM of version CLX_LLVM_VERSION, and defines the target clx_llvm if a program
# that uses the LLVM API is to be compiled. Nothing found is cached, so the version can be changed in
# a build tree. In a cross build the programs are this machine's, and the library is the target's.

set(CLX_LLVM_VERSION 15 CACHE STRING "Major version of Clang and LLVM: 15, 19 or 22")

# Sets `variable` to the program, unless the user has, and stops if it is missing or of another
# version.
function(clx_find_llvm_program variable program package)
  set(advice "Install the package ${package}, or name the program with -D${variable}=PATH.")
  find_program(${variable} NAMES ${program}-${CLX_LLVM_VERSION} ${program} NAMES_PER_DIR
               HINTS ${CLX_LLVM_BINDIR} /usr/lib/llvm-${CLX_LLVM_VERSION}/bin NO_CACHE
               NO_CMAKE_FIND_ROOT_PATH)
  if(NOT EXISTS "${${variable}}")
    message(FATAL_ERROR "${program} ${CLX_LLVM_VERSION} was not found. ${advice}")
  endif()
  execute_process(COMMAND "${${variable}}" --version OUTPUT_VARIABLE banner ERROR_QUIET)
  string(REGEX MATCH "([0-9]+)\\.[0-9]+\\.[0-9]+" version "${banner}")
  if(NOT CMAKE_MATCH_1 EQUAL CLX_LLVM_VERSION)
    message(FATAL_ERROR
            "${${variable}} is version '${version}', but ${CLX_LLVM_VERSION} is needed. ${advice}")
  endif()
  set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()

function(clx_read_output variable)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${output}" PARENT_SCOPE)
endfunction()

clx_find_llvm_program(CLX_LLVM_CONFIG llvm-config llvm-${CLX_LLVM_VERSION}-dev)
clx_read_output(CLX_LLVM_BINDIR "${CLX_LLVM_CONFIG}" --bindir)

clx_find_llvm_program(CLX_CLANG clang clang-${CLX_LLVM_VERSION})
clx_find_llvm_program(CLX_LLVM_LINK llvm-link llvm-${CLX_LLVM_VERSION})
clx_find_llvm_program(CLX_OPT opt llvm-${CLX_LLVM_VERSION})
clx_read_output(CLX_CLANG_RESOURCE_DIR "${CLX_CLANG}" -print-resource-dir)

# The SPIR-V translator is released apart from LLVM, and only the .spv files need it.
find_program(CLX_LLVM_SPIRV llvm-spirv-${CLX_LLVM_VERSION} NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
find_program(CLX_LLVM_SPIRV llvm-spirv PATHS "${CLX_LLVM_BINDIR}" NO_DEFAULT_PATH NO_CACHE
             NO_CMAKE_FIND_ROOT_PATH)

if(CLX_CROSS_BUILD AND NOT CLX_BUILD_TOOLS)
  return()
endif()

clx_read_output(CLX_LLVM_INCLUDEDIR "${CLX_LLVM_CONFIG}" --includedir)
clx_read_output(CLX_LLVM_LIBDIR "${CLX_LLVM_CONFIG}" --libdir)
set(advice "Install the package llvm-${CLX_LLVM_VERSION}-dev.")
if(CMAKE_CROSSCOMPILING)
  # Debian's library for another architecture has no link without a number at its end.
  find_library(CLX_LLVM_LIBRARY NAMES LLVM-${CLX_LLVM_VERSION} libLLVM-${CLX_LLVM_VERSION}.so.1
               NAMES_PER_DIR NO_CACHE)
  string(APPEND advice " A cross build of clx-link also needs the target's library: name it with "
                       "-DCLX_LLVM_LIBRARY=FILE, or build without clx-link with -DCLX_BUILD_TOOLS=OFF.")
endif()
find_library(CLX_LLVM_LIBRARY NAMES LLVM-${CLX_LLVM_VERSION} LLVM PATHS "${CLX_LLVM_LIBDIR}"
             NO_DEFAULT_PATH NO_CACHE)
if(NOT CLX_LLVM_LIBRARY OR NOT EXISTS "${CLX_LLVM_INCLUDEDIR}/llvm/IR/Module.h")
  message(FATAL_ERROR "LLVM's headers or shared library were not found. ${advice}")
endif()

# Debian's symbolic link is part of the development package, which a user of clx-link may not have.
file(REAL_PATH "${CLX_LLVM_LIBRARY}" CLX_LLVM_LIBRARY)

add_library(clx_llvm INTERFACE)
target_include_directories(clx_llvm SYSTEM INTERFACE "${CLX_LLVM_INCLUDEDIR}")
target_link_libraries(clx_llvm INTERFACE "${CLX_LLVM_LIBRARY}")
