# How other projects find an installation, and the .tar.gz and .deb that hold one. Every path within
# the prefix is relative to the file that states it, so the prefix can be moved.

include(CMakePackageConfigHelpers)
write_basic_package_version_file(clxConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
cmake_path(SET package_dir NORMALIZE "${CLX_DATADIR}/cmake/clx")
install(EXPORT clx NAMESPACE clx:: FILE clxTargets.cmake DESTINATION "${package_dir}")
install(FILES cmake/clxConfig.cmake cmake/ClxAddKernel.cmake
              "${PROJECT_BINARY_DIR}/clxConfigVersion.cmake" DESTINATION "${package_dir}")

if(IS_ABSOLUTE "${CLX_DATADIR}")
  set(pc_prefix "${CMAKE_INSTALL_PREFIX}")
else()
  cmake_path(SET pc_prefix NORMALIZE "${CLX_DATADIR}/pkgconfig")
  string(REGEX REPLACE "[^/]+" ".." pc_prefix "${pc_prefix}")
  string(PREPEND pc_prefix "\${pcfiledir}/")
endif()
cmake_path(APPEND pc_includedir "\${prefix}" "${CLX_INCLUDEDIR}")
cmake_path(APPEND pc_pkgdatadir "\${prefix}" "${CLX_PKGDATADIR}")
foreach(variable IN ITEMS pc_prefix pc_includedir pc_pkgdatadir)
  string(REGEX REPLACE "[ #'\"]" "\\\\\\0" ${variable} "${${variable}}")
endforeach()
configure_file(cmake/clx.pc.in clx.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/clx.pc" DESTINATION "${CLX_DATADIR}/pkgconfig")

if(NOT PROJECT_IS_TOP_LEVEL)
  set(clx_DATA_DIR "${CLX_SHARE_DIR}" CACHE INTERNAL "The bitcode libraries and source forms")
  return()
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The libclx project")
set(CPACK_PACKAGE_VENDOR libclx)
set(CPACK_PACKAGE_DESCRIPTION
    "Bitcode libraries, source forms and headers that give the same bits on every device.")
set(CPACK_STRIP_FILES ON)
if(CLX_ABSOLUTE_DIRS)
  set(CPACK_SET_DESTDIR ON) # Or cpack would write to those folders themselves.
endif()
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
if(CLX_BUILD_TOOLS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS clang-${CLX_LLVM_VERSION})
  # Each of these serves one target only, and clx-link names it when it is missing.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
      "lld-${CLX_LLVM_VERSION}, libclc-15, rocm-device-libs, pocl-opencl-icd | opencl-icd")
  if(CLX_LLVM_SPIRV)
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", llvm-spirv-${CLX_LLVM_VERSION}")
  endif()
endif()
include(CPack)
