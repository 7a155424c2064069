foreach(name IN ITEMS INCLUDEDIR DATADIR)
  cmake_path(RELATIVE_PATH CLX_FULL_${name} BASE_DIRECTORY "${CLX_FULL_BINDIR}"
             OUTPUT_VARIABLE relative_${name})
  # Under the prefix /, the programs are often not where they seem: /bin is a link into /usr.
  set(fixed_${name})
  if(CLX_ABSOLUTE_DIRS MATCHES "BINDIR|${name}" OR CMAKE_INSTALL_PREFIX STREQUAL "/")
    set(fixed_${name} "${CLX_FULL_${name}}")
  endif()
endforeach()

# A file beside the programs of a build tree, which is not installed, holds the way to its top.
set(marker .clx-build-tree)

configure_file(installed.hpp.in installed.hpp @ONLY)
add_library(clx_layout STATIC folders.cpp)
target_include_directories(clx_layout PUBLIC "${PROJECT_SOURCE_DIR}/utils"
                           PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(clx_layout PRIVATE clx_warnings)

set_target_properties(clx_layout PROPERTIES BUILD_TREE "${CLX_BUILD_TREE}")
set(programs "$<TARGET_FILE_DIR:clx-link>")
file(GENERATE OUTPUT "${programs}/${marker}"
     CONTENT "$<PATH:RELATIVE_PATH,$<TARGET_PROPERTY:clx_layout,BUILD_TREE>,${programs}>\n")
