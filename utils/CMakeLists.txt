if(CLX_BUILD_TESTS)
  add_subdirectory(conformance)
endif()

# The rest spend their time in LLVM and OpenCL, so optimising them harder only slows the build.
add_compile_options($<$<CONFIG:Release>:-Og>)

add_subdirectory(bitcode)
add_subdirectory(amalgamate)
add_subdirectory(prepare-builtins)
if(CLX_BUILD_TOOLS)
  add_subdirectory(process)
  add_subdirectory(clx-link)
endif()
if(CLX_BUILD_TESTS OR CLX_BUILD_BENCH)
  add_subdirectory(device)
endif()
