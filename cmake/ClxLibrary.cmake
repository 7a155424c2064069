# Builds the OpenCL C sources into bitcode libraries.

set(CLX_LIBRARY_OPTIONS
    -cl-std=CL2.0 -O2 -fno-slp-vectorize -fno-vectorize -ffp-contract=off
    -cl-fp32-correctly-rounded-divide-sqrt -Wall -Wextra -Werror)

add_custom_target(clx-libraries ALL)

# clx_describe_target(<name> [TRIPLE <triple>] [OPTIONS <clang option>...] [PASSES <opt pipeline>])
#
# Describes the target whose folder is the current one.
function(clx_describe_target name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TRIPLE;PASSES" "OPTIONS")
  set_property(GLOBAL PROPERTY CLX_${name}_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
  foreach(key IN ITEMS TRIPLE OPTIONS PASSES)
    set_property(GLOBAL PROPERTY CLX_${name}_${key} "${arg_${key}}")
  endforeach()
endfunction()

# Makes a file of the CMake target one of the installed libraries.
function(clx_ship_library target library)
  add_dependencies(clx-libraries ${target})
  set_property(GLOBAL APPEND PROPERTY CLX_LIBRARIES "${library}")
  install(FILES "${library}" DESTINATION "${CLX_PKGDATADIR}")
endfunction()

# clx_add_target(<name> TRIPLE <triple> [ALIASES <triple>...] [OPTIONS <clang option>...]
#                [PASSES <opt pipeline>])
#
# Describes a target, then builds and installs its library as <triple>.bc under the CMake target
# clx-library-<name>. An alias is a triple with the same ABI: it gets the same code without a second
# compilation.
function(clx_add_target name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TRIPLE;PASSES" "ALIASES;OPTIONS")
  clx_describe_target(${name} TRIPLE ${arg_TRIPLE} OPTIONS ${arg_OPTIONS} PASSES ${arg_PASSES})

  set(library "${CLX_SHARE_DIR}/${arg_TRIPLE}.bc")
  clx_add_library(clx-library-${name} TARGET ${name} OUTPUT "${library}")
  clx_ship_library(clx-library-${name} "${library}")

  foreach(alias IN LISTS arg_ALIASES)
    clx_derive_library(clx-library-${name} "${library}" ${alias}.bc prepare-builtins --triple ${alias})
  endforeach()
endfunction()

# clx_derive_library(<cmake target> <library> <file name> <command>...)
#
# Builds and installs what `<command>... <library> -o <file name>` makes.
function(clx_derive_library target library file_name)
  set(output "${CLX_SHARE_DIR}/${file_name}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${ARGN} "${library}" -o "${output}"
    DEPENDS "${library}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  clx_ship_library(${target} "${output}")
endfunction()

# clx_add_library(<cmake target> TARGET <name> OUTPUT <file> [TRIPLE <triple>] [SOURCES <file>...]
#                 [INCLUDE_FIRST <folder>...] [OPTIONS <clang option>...])
#
# Builds a library for a described target, by default with that target's triple. Sources are absolute
# or relative to generic/, and default to all of them. A file in an INCLUDE_FIRST folder replaces the
# library's own of that name, which is how tests build variants.
function(clx_add_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;OUTPUT;TRIPLE" "SOURCES;INCLUDE_FIRST;OPTIONS")
  foreach(key IN ITEMS DIR TRIPLE OPTIONS PASSES)
    get_property(target_${key} GLOBAL PROPERTY CLX_${arg_TARGET}_${key})
  endforeach()
  if(NOT target_DIR)
    message(FATAL_ERROR "clx_add_library: there is no target '${arg_TARGET}'")
  endif()
  if(arg_TRIPLE)
    set(target_TRIPLE ${arg_TRIPLE})
  endif()
  if(NOT arg_SOURCES)
    set(arg_SOURCES ${CLX_LIBRARY_SOURCES})
  endif()

  set(generic "${PROJECT_SOURCE_DIR}/generic")
  set(work "${CMAKE_CURRENT_BINARY_DIR}/${target}.dir")
  set(includes ${arg_INCLUDE_FIRST} "${target_DIR}/lib" "${generic}/lib" "${generic}/include")
  list(TRANSFORM includes PREPEND -I)
  # No depfile names a new replacement primitive, since nothing has read it yet.
  file(GLOB replacements CONFIGURE_DEPENDS "${target_DIR}/lib/primitives/*")

  set(objects)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${generic}")
    string(REGEX REPLACE "^.*/([^/]+)/([^/]+)\\.cl$" "\\1-\\2" stem "${source}")
    set(object "${work}/${stem}.bc")
    add_custom_command(
      OUTPUT "${object}"
      COMMAND "${CLX_CLANG}" -target ${target_TRIPLE} ${CLX_LIBRARY_OPTIONS} ${target_OPTIONS}
              ${arg_OPTIONS} ${includes} -MD -MF "${object}.d" -emit-llvm -c "${source}"
              -o "${object}"
      DEPENDS "${source}" ${replacements}
      DEPFILE "${object}.d"
      COMMENT "Compiling ${stem} for ${target}"
      VERBATIM)
    list(APPEND objects "${object}")
  endforeach()

  # Clang 15 wants typed pointers for SPIR, while LLVM 15 makes a module opaque if it meets no pointer.
  set(pointer_mode)
  if(CLX_LLVM_VERSION EQUAL 15 AND target_TRIPLE MATCHES "^spir")
    set(pointer_mode -opaque-pointers=0)
  endif()
  set(linked "${work}/linked.bc")
  set(optimise)
  if(target_PASSES)
    set(optimise COMMAND "${CLX_OPT}" ${pointer_mode} -passes=${target_PASSES} "${linked}" -o "${linked}")
  endif()

  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET arg_OUTPUT PARENT_PATH output_dir)
  file(MAKE_DIRECTORY "${work}" "${output_dir}")
  add_custom_command(
    OUTPUT "${arg_OUTPUT}"
    COMMAND "${CLX_LLVM_LINK}" ${pointer_mode} ${objects} -o "${linked}" ${optimise}
    COMMAND prepare-builtins "${linked}" -o "${arg_OUTPUT}"
    DEPENDS ${objects} prepare-builtins
    BYPRODUCTS "${linked}"
    VERBATIM)
  add_custom_target(${target} ALL SOURCES "${arg_OUTPUT}")
endfunction()
