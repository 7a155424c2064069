clx_add_command_tests(arguments.bats)

# Which calls compile, with what type, and what the others say. Warnings are the other tests' job.
find_package(fmt REQUIRED)

add_executable(write-calls write_calls.cpp)
set_target_properties(write-calls PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(write-calls PRIVATE -O0)
target_link_libraries(write-calls PRIVATE clx_warnings fmt::fmt)

set(matrix "${CMAKE_CURRENT_BINARY_DIR}/matrix.cl")
add_custom_command(OUTPUT "${matrix}" COMMAND write-calls "${matrix}" DEPENDS write-calls VERBATIM)
add_custom_target(clx-overloads-matrix ALL DEPENDS "${matrix}")

set(library_headers "${PROJECT_BINARY_DIR}/include/clx/clx.h")
set(library_source "${CLX_SHARE_DIR}/clx.cl")

# `form` is headers or source, and `types` is the optional ones that the device has.
function(add_overloads_test form triple version types)
  set(extensions -all)
  set(definitions -DHAS_HALF=0 -DHAS_DOUBLE=0)
  if(types MATCHES half)
    string(APPEND extensions ",+cl_khr_fp16")
    list(TRANSFORM definitions REPLACE HALF=0 HALF=1)
  endif()
  if(types MATCHES double)
    # So OpenCL C 3.0 is tested both with and without generic pointers.
    string(APPEND extensions ",+cl_khr_fp64,+__opencl_c_fp64,+__opencl_c_generic_address_space")
    list(TRANSFORM definitions REPLACE DOUBLE=0 DOUBLE=1)
  endif()
  add_test(NAME overloads/${form}/${triple}/CL${version}/${types}
           COMMAND "${CLX_CLANG}" -target ${triple} -nogpulib -cl-std=CL${version} -fsyntax-only
                   -Wall -Wextra -Wno-user-defined-warnings -ferror-limit=0
                   -Xclang -cl-ext=${extensions} ${definitions}
                   -Xclang -verify -Xclang -verify-ignore-unexpected=note
                   -I "${CMAKE_CURRENT_SOURCE_DIR}" -I "${PROJECT_BINARY_DIR}/include"
                   -include "${library_${form}}" "${matrix}")
endfunction()

# A run takes seconds, so the forms take turns. Each still meets every version and set of types.
set(forms headers source)
foreach(types neither half double half+double)
  foreach(version 1.2 2.0 3.0)
    list(GET forms 0 form)
    list(REVERSE forms)
    add_overloads_test(${form} spir64 ${version} ${types})
  endforeach()
endforeach()

# There one overload serves private and generic pointers.
add_overloads_test(headers nvptx64-nvidia-cuda 2.0 half+double)

# C++ for OpenCL converts and refuses alike.
add_overloads_test(headers spir64 C++2021 half+double)
