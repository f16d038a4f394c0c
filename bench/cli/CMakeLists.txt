add_folder_library(cli)
target_link_libraries(cli PUBLIC search)

set(version_source "${CMAKE_CURRENT_BINARY_DIR}/version.c")
add_custom_target(version BYPRODUCTS "${version_source}" VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DVERSION=${PROJECT_VERSION}"
    "-DOUTPUT=${version_source}" -P "${PROJECT_SOURCE_DIR}/.cmake/version.cmake")
target_sources(cli PRIVATE "${version_source}")
add_dependencies(cli version)
