# Builds within libclx, or alone against an installed one.
cmake_minimum_required(VERSION 3.25)
project(clx-examples LANGUAGES C CXX)

if(NOT TARGET clx::host)
  find_package(clx REQUIRED)
endif()
find_package(OpenCL REQUIRED)
find_package(MPI COMPONENTS C)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Makes the program <name> from <name>/main.cpp and <name>/kernel.cl.
function(add_example name)
  set(module "${PROJECT_BINARY_DIR}/${name}.bc")
  clx_add_kernel(example-${name}-kernel SOURCE ${name}/kernel.cl OUTPUT "${module}")
  add_executable(example-${name} ${name}/main.cpp)
  add_dependencies(example-${name} example-${name}-kernel)
  set_target_properties(example-${name} PROPERTIES OUTPUT_NAME ${name})
  target_compile_features(example-${name} PRIVATE cxx_std_17)
  target_compile_definitions(example-${name} PRIVATE KERNEL_MODULE="${module}")
  target_link_libraries(example-${name} PRIVATE clx::host OpenCL::OpenCL
                                                $<TARGET_NAME_IF_EXISTS:clx_warnings>)
endfunction()

add_example(remquo)
add_example(transpose)
if(MPI_FOUND)
  add_example(option_price)
  target_link_libraries(example-option_price PRIVATE MPI::MPI_C)
  target_compile_definitions(example-option_price PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
else()
  message(STATUS "Not building the option_price example: MPI was not found")
endif()
