# The host headers, built as users build them: with one include path and nothing to link.
set(includes -I "${PROJECT_BINARY_DIR}/include" -isystem "${PROJECT_SOURCE_DIR}/test/conformance")
set(warnings -Wall -Wextra -Wshadow -Wconversion -Wsign-conversion -pedantic-errors -Werror)

function(add_skipped_test name reason)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
endfunction()

# The arguments after `compiler` turn on UBSan.
function(add_host_tests name compiler)
  set(run "${CMAKE_CURRENT_SOURCE_DIR}/compile_and_run.sh" "${compiler}" ${warnings} ${includes}
          ${ARGN})
  set(c_test "${CMAKE_CURRENT_SOURCE_DIR}/host_h_test.c")
  set(cxx_test -std=c++17 "${CMAKE_CURRENT_SOURCE_DIR}/host_hpp_test.cpp" -lstdc++)
  add_test(NAME host/${name}/host.h/c99 COMMAND ${run} -std=c99 "${c_test}")
  add_test(NAME host/${name}/host.h/c++17 COMMAND ${run} -std=c++17 -x c++ "${c_test}" -lstdc++)
  add_test(NAME host/${name}/host.hpp COMMAND ${run} ${cxx_test})
  add_test(NAME host/${name}/host.hpp/no-int128 COMMAND ${run} -U__SIZEOF_INT128__ ${cxx_test})
endfunction()

# Clang's sanitiser library is a package of its own, and a trap needs none.
add_host_tests(clang "${CLX_CLANG}" -fsanitize=undefined -fsanitize-trap=all)

find_program(gcc gcc NO_CACHE)
if(gcc)
  add_host_tests(gcc "${gcc}" -fsanitize=undefined -fno-sanitize-recover=all)
else()
  add_skipped_test(host/gcc "gcc was not found")
endif()

add_test(NAME host/clang/host.hpp/refused
         COMMAND "${CLX_CLANG}" -std=c++17 -fsyntax-only ${includes} -Xclang -verify
                 -Xclang -verify-ignore-unexpected=note "${CMAKE_CURRENT_SOURCE_DIR}/refused.cpp")

add_test(NAME host/clang/kernel-code
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/compile_and_run.sh" "${CLX_CLANG}"
                 -fsanitize=undefined -fsanitize-trap=all -include "${CLX_SHARE_DIR}/divisor.cl"
                 "${CMAKE_CURRENT_SOURCE_DIR}/kernel_code.cl" -Wl,--defsym=main=has_wrong_results)

find_program(nvcc nvcc PATHS /usr/local/cuda/bin NO_CACHE)
if(nvcc)
  add_test(NAME host/nvcc
           COMMAND "${nvcc}" -std=c++17 --Werror all-warnings ${includes} --cubin
                   "${CMAKE_CURRENT_SOURCE_DIR}/device_code.cu" -o device_code.cubin)
else()
  add_skipped_test(host/nvcc "nvcc was not found")
endif()

# Never built: it gives clang-tidy the commands for these files.
add_library(clx_host_tests OBJECT EXCLUDE_FROM_ALL host_h_test.c host_hpp_test.cpp)
target_include_directories(clx_host_tests PRIVATE "${PROJECT_SOURCE_DIR}/test/conformance")
target_link_libraries(clx_host_tests PRIVATE clx::host)
