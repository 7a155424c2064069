# Builds and installs a library for each entry of CLX_EXTRA_TRIPLES. TRIPLE gives TRIPLE.bc, and
# TRIPLE:CPU gives TRIPLE-CPU.bc. Each triple takes the flags and primitives of its kind of target.

set(CLX_EXTRA_TRIPLES "" CACHE STRING "Further triples to build the library for: TRIPLE[:CPU];...")

# Stops unless Clang, with these options, compiles for a machine that the library is right on.
function(clx_check_triple entry)
  execute_process(COMMAND "${CLX_CLANG}" ${ARGN} -x cl -cl-no-stdinc -E -dM /dev/null
                  RESULT_VARIABLE status OUTPUT_VARIABLE macros ERROR_VARIABLE errors)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "CLX_EXTRA_TRIPLES: Clang cannot compile for '${entry}':\n${errors}")
  elseif(NOT macros MATCHES "__BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__")
    message(FATAL_ERROR "CLX_EXTRA_TRIPLES: '${entry}' is big-endian, which libclx does not support.")
  endif()
endfunction()

function(clx_add_extra_triple entry)
  if(NOT entry MATCHES "^([A-Za-z0-9_][-A-Za-z0-9_.]*)(:([A-Za-z0-9_][-A-Za-z0-9_.]*))?$")
    message(FATAL_ERROR "CLX_EXTRA_TRIPLES: '${entry}' is neither TRIPLE nor TRIPLE:CPU. "
                        "Separate entries with semicolons.")
  endif()
  set(triple "${CMAKE_MATCH_1}")
  set(cpu "${CMAKE_MATCH_3}")
  string(REPLACE ":" "-" name "${entry}")
  set(library "${CLX_SHARE_DIR}/${name}.bc")
  get_property(libraries GLOBAL PROPERTY CLX_LIBRARIES)
  if(library IN_LIST libraries)
    return()
  endif()

  set(target cpu)
  if(triple MATCHES "^(amdgcn|nvptx|spirv)")
    set(target ${CMAKE_MATCH_1})
  elseif(triple MATCHES "^spir")
    set(target generic)
  endif()
  set(options)
  if(cpu AND NOT target STREQUAL "cpu")
    message(FATAL_ERROR "CLX_EXTRA_TRIPLES: '${entry}' names a processor, but one library serves "
                        "all of that triple.")
  elseif(cpu)
    set(options -Xclang -target-cpu -Xclang ${cpu})
  endif()

  get_property(target_options GLOBAL PROPERTY CLX_${target}_OPTIONS)
  clx_check_triple("${entry}" -target ${triple} ${target_options} ${options})
  clx_add_library(clx-library-${name} TARGET ${target} TRIPLE ${triple} OUTPUT "${library}"
                  OPTIONS ${options})
  clx_ship_library(clx-library-${name} "${library}")
endfunction()

foreach(entry IN ITEMS ${CLX_EXTRA_TRIPLES})
  clx_add_extra_triple("${entry}")
endforeach()
