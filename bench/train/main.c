// tura-train: self-play, training and matches from the command line.
#include "bench/cli/arguments.h"
#include "bench/games/selfplay.h"
#include "bench/train/loop.h"
#include "bench/train/outcomes.h"
#include "engine/init.h"
#include "engine/os/clock.h"
#include "engine/os/cpu.h"

#include <string.h>

static const char USAGE[] =
    "Usage: tura-train COMMAND ...\n"
    "\n"
    "  loop FOLDER        Play, train, match and keep the winner, again and again.\n"
    "      [--from NETWORK] [--minutes N] [--generations N] [--nodes N] [--positions N]\n"
    "      [--match-games N]\n"
    "  play FOLDER        Write self-play games to a new file in FOLDER.\n"
    "      [--network NETWORK] [--nodes N] [--games N] [--positions N] [--seconds N]\n"
    "  fit OUTPUT DATA... Train a network on files or folders of games.\n"
    "      [--from NETWORK] [--width N] [--epochs N] [--batch N] [--rate X] [--decay X]\n"
    "      [--smoothing X] [--hindsight X] [--horizon PLIES] [--newest POSITIONS] [--memory MB]\n"
    "  match NETWORK NETWORK   Print the Elo of the first, at a fixed number of nodes a move.\n"
    "      [--nodes N] [--games N] [--seconds N] [--keep FOLDER]\n"
    "  odds DATA...       Fit the chances of a win, draw and loss to the scores in games.\n"
    "\n"
    "All but odds take --threads N (default: all) and --seed N. Numbers may end in k, M or G.\n"
    "A NETWORK is a file, 'built-in', or 'material' for none. See docs/training.md.\n";

enum { DEFAULT_NODES = 250 };

#define COUNT_FLAG(name, place)                                                                    \
    { name, .integer = (place), .lowest = 1, .highest = 1e15 }
#define COMMON_FLAGS(settings)                                                                     \
    {"--threads", .integer = &(settings).threads, .lowest = 1, .highest = MAX_THREADS}, {          \
        "--seed", .integer = &(settings).seed, .highest = 9e18                                     \
    }

// Runs on different machines must not play the same games. Short enough to type again.
static int64_t default_seed(void) {
    return (int64_t)(fresh_seed() >> 24);
}

// Sets `chosen` to `storage`, or to NULL for material.
static Status open_network(const char *name, Network *storage, const Network **chosen) {
    *chosen = strcmp(name, "material") == 0 ? NULL : storage;
    if (!*chosen)
        return success();
    return strcmp(name, "built-in") == 0 ? network_load_built_in(storage)
                                         : network_load(name, storage);
}

static Status parse(Arguments *arguments, const Flag *flags, int flag_count, int fewest, int most,
                    const char *expected) {
    const Status status = arguments_parse(arguments, flags, flag_count);
    if (status.ok && (arguments->count < fewest || arguments->count > most))
        return failure("expected %s; see tura-train --help", expected);
    return status;
}

static Status loop_command(Arguments arguments, Network *storage) {
    LoopSettings settings = {.nodes = DEFAULT_NODES,
                             .positions = 300000,
                             .match_games = 1000,
                             .threads = cpu_count(),
                             .seed = default_seed(),
                             .log = stdout};
    const char *from = "material";
    const Flag flags[] = {
        {"--from", .text = &from},
        COUNT_FLAG("--minutes", &settings.minutes),
        COUNT_FLAG("--generations", &settings.generations),
        COUNT_FLAG("--nodes", &settings.nodes),
        COUNT_FLAG("--positions", &settings.positions),
        COUNT_FLAG("--match-games", &settings.match_games),
        COMMON_FLAGS(settings),
    };
    Status status = parse(&arguments, flags, COUNT_OF(flags), 1, 1, "one folder");
    if (status.ok)
        status = open_network(from, storage, &settings.start);
    settings.folder = arguments.words[0];
    return status.ok ? run_loop(&settings, &(FitLosses){0}) : status;
}

static PlaySettings play_defaults(void) {
    return (PlaySettings){
        .nodes = DEFAULT_NODES, .threads = cpu_count(), .seed = default_seed(), .log = stdout};
}

static Status play_command(Arguments arguments, Network *storage) {
    PlaySettings settings = play_defaults();
    const char *network = "built-in";
    const Flag flags[] = {
        {"--network", .text = &network},
        COUNT_FLAG("--nodes", &settings.nodes),
        COUNT_FLAG("--games", &settings.games),
        COUNT_FLAG("--positions", &settings.positions),
        COUNT_FLAG("--seconds", &settings.seconds),
        COMMON_FLAGS(settings),
    };
    Status status = parse(&arguments, flags, COUNT_OF(flags), 1, 1, "one folder");
    if (status.ok)
        status = open_network(network, storage, &settings.networks[0]);
    settings.folder = arguments.words[0];
    return status.ok ? play_games(&settings, &(PlayTotals){0}) : status;
}

