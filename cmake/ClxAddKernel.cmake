# A project that asks for an older CMake still gets the DEPFILE of this one.
cmake_policy(VERSION 3.20...3.25)

# clx_add_kernel(<name> SOURCE <file> OUTPUT <file> [TARGET <target>] [CPU <cpu>]
#                [OPTIONS <option>...])
#
# Adds the CMake target <name>, built by default, which compiles a kernel and links it with libclx.
# TARGET (generic unless given), CPU and OPTIONS are those of clx-link, and the suffix of OUTPUT
# chooses the format. A change to the kernel, a header or the library rebuilds it.
function(clx_add_kernel name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE;OUTPUT;TARGET;CPU" "OPTIONS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "clx_add_kernel: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_SOURCE OR NOT arg_OUTPUT)
    message(FATAL_ERROR "clx_add_kernel: SOURCE and OUTPUT are required")
  elseif(NOT TARGET clx::link)
    message(FATAL_ERROR "clx_add_kernel needs clx-link, but libclx was built with CLX_BUILD_TOOLS=OFF")
  endif()
  if(NOT arg_TARGET)
    set(arg_TARGET generic)
  endif()
  if(arg_CPU)
    list(APPEND arg_OPTIONS --cpu "${arg_CPU}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_SOURCE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET arg_OUTPUT PARENT_PATH output_dir)
  file(MAKE_DIRECTORY "${output_dir}")

  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${name}.d")
  add_custom_command(
    OUTPUT "${arg_OUTPUT}"
    COMMAND clx::link --target "${arg_TARGET}" ${arg_OPTIONS} --depfile "${depfile}" "${arg_SOURCE}"
            -o "${arg_OUTPUT}"
    DEPENDS "${arg_SOURCE}" clx::link
    DEPFILE "${depfile}"
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${arg_OUTPUT}")

  # Where libclx is a subproject, the library has to be built first.
  string(REGEX MATCH "^(amdgcn|nvptx|spirv)" family "${arg_TARGET}")
  if(NOT family)
    set(family generic)
  endif()
  set(library clx-library-${family})
  if(arg_TARGET STREQUAL "source")
    set(library clx-source-forms)
  endif()
  if(TARGET ${library})
    add_dependencies(${name} ${library})
  endif()
endfunction()
