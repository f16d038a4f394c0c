# Runs .cmake/version.cmake on a small repository in SCRATCH, before, at and after a release.
cmake_minimum_required(VERSION 3.16)

function(git)
  execute_process(COMMAND git --git-dir=.git -c user.name=Test -c user.email=test@example.org
    -c commit.gpgSign=false -c tag.gpgSign=false ${ARGN}
    WORKING_DIRECTORY "${SCRATCH}" OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_version root expected)
  execute_process(COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" -DVERSION=1.2.3
    "-DOUTPUT=${SCRATCH}/version.c" -P "${CMAKE_CURRENT_LIST_DIR}/../../.cmake/version.cmake")
  file(READ "${SCRATCH}/version.c" code)
  string(FIND "${code}" "return \"${expected}\";" place)
  if(place EQUAL -1)
    message(SEND_ERROR "expected ${expected} in ${code}")
  endif()
endfunction()

function(commit contents)
  file(WRITE "${SCRATCH}/source" "${contents}")
  git(add source)
  git(commit --quiet --message "${contents}")
  git(rev-parse --short HEAD)
  set(commit ${output} PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE "${SCRATCH}")
file(MAKE_DIRECTORY "${SCRATCH}/archive")
execute_process(COMMAND git init --quiet "${SCRATCH}" ERROR_QUIET)
commit(first)
expect_version("${SCRATCH}" "1.2.3+${commit}")
expect_version("${SCRATCH}/archive" "1.2.3")
git(tag v1.2.3)
expect_version("${SCRATCH}" "1.2.3")
file(WRITE "${SCRATCH}/source" changed)
expect_version("${SCRATCH}" "1.2.3+${commit}-dirty")
commit(second)
expect_version("${SCRATCH}" "1.2.3+${commit}")
