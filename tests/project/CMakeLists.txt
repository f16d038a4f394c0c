# Runs NAME.cmake as the test test_project_NAME.
function(add_script_test name definition)
  add_test(NAME test_project_${name}
    COMMAND ${CMAKE_COMMAND} "-D${definition}" -P "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake")
endfunction()

add_script_test(layers "ROOT=${PROJECT_SOURCE_DIR}")
add_script_test(layers_catch_breaches "SCRATCH=${PROJECT_BINARY_DIR}/scratch/layers")
add_script_test(symbols "BUILD=${PROJECT_BINARY_DIR}")

find_program(GIT_PROGRAM git)
if(GIT_PROGRAM)
  add_script_test(version "SCRATCH=${PROJECT_BINARY_DIR}/scratch/version")
endif()

# Sanitizers bring libraries of their own.
if(NOT TURA_SANITIZE AND CMAKE_SYSTEM_NAME MATCHES "^(Linux|Darwin)$")
  add_script_test(libraries "PROGRAM=$<TARGET_FILE:tura>")
endif()
