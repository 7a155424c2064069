if((CLX_BUILD_TESTS OR CLX_BUILD_BENCH) AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/device/CMakeLists.txt")
  add_subdirectory(device)
endif()
