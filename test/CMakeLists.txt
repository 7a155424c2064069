include(CommandTests.cmake)

add_subdirectory(conformance)
add_subdirectory(link)
add_subdirectory(install)
add_subdirectory(examples)
add_subdirectory(host)
add_subdirectory(overloads)
add_subdirectory(polynomials)
