include(CommandTests.cmake)

add_subdirectory(conformance)
add_subdirectory(amalgamate)
add_subdirectory(link)
add_subdirectory(install)
add_subdirectory(examples)
add_subdirectory(headers)
add_subdirectory(host)
add_subdirectory(overloads)
add_subdirectory(polynomials)
add_subdirectory(runtimes)
add_subdirectory(recipes)
if(CLX_BUILD_BENCH)
  add_subdirectory(bench)
endif()

# Last, as it labels the tests of all the others.
add_subdirectory(tiers)
