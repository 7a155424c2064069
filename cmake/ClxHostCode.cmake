# How the project's C and C++ programs are compiled, and where they go.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree mirrors the install tree, so the tools find their files the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CLX_SHARE_DIR "${PROJECT_BINARY_DIR}/share/clx")

add_library(clx_warnings INTERFACE)
target_compile_options(clx_warnings INTERFACE -Wall -Wextra -Wpedantic -Wshadow)

# A project that embeds this one may bring a compiler whose new warnings are not its concern.
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PROJECT_IS_TOP_LEVEL})
