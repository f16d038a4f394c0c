# Runs layers.cmake on small trees in SCRATCH that each break one rule.
cmake_minimum_required(VERSION 3.16)

function(expect_breach file code complaint)
  file(REMOVE_RECURSE "${SCRATCH}")
  file(WRITE "${SCRATCH}/eval/high.h" "#include \"eval/low.h\"\n")
  file(WRITE "${SCRATCH}/eval/low.h" "#include <stdint.h>\n")
  file(WRITE "${SCRATCH}/${file}" "${code}\n")
  execute_process(
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${SCRATCH}" -P "${CMAKE_CURRENT_LIST_DIR}/layers.cmake"
    RESULT_VARIABLE result ERROR_VARIABLE errors)
  if(result EQUAL 0 OR NOT errors MATCHES "${complaint}")
    message(SEND_ERROR "'${code}' in ${file} should give '${complaint}', not '${errors}'")
  endif()
endfunction()

expect_breach(engine/a.c "#include \"eval/low.h\"" "not its own layer")
expect_breach(engine/a.c "#include \"engine/../eval/low.h\"" "not its own layer")
expect_breach(uci/a.c "#include \"tests/support/naive.h\"" "not its own layer")
expect_breach(engine/base/a.c "#include \"engine/os/file.h\"" "not its own folder")
expect_breach(engine/os/posix/a.c "#include \"engine/move.h\"" "not its own folder")
expect_breach(bench/cli/a.c "#include \"bench/games/elo.h\"" "not its own folder")
expect_breach(bench/solve/a.c "#include \"bench/perft/perft.h\"" "not its own folder")
expect_breach(bench/new/a.c "#include \"bench/cli/output.h\"" "has no place")
expect_breach(eval/low.c "#include \"eval/high.h\"" "include cycle")
expect_breach(bench/a.c "#include <unistd.h>" "only engine/os/")
expect_breach(search/a.c "{ printf(text); }" "may not print or exit")
expect_breach(engine/os/a.c "{ exit(1); }" "may not print or exit")
