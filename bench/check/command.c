#include "bench/check/command.h"

#include "bench/check/probes.h"

static const char USAGE[] =
    "Usage: tura check ENGINE [--only PROBE] [--timeout SECONDS]\n"
    "\n"
    "Tries a UCI engine with what GUIs and match runners send, and shows each fault with the\n"
    "lines that bring it about. The engine is a path, or a command in quotes.\n"
    "\n"
    "  --only PROBE       After the handshake, run only the probe of this name, such as clocks.\n"
    "  --timeout SECONDS  How long it may take to answer uci and isready (10).\n";

typedef struct {
    const char *name, *subject;
    void (*run)(Exam *exam);
    const char *option; // that the engine must offer, and that is then turned on
} Probe;

// What a later probe leans on comes first.
static const Probe PROBES[] = {
    {"idle", "stop, empty lines and unknown commands between searches", probe_idle_commands},
    {"stop", "during a search, and straight after go", probe_stop},
    {"depth", "go depth", probe_depth},
    {"movetime", "go movetime", probe_move_time},
    {"games", "position startpos, move by move and with up to 600 plies", probe_games},
    {"moves", "position fen; castling, en passant and promotions", probe_special_moves},
    {"scores", "mates, and whose side a score is from", probe_scores},
    {"nomove", "checkmate and stalemate", probe_no_move},
    {"clocks", "even, unequal, low and zero; increments and movestogo", probe_clocks},
    {"nodes", "go nodes", probe_nodes},
    {"mate", "go mate", probe_mate_limit},
    {"searchmoves", "go searchmoves", probe_search_moves},
    {"isready", "during a search", probe_ready_in_search},
    {"infinite", "go infinite", probe_infinite},
    {"ponder", "go ponder and ponderhit", probe_ponder, "Ponder"},
    {"chess960", "castling, in FENs and moves", probe_chess960, "UCI_Chess960"},
    {"quit", "and the end of input", probe_quit},
};

static void conclude(const Exam *exam, const char *name, const char *subject) {
    if (!exam->probe.has_failed && (exam->is_out_of_time || !exam->probe.has_begun))
        print_line("skipped %-11s  mend the faults above first", name);
    else
        print_line("%-7s %-11s  %s", exam->probe.has_failed ? "FAILED" : "ok", name, subject);
}

static void run_probe(Exam *exam, const Probe *probe) {
    if (probe->option &&
        !(probe->run == probe_ponder ? exam->offers_ponder : exam->offers_chess960)) {
        print_line("skipped %-11s  it does not offer the option", probe->name);
        return;
    }
    // A new process is sure to have no other option on.
    if (probe->option || exam->option)
        uci_kill(&exam->client);
    exam->option = probe->option;
    exam->probe = (ProbeOutcome){0};
    const int faults = exam->faults;
    probe->run(exam);
    if (exam->status.ok)
        conclude(exam, probe->name,
                 exam->probe.has_failed && exam->faults == faults ? "by a fault shown above"
                                                                  : probe->subject);
}

static Status check_name(const char *only) {
    char names[200] = "";
    for (int i = 0; i < COUNT_OF(PROBES); i++) {
        if (!only || text_is(text_of(only), PROBES[i].name))
            return success();
        string_append(names, sizeof names, " %s", PROBES[i].name);
    }
    return failure("--only takes one of%s, not '%.80s'", names, only);
}

static void examine(Exam *exam, const char *only) {
    const bool is_greeted = probe_handshake(exam);
    if (exam->status.ok)
        conclude(exam, "handshake", "uci, the options, isready and ucinewgame");
    for (int i = 0; is_greeted && exam->status.ok && i < COUNT_OF(PROBES); i++)
        if (!only || text_is(text_of(only), PROBES[i].name))
            run_probe(exam, &PROBES[i]);
    uci_kill(&exam->client);
    if (exam->status.ok)
        print_line("%d fault%s and %d remark%s, in %.1f s", exam->faults,
                   exam->faults == 1 ? "" : "s", exam->remarks, exam->remarks == 1 ? "" : "s",
                   seconds_since(exam->started));
}

ExitStatus run_check(Arguments arguments) {
    Exam exam = {.timeout = 10, .started = clock_now()};
    const char *only = NULL;
    bool wants_help = false;
    const Flag flags[] = {{"--only", .text = &only},
                          {"--timeout", .real = &exam.timeout, .lowest = 0.001, .highest = 1e6},
                          {"--help", .is_on = &wants_help}};
    exam.status = arguments_parse(&arguments, flags, COUNT_OF(flags));
    if (exam.status.ok && wants_help) {
        fputs(USAGE, stdout);
        return EXIT_FINE;
    }
    if (exam.status.ok)
        exam.status =
            arguments.count == 1
                ? check_name(only)
                : failure("check takes one engine, and one with arguments goes in quotes");
    if (exam.status.ok)
        exam.status = words_add_command(&exam.command, arguments.words[0]);
    if (exam.status.ok)
        examine(&exam, only);
    return !exam.status.ok   ? exit_status(exam.status)
           : exam.faults > 0 ? EXIT_WRONG_ANSWER
                             : EXIT_FINE;
}
