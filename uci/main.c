// The command line.
#include "engine/init.h"
#include "engine/os/process.h"
#include "uci/genfens_cli.h"
#include "uci/perft_cli.h"
#include "uci/session.h"
#include "uci/solve_cli.h"
#include "uci/tools.h"

#include <string.h>

typedef struct {
    const char *name, *synopsis, *summary;
    ExitStatus (*run)(Arguments arguments); // given all the words but its name
} Subcommand;

static ExitStatus run_bench(Arguments arguments);
static ExitStatus run_help(Arguments arguments);

static const Subcommand SUBCOMMANDS[] = {
    {"bench", "[DEPTH]", "Search a fixed set of positions; print the nodes and the speed.",
     run_bench},
    {"perft", "DEPTH", "Count lines of play, or debug a move generator; see perft --help.",
     run_perft},
    {"solve", "FILE", "Run an EPD test suite; see solve --help.", run_solve},
    {"help", "", "Print this.", run_help},
};

static ExitStatus run_help(Arguments arguments) {
    (void)arguments;
    puts("Usage: tura [--cpu TIER] [COMMAND]\n\n"
         "With no command, Tura is a UCI chess engine on standard input and output.\n");
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        printf("  %s %-*s %s\n", SUBCOMMANDS[i].name, 14 - (int)strlen(SUBCOMMANDS[i].name),
               SUBCOMMANDS[i].synopsis, SUBCOMMANDS[i].summary);
    puts("  genfens N [seed S] [book FILE]\n"
         "                  Print N random openings, as OpenBench asks for them.\n"
         "  DEPTH FEN [MOVES]\n"
         "                  Count as the script that perftree calls.\n"
         "  --cpu TIER      Use baseline, avx2 or avx512 code instead of the best for this CPU.\n"
         "  --version       Print the version and the CPU tier.");
    return EXIT_FINE;
}

// Reads the flags that the engine and its simpler tools share, and at most `most_words` others.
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
        printf("Tura " TURA_VERSION " (%s)\n", tier_name(tier));
    else if (arguments.count > most_words)
        status = failure("unexpected '%.80s'; see tura --help", arguments.words[most_words]);
    else
        status = run(arguments, tier);
    return exit_status(status);
}

static Status start_benchmark(Arguments words, Tier tier) {
    return print_benchmark(text_of(words.count > 0 ? words.words[0] : ""), tier, NULL);
}

static Status start_engine(Arguments words, Tier tier) {
    (void)words;
    return run_session(tier);
}

static ExitStatus run_bench(Arguments arguments) {
    return run_with_tier(arguments, 1, start_benchmark);
}

// Only --cpu may come before the command.
static int command_index(Arguments arguments) {
    if (arguments.count == 0 || strncmp(arguments.words[0], "--cpu", 5) != 0)
        return 0;
    return strchr(arguments.words[0], '=') ? 1 : 2;
}

// Output that is lost, as on a full disk, must not look like success.
static ExitStatus check_output(ExitStatus status) {
    return fflush(stdout) == 0 && !ferror(stdout) ? status
                                                  : exit_status(failure("cannot write the output"));
}

int main(int argc, char **argv) {
    engine_init();
    Arguments arguments = {argc - 1, argv + 1};
    const int at = command_index(arguments);
    const char *command = at < arguments.count ? arguments.words[at] : "";
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (strcmp(command, SUBCOMMANDS[i].name) != 0)
            continue;
        memmove(arguments.words + 1, arguments.words, (size_t)at * sizeof(char *));
        return check_output(SUBCOMMANDS[i].run((Arguments){argc - 2, argv + 2}));
    }
    // OpenBench passes this command and its words as one argument.
    Text words = text_of(command);
    if (text_is(text_take_word(&words), "genfens"))
        return run_with_tier(arguments, arguments.count, print_openings);
    if (is_digit(command[0]) && at + 1 < arguments.count)
        return check_output(run_perftree_script(arguments));
    return run_with_tier(arguments, 0, start_engine);
}