static Status match_command(Arguments arguments, Network *storage) {
    PlaySettings settings = play_defaults();
    settings.is_match = true;
    const Flag flags[] = {
        {"--keep", .text = &settings.folder},
        COUNT_FLAG("--nodes", &settings.nodes),
        COUNT_FLAG("--games", &settings.games),
        COUNT_FLAG("--seconds", &settings.seconds),
        COMMON_FLAGS(settings),
    };
    Status status = parse(&arguments, flags, COUNT_OF(flags), 2, 2, "two networks");
    for (int i = 0; i < 2 && status.ok; i++)
        status = open_network(arguments.words[i], &storage[i], &settings.networks[i]);
    if (settings.games == 0 && settings.seconds == 0)
        settings.games = 1000;
    return status.ok ? play_games(&settings, &(PlayTotals){0}) : status;
}

static Status fit_command(Arguments arguments, Network *storage) {
    FitSettings settings = fit_defaults();
    settings.log = stdout;
    const char *from = "material";
    int64_t newest = INT64_MAX, width = 0;
    const Flag flags[] = {
        {"--from", .text = &from},
        {"--width", .integer = &width, .lowest = WIDTH_STEP, .highest = MAX_WIDTH},
        {"--epochs", .integer = &settings.epochs, .lowest = 1, .highest = 100000},
        COUNT_FLAG("--batch", &settings.batch),
        {"--rate", .real = &settings.rate, .highest = 0.1},
        {"--decay", .real = &settings.restraint.decay, .highest = 5},
        {"--smoothing", .real = &settings.restraint.smoothing, .highest = 10},
        {"--hindsight", .real = &settings.hindsight.weight, .highest = 1},
        {"--horizon", .real = &settings.hindsight.horizon, .lowest = 1, .highest = 1e9},
        COUNT_FLAG("--newest", &newest),
        {"--memory", .integer = &settings.megabytes, .lowest = 1, .highest = 1e9},
        COMMON_FLAGS(settings),
    };
    Status status = parse(&arguments, flags, COUNT_OF(flags), 2, INT32_MAX,
                          "an output file, then files or folders of games");
    if (status.ok)
        status = open_network(from, storage, &settings.start);
    settings.output = arguments.words[0];
    settings.width = width ? width : settings.start ? settings.start->width : settings.width;
    Dataset dataset = {0};
    for (int i = 1; i < arguments.count && status.ok; i++)
        status = dataset_add(&dataset, arguments.words[i], stderr);
    dataset_keep_newest(&dataset, newest);
    if (status.ok)
        status = fit_network(&settings, &dataset, &(FitLosses){0});
    dataset_close(&dataset);
    return status;
}

static Status odds_command(Arguments arguments, Network *storage) {
    (void)storage;
    Status status = parse(&arguments, NULL, 0, 1, INT32_MAX, "files or folders of games");
    Dataset dataset = {0};
    for (int i = 0; i < arguments.count && status.ok; i++)
        status = dataset_add(&dataset, arguments.words[i], stderr);
    if (status.ok)
        status = report_odds(&dataset, stdout);
    dataset_close(&dataset);
    return status;
}

static Status run_command(const char *name, Arguments arguments, Network *storage) {
    static const struct {
        const char *name;
        Status (*run)(Arguments arguments, Network *storage);
    } COMMANDS[] = {{"loop", loop_command},
                    {"play", play_command},
                    {"fit", fit_command},
                    {"match", match_command},
                    {"odds", odds_command}};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(name, COMMANDS[i].name) == 0)
            return COMMANDS[i].run(arguments, storage);
    return failure("unknown command '%.80s'; see tura-train --help", name);
}

static bool wants_help(Arguments arguments) {
    for (int i = 0; i < arguments.count; i++)
        if (strcmp(arguments.words[i], "--help") == 0 || strcmp(arguments.words[i], "-h") == 0)
            return true;
    return strcmp(arguments.words[0], "help") == 0;
}

int main(int argc, char **argv) {
    if (argc < 2 || wants_help((Arguments){argc - 1, argv + 1})) {
        fputs(USAGE, argc < 2 ? stderr : stdout);
        return argc < 2 ? 2 : 0;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("tura-train " TURA_VERSION);
        return 0;
    }
    engine_init();
    Network storage[2] = {{0}, {0}};
    const Status status = run_command(argv[1], (Arguments){argc - 2, argv + 2}, storage);
    network_destroy(&storage[0]);
    network_destroy(&storage[1]);
    if (!status.ok)
        fprintf(stderr, "tura-train: %s\n", status.cause);
    return status.ok ? 0 : 2;
}
