# How the project's C and C++ programs are compiled, and where they go.

get_property(CLX_MULTI_CONFIG GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(PROJECT_IS_TOP_LEVEL AND NOT CLX_MULTI_CONFIG AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree is laid out as a default installation. The native programs of a cross build use
# that build's tree.
if(NOT DEFINED CLX_BUILD_TREE)
  set(CLX_BUILD_TREE "${PROJECT_BINARY_DIR}")
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CLX_SHARE_DIR "${PROJECT_BINARY_DIR}/share/clx")

add_library(clx_warnings INTERFACE)
target_compile_options(clx_warnings INTERFACE -Wall -Wextra -Wpedantic -Wshadow)

# A project that embeds this one may bring a compiler whose new warnings are not its concern.
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PROJECT_IS_TOP_LEVEL})
