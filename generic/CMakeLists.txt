# Every target compiles these.
file(GLOB CLX_LIBRARY_SOURCES CONFIGURE_DEPENDS lib/*/*.cl)
set(CLX_LIBRARY_SOURCES ${CLX_LIBRARY_SOURCES} PARENT_SCOPE)

# VectorCombine would load a struct's fields as overlapping vectors, which keeps it on the stack.
clx_add_target(generic TRIPLE spir64-- OPTIONS -mllvm -disable-vector-combine)
add_subdirectory(cpu)
add_subdirectory(source)

add_library(clx_host INTERFACE)
add_library(clx::host ALIAS clx_host)
set_target_properties(clx_host PROPERTIES EXPORT_NAME host)
target_include_directories(clx_host INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
install(TARGETS clx_host EXPORT clx INCLUDES DESTINATION "${CLX_INCLUDEDIR}")

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/include/clx" "${PROJECT_BINARY_DIR}/include/clx" SYMBOLIC)
install(DIRECTORY include/clx DESTINATION "${CLX_INCLUDEDIR}")
