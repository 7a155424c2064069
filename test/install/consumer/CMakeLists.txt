# A user's project, which enables only C at its top. It fetches libclx if CLX_URL is set, and finds an
# installed one otherwise.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES C)

if(CLX_URL)
  include(FetchContent)
  FetchContent_Declare(clx GIT_REPOSITORY "${CLX_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(clx)
else()
  find_package(clx 0.1 REQUIRED)
endif()

add_executable(from_c host.c)
target_link_libraries(from_c PRIVATE clx::host)
add_subdirectory(cpp)

clx_add_kernel(kernel SOURCE kernel.cl OUTPUT kernel.bc OPTIONS -DOFFSET=1000)
file(GENERATE OUTPUT data_dir.txt CONTENT "${clx_DATA_DIR}")
