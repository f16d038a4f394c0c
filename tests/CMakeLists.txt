find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_path(CMOCKA_INCLUDE cmocka.h REQUIRED)

add_subdirectory(project)
add_subdirectory(support)

# A test takes longer to compile than to run.
add_compile_options($<$<CONFIG:Release>:-O1>)
add_subdirectory(fuzz)

# The folders mirror the source. tests/search/tree/test_nodes.c is test_search_tree_nodes.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.c)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "^(.*)/test_(.*)\\.c$" "test_\\1_\\2" name ${source})
  string(REPLACE / _ name ${name})
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${name} PRIVATE support)
  add_dependencies(${name} tura tura-train)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
