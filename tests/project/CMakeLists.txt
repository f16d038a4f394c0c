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

find_program(PYTHON_PROGRAM python3)
if(PYTHON_PROGRAM)
  add_test(NAME test_project_match
    COMMAND "${PYTHON_PROGRAM}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_match.py" $<TARGET_FILE:tura>)
else()
  message(STATUS "There is no python3, so bench/match.py is not tested")
endif()
