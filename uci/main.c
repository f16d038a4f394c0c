// The command line.
#include "bench/check/command.h"
#include "bench/cli/program.h"
#include "bench/games/genfens.h"
#include "bench/match/match.h"
#include "bench/match/rate.h"
#include "bench/perft/command.h"
#include "bench/review/command.h"
#include "bench/solve/command.h"
#include "bench/speed/command.h"
#include "engine/os/process.h"
#include "uci/session.h"

static const char USAGE[] =
    "Usage: tura [--cpu TIER] [COMMAND]\n"
    "\n"
    "With no command, Tura is a UCI chess engine on standard input and output.\n"
    "\n"
    "  review FILE     Mark and explain the errors in PGN games; see review --help.\n"
    "  bench [DEPTH]   Search a fixed set of positions; print the nodes and the speed.\n"
    "  perft DEPTH     Count lines of play, or debug a move generator; see perft --help.\n"
    "  check ENGINE    Find the faults in how an engine speaks UCI; see check --help.\n"
    "  rate ENGINE     Play an engine against Tura's levels, and rate it; see rate --help.\n"
    "  match FIRST SECOND\n"
    "                  Play two engines against each other; see match --help.\n"
    "  solve FILE      Run an EPD test suite; see solve --help.\n"
    "  help            Print this.\n"
    "  genfens N [seed S] [book FILE]\n"
    "                  Print N random openings, as OpenBench asks for them.\n"
    "  DEPTH FEN [MOVES]\n"
    "                  Count as the script that perftree calls.\n"
    "  --cpu TIER      Use baseline, avx2 or avx512 code instead of the best for this CPU.\n"
    "  --version       Print the version and the CPU tier.\n";

static ExitStatus run_help(Arguments arguments) {
    (void)arguments;
    fputs(USAGE, stdout);
    return EXIT_FINE;
}

// Reads the flags that the engine and genfens share, and at most `most_words` others.
static ExitStatus run_with_tier(Arguments arguments, int most_words,
                                Status (*run)(Arguments words, Tier tier)) {
    bool wants_help = false, wants_version = false;
    const char *cpu = "auto";
    const Flag flags[] = {{"--help", .is_on = &wants_help},
                          {"--version", .is_on = &wants_version},
                          {"--cpu", .text = &cpu}};
    Tier tier = TIER_BASELINE;
    Status status = arguments_parse(&arguments, flags, COUNT_OF(flags));
    if (status.ok)
        status = tier_parse(text_of(cpu), &tier);
    if (!status.ok)
        return exit_status(status);
    if (wants_help)
        return run_help(arguments);
    survive_closed_pipes();
    if (wants_version)
        print_version(tier);
    else if (arguments.count > most_words)
        status = failure("unexpected '%.80s'; see tura --help", arguments.words[most_words]);
    else
        status = run(arguments, tier);
    return exit_status(status);
}

static Status start_engine(Arguments words, Tier tier) {
    (void)words;
    return run_session(tier);
}

static ExitStatus run_unnamed(Arguments arguments, int first) {
    const char *command = first < arguments.count ? arguments.words[first] : "";
    // OpenBench passes this command and its words as one argument.
    Text words = text_of(command);
    if (text_is(text_take_word(&words), "genfens"))
        return run_with_tier(arguments, arguments.count, print_openings);
    if (is_digit(command[0]) && first + 1 < arguments.count)
        return run_perftree_script(arguments);
    return run_with_tier(arguments, 0, start_engine);
}

int main(int argc, char **argv) {
    static const Subcommand TOOLS[] = {
        {"bench", run_bench}, {"perft", run_perft}, {"review", run_review}, {"solve", run_solve},
        {"check", run_check}, {"rate", run_rate},   {"match", run_match},   {"help", run_help},
    };
    return run_program(&(Program){"tura", TOOLS, COUNT_OF(TOOLS), run_unnamed}, argc, argv);
}
