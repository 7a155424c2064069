# Where things are installed. Each of these is relative to the prefix, or else absolute:
#
#   CLX_BINDIR      the programs
#   CLX_INCLUDEDIR  holds clx/, the headers
#   CLX_DATADIR     holds CLX_PKGDATADIR, the CMake package and clx.pc
#
# CLX_FULL_<NAME> is the absolute form of each, and CLX_ABSOLUTE_DIRS lists the absolute ones' names.

set(clx_install_dirs BINDIR INCLUDEDIR DATADIR)
list(TRANSFORM clx_install_dirs PREPEND CMAKE_INSTALL_ OUTPUT_VARIABLE clx_install_variables)
block(PROPAGATE ${clx_install_variables})
  # Under the prefix /, GNUInstallDirs would put usr/ in front of each folder.
  if(CMAKE_INSTALL_PREFIX STREQUAL "/")
    set(CMAKE_INSTALL_PREFIX /usr/local)
  endif()
  include(GNUInstallDirs)
endblock()

set(CLX_ABSOLUTE_DIRS)
foreach(name IN LISTS clx_install_dirs)
  cmake_path(SET folder NORMALIZE "${CMAKE_INSTALL_${name}}")
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/" NORMALIZE OUTPUT_VARIABLE full)
  string(REGEX REPLACE "(.)/$" "\\1" CLX_FULL_${name} "${full}")
  # One that climbs out of the prefix does not move with it either.
  if(IS_ABSOLUTE "${folder}" OR folder MATCHES "^\\.\\.(/|$)")
    set(CLX_${name} "${CLX_FULL_${name}}")
    list(APPEND CLX_ABSOLUTE_DIRS ${name})
  elseif(folder STREQUAL "")
    set(CLX_${name} .)
  else()
    string(REGEX REPLACE "/$" "" CLX_${name} "${folder}")
  endif()
endforeach()
cmake_path(SET CLX_PKGDATADIR NORMALIZE "${CLX_DATADIR}/clx")

# Programs or a package in an absolute folder cannot tell where the prefix is, so the build tells them.
if(CLX_ABSOLUTE_DIRS MATCHES "BINDIR|DATADIR" AND NOT CLX_ABSOLUTE_DIRS STREQUAL clx_install_dirs)
  list(JOIN CLX_ABSOLUTE_DIRS " and CMAKE_INSTALL_" names)
  install(CODE "
    cmake_path(SET configured NORMALIZE [==[${CMAKE_INSTALL_PREFIX}/]==])
    cmake_path(SET chosen NORMALIZE \"\${CMAKE_INSTALL_PREFIX}/\")
    if(NOT chosen STREQUAL configured)
      message(FATAL_ERROR \"With an absolute CMAKE_INSTALL_${names}, libclx works only in the prefix \"
                          \"that it was configured for, \${configured}. Set CMAKE_INSTALL_PREFIX.\")
    endif()")
endif()
