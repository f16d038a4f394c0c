# Writes OUTPUT, a C file with the VERSION of the sources under ROOT. In a checkout whose commit is
# not the one tagged vVERSION, the commit is added. Runs in every build, and touches OUTPUT only to
# change it.
cmake_minimum_required(VERSION 3.16)

# An archive that was unpacked inside another repository must not take that one's commit.
if(EXISTS "${ROOT}/.git")
  execute_process(COMMAND git describe --tags --always --dirty --long --match "v${VERSION}"
    WORKING_DIRECTORY "${ROOT}" OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE
    ERROR_QUIET)
  if(NOT described MATCHES "-0-g[0-9a-f]+$" AND described MATCHES "[0-9a-f]+(-dirty)?$")
    string(APPEND VERSION "+${CMAKE_MATCH_0}")
  endif()
endif()

file(WRITE "${OUTPUT}.new" "#include \"bench/cli/program.h\"

const char *version_text(void) {
    return \"${VERSION}\";
}
")
configure_file("${OUTPUT}.new" "${OUTPUT}" COPYONLY)
