# find_package(clx) gives the targets clx::host and clx::link, the function clx_add_kernel, and
# clx_DATA_DIR, the folder of the bitcode libraries and source forms.
include("${CMAKE_CURRENT_LIST_DIR}/clxTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ClxAddKernel.cmake")
get_filename_component(clx_DATA_DIR "${CMAKE_CURRENT_LIST_DIR}/../../clx" ABSOLUTE)
