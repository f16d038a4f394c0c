// Runs `tura` as a user does: from a shell, in a folder of the test's own.
#pragma once

#include "engine/os/process.h"
#include "tests/support/support.h"

#include <string.h>

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
#define ROOK_ENDING "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"

typedef struct {
    int status;
    char output[8192]; // standard output and error, each line trimmed
} Run;

static inline Run run_shell(const Path *folder, const char *command) {
    static const char SCRIPT[] = "cd \"$1\" && PATH=\"$2:$2/tests:$PATH\" && eval \"$3\" 2>&1";
    const char *const arguments[] = {"sh",         "-c",          SCRIPT,  "sh",
                                     folder->text, BINARY_FOLDER, command, NULL};
    const Microseconds deadline = clock_now() + 120000000;
    Process *process = NULL;
    assert_ok(process_start(arguments, &process));
    process_close_input(process);
    Run run = {0};
    for (Text line; process_read_line(process, deadline, &line) == READ_LINE;)
        string_append(run.output, sizeof run.output, "%.*s\n", (int)line.length, line.start);
    run.status = process_end(process, deadline);
    return run;
}

// The command must end with `status`, having printed `words`.
typedef struct {
    const char *command;
    int status;
    const char *words;
} ShellCase;

static inline void check_shell_cases(const Path *folder, const ShellCase *cases, int count) {
    for (int i = 0; i < count; i++) {
        const Run run = run_shell(folder, cases[i].command);
        if (run.status != cases[i].status || !strstr(run.output, cases[i].words))
            fail_msg("%s\nshould end with %d and print\n%s\nbut ended with %d and printed\n%s",
                     cases[i].command, cases[i].status, cases[i].words, run.status, run.output);
    }
}
