if(CLX_BUILD_TESTS OR CLX_BUILD_BENCH)
  add_subdirectory(device)
endif()
