// tura-train: self-play, training, matches and tuning from the command line.
#include "bench/cli/analyst.h"
#include "bench/cli/program.h"
#include "bench/train/endings/command.h"
#include "bench/train/loop/loop.h"
#include "bench/train/loop/recipe.h"
#include "bench/train/play_flags.h"
#include "bench/train/tune/params_file.h"
#include "bench/train/tune/tune.h"
#include "bench/train/wdl/calibrate.h"

#include <string.h>

static const char USAGE[] =
    "Usage: tura-train COMMAND ...\n"
    "\n"
    "  loop FOLDER        Play, train, match and keep the winner, again and again.\n"
    "      [--from NETWORK] [--minutes N] [--generations N] [--nodes N] [--positions N]\n"
    "      [--match-games N] [--rate X] [--epochs N] [SHAPE FLAGS]\n"
    "  play FOLDER        Write self-play games to a new file in FOLDER.\n"
    "      [--network NETWORK] [--positions N] [GAME FLAGS]\n"
    "  fit OUTPUT DATA... Train a network on files or folders of games.\n"
    "      [--from NETWORK] [--epochs N] [--batch N] [--rate X] [SHAPE FLAGS]\n"
    "      [--rehearsal X] [--decay X] [--smoothing X] [--hindsight X] [--horizon PLIES]\n"
    "      [--power X] [--reach X] [--tactics] [--keep-policy] [--newest POSITIONS]\n"
    "      [--memory MB]\n"
    "  match [NETWORK NETWORK]   Print the Elo of the first player.\n"
    "      [--first PARAMS] [--second PARAMS] [--sprt LOW,HIGH] [--keep FOLDER]\n"
    "      [GAME FLAGS]\n"
    "  tune OUTPUT        Tune the search's parameters by SPSA.\n"
    "      [--from PARAMS] [--only NAME,...] [--network NETWORK] [--spread X] [--rate X]\n"
    "      [--keep FOLDER] [GAME FLAGS]\n"
    "  calibrate FILE FOLDER   Play games into FOLDER, fit the chances and the scale of the\n"
    "      shown scores to them, and save both in the network FILE. [GAME FLAGS]\n"
    "  endings OUTPUT TABLES   Fit the networks of the learned endings to Syzygy tables, on one\n"
    "      thread. [--positions N] [--epochs N]\n"
    "\n"
    "SHAPE FLAGS: [--width N] [--king-buckets N] [--relations N] [--policy]\n"
    "GAME FLAGS: [--nodes N | --tc [MOVES/]SECONDS[+INCREMENT] [--nps N]]\n"
    "      [--games N] [--seconds N] [--openings varied|unbalanced|balanced|natural]\n"
    "All take --threads N (default: all) and --seed N. Numbers may end in k, M or G.\n"
    "A NETWORK is a file, 'built-in', or 'material' for none. PARAMS is a file that tune wrote,\n"
    "or NAME=VALUE,... with 'quick' for those of self-play. See docs/training.md.\n";

enum { DEFAULT_MATCH_GAMES = 1000, MOST_PROMOTION_GAMES = 6000, DEFAULT_TUNING_GAMES = 20000 };

#define SHAPE_FLAGS(wishes)                                                                        \
    {"--width", .integer = &(wishes).width, .lowest = WIDTH_STEP, .highest = MAX_WIDTH},           \
        {"--policy", .is_on = &(wishes).adds_policy},                                              \
        {"--relations", .integer = &(wishes).relation_width, .lowest = WIDTH_STEP,                 \
         .highest = MAX_WIDTH},                                                                    \
    {                                                                                              \
        "--king-buckets", .integer = &(wishes).king_buckets, .lowest = 1,                          \
                          .highest = MAX_KING_BUCKETS                                              \
    }

static Status parse(Arguments *arguments, const Flag *flags, int flag_count, int fewest, int most,
                    const char *expected) {
    const Status status = arguments_parse(arguments, flags, flag_count);
    if (status.ok && (arguments->count < fewest || arguments->count > most))
        return failure("expected %s; see tura-train --help", expected);
    return status;
}

static ExitStatus loop_command(Arguments arguments) {
    const PlaySettings play = play_defaults().settings;
    LoopSettings settings = {.nodes = DEFAULT_NODES,
                             .match_games = MOST_PROMOTION_GAMES,
                             .threads = play.threads,
                             .seed = play.seed,
                             .log = stdout};
    const char *from = "material";
    const Flag flags[] = {
        {"--from", .text = &from},
        COUNT_FLAG("--minutes", &settings.minutes),
        COUNT_FLAG("--generations", &settings.generations),
        COUNT_FLAG("--nodes", &settings.nodes),
        COUNT_FLAG("--positions", &settings.positions),
        COUNT_FLAG("--match-games", &settings.match_games),
        SHAPE_FLAGS(settings.shape),
        {"--rate", .real = &settings.rate, .lowest = 1e-9, .highest = 0.1},
        {"--epochs", .integer = &settings.epochs, .lowest = 1, .highest = 100000},
        COMMON_FLAGS(settings),
    };
    Network start = {0};
    Status status = parse(&arguments, flags, COUNT_OF(flags), 1, 1, "one folder");
    if (status.ok)
        status = network_open(from, &start, &settings.start);
    settings.folder = arguments.words[0];
    if (status.ok)
        status = run_loop(&settings, &(FitLosses){0});
    network_destroy(&start);
    return exit_status(status);
}

static ExitStatus play_command(Arguments arguments) {
    PlayFlags play = play_defaults();
    const char *name = "built-in";
    const Flag flags[] = {{"--network", .text = &name},
                          COUNT_FLAG("--positions", &play.settings.positions),
                          GAME_FLAGS(play)};
    Network network = {0};
    Status status = parse(&arguments, flags, COUNT_OF(flags), 1, 1, "one folder");
    if (status.ok)
        status = play_flags_resolve(&play, false);
    if (status.ok)
        status = network_open(name, &network, &play.settings.players[0].network);
    play.settings.folder = arguments.words[0];
    play.settings.is_focused = recipe_is_focused(network.experience);
    if (status.ok)
        status = play_games(&play.settings, &(PlayTotals){0});
    network_destroy(&network);
    return exit_status(status);
}

static Status play_match(PlaySettings *settings) {
    settings->is_match = true;
    if (settings->games == 0 && settings->seconds == 0 && !settings->test)
        settings->games = DEFAULT_MATCH_GAMES;
    PlayTotals totals;
    const Status status = play_games(settings, &totals);
    if (!status.ok || !settings->test)
        return status;
    if (totals.test_result == UNDECIDED)
        print_line("undecided");
    else if (totals.test_result == HIGH_ACCEPTED)
        print_line("passed: the first gains more than %g Elo", settings->test->low);
    else
        print_line("failed: the first gains less than %g Elo", settings->test->high);
    return status;
}

static ExitStatus match_command(Arguments arguments) {
    PlayFlags play = play_defaults();
    play.settings.openings = UNBALANCED_OPENINGS;
    const char *sources[2] = {NULL, NULL};
    const Flag flags[] = {{"--keep", .text = &play.settings.folder},
                          {"--first", .text = &sources[0]},
                          {"--second", .text = &sources[1]},
                          {"--sprt", .text = &play.test},
                          GAME_FLAGS(play)};
    Network networks[2] = {0};
    Params params[2] = {DEFAULT_PARAMS, DEFAULT_PARAMS};
    Status status = parse(&arguments, flags, COUNT_OF(flags), 0, 2, "two networks");
    const bool compares_params = sources[0] || sources[1];
    if (status.ok && arguments.count != 2 && (arguments.count != 0 || !compares_params))
        status = failure("expected two networks, or --first or --second; see tura-train --help");
    if (status.ok)
        status = play_flags_resolve(&play, compares_params);
    for (int i = 0; i < 2 && status.ok; i++) {
        play.settings.players[i].params = &params[i];
        status = network_open(arguments.count ? arguments.words[i] : "built-in", &networks[i],
                              &play.settings.players[i].network);
        if (status.ok && sources[i])
            status = params_read(sources[i], &params[i]);
    }
    if (status.ok)
        status = play_match(&play.settings);
    network_destroy(&networks[0]);
    network_destroy(&networks[1]);
    return exit_status(status);
}

static ExitStatus tune_command(Arguments arguments) {
    PlayFlags play = play_defaults();
    play.settings.openings = UNBALANCED_OPENINGS;
    play.settings.games = DEFAULT_TUNING_GAMES;
    TuneSettings settings = {.start = DEFAULT_PARAMS, .spread = 2, .rate = 0.002};
    const char *name = "built-in", *from = NULL;
    const Flag flags[] = {{"--network", .text = &name},
                          {"--from", .text = &from},
                          {"--only", .text = &settings.names},
                          {"--spread", .real = &settings.spread, .lowest = 0.1, .highest = 100},
                          {"--rate", .real = &settings.rate, .highest = 1},
                          {"--keep", .text = &play.settings.folder},
                          GAME_FLAGS(play)};
    Network network = {0};
    Status status = parse(&arguments, flags, COUNT_OF(flags), 1, 1, "one output file");
    if (status.ok)
        status = play_flags_resolve(&play, true);
    if (status.ok)
        status = network_open(name, &network, &play.settings.players[0].network);
    if (status.ok && from)
        status = params_read(from, &settings.start);
    settings.output = arguments.words[0];
    settings.play = play.settings;
    if (status.ok)
        status = tune_params(&settings);
    network_destroy(&network);
    return exit_status(status);
}

static Status fit_to_games(FitSettings *settings, Arguments paths, int64_t newest) {
    Dataset dataset = {0};
    FitLosses losses = {0};
    Status status = success();
    for (int i = 0; i < paths.count && status.ok; i++)
        status = dataset_add(&dataset, paths.words[i], stderr);
    dataset_keep_newest(&dataset, newest);
    settings->experience = dataset.plies + (settings->start ? settings->start->experience : 0);
    if (status.ok)
        status = fit_network(settings, &dataset, &losses);
    if (status.ok && losses.after > losses.before)
        remark("warning: %s is worse than its start on the held-out games, %.6f against %.6f. Try "
               "a lower --rate, fewer --epochs or more games",
               settings->output, losses.after, losses.before);
    dataset_close(&dataset);
    return status;
}

static bool is_file_of(const char *path, const Network *network) {
    Network stored = {0};
    const bool is_same = network_load(path, &stored).ok &&
                         network_fingerprint(&stored) == network_fingerprint(network);
    network_destroy(&stored);
    return is_same;
}

static ExitStatus fit_command(Arguments arguments) {
    FitSettings settings = fit_defaults();
    settings.log = stdout;
    const char *from = "material";
    int64_t newest = INT64_MAX;
    ShapeWishes wishes = {0};
    const Flag flags[] = {
        {"--from", .text = &from},
        SHAPE_FLAGS(wishes),
        {"--epochs", .integer = &settings.epochs, .lowest = 1, .highest = 100000},
        COUNT_FLAG("--batch", &settings.batch),
        {"--rate", .real = &settings.rate, .highest = 0.1},
        {"--rehearsal", .real = &settings.rehearsal, .highest = 1},
        {"--decay", .real = &settings.restraint.decay, .highest = 5},
        {"--smoothing", .real = &settings.restraint.smoothing, .highest = 10},
        {"--hindsight", .real = &settings.labelling.hindsight, .highest = 1},
        {"--horizon", .real = &settings.labelling.horizon, .lowest = 1, .highest = 1e9},
        {"--tactics", .is_on = &settings.labelling.with_tactics},
        {"--power", .real = &settings.emphasis.power, .lowest = 2, .highest = 4},
        {"--reach", .real = &settings.emphasis.reach, .highest = 1},
        {"--keep-policy", .is_on = &settings.keeps_policy},
        COUNT_FLAG("--newest", &newest),
        {"--memory", .integer = &settings.megabytes, .lowest = 1, .highest = 1e9},
        COMMON_FLAGS(settings),
    };
    Network start = {0};
    Status status = parse(&arguments, flags, COUNT_OF(flags), 2, INT32_MAX,
                          "an output file, then files or folders of games");
    if (status.ok)
        status = network_open(from, &start, &settings.start);
    settings.output = arguments.words[0];
    settings.replaces_start = settings.start && is_file_of(settings.output, &start);
    settings.shape = shape_with(settings.start ? start.shape : settings.shape, wishes);
    if (status.ok)
        status =
            fit_to_games(&settings, (Arguments){arguments.count - 1, arguments.words + 1}, newest);
    network_destroy(&start);
    return exit_status(status);
}

static ExitStatus calibrate_command(Arguments arguments) {
    PlayFlags play = play_defaults();
    play.settings.games = CALIBRATION_GAMES;
    const Flag flags[] = {GAME_FLAGS(play)};
    Status status =
        parse(&arguments, flags, COUNT_OF(flags), 2, 2, "a network's file and a folder");
    if (!play.time_control && !play.settings.pace.nodes && !play.settings.pace.nodes_per_second)
        play.settings.pace.nodes = CALIBRATION_NODES;
    if (status.ok)
        status = play_flags_resolve(&play, false);
    if (status.ok) {
        play.settings.folder = arguments.words[1];
        status = calibrate_network(arguments.words[0], play.settings, !play.openings);
    }
    return exit_status(status);
}

static bool wants_help(Arguments arguments) {
    for (int i = 0; i < arguments.count; i++)
        if (strcmp(arguments.words[i], "--help") == 0 || strcmp(arguments.words[i], "-h") == 0)
            return true;
    return arguments.count > 0 && strcmp(arguments.words[0], "help") == 0;
}

static ExitStatus run_unnamed(Arguments arguments, int first) {
    (void)first;
    if (arguments.count == 0) {
        fputs(USAGE, stderr);
        return EXIT_TROUBLE;
    }
    if (wants_help(arguments))
        fputs(USAGE, stdout);
    else if (strcmp(arguments.words[0], "--version") == 0)
        print_line("tura-train %s", version_text());
    else
        return exit_status(
            failure("unknown command '%.80s'; see tura-train --help", arguments.words[0]));
    return EXIT_FINE;
}

int main(int argc, char **argv) {
    static const Subcommand COMMANDS[] = {
        {"loop", loop_command},       {"play", play_command}, {"fit", fit_command},
        {"match", match_command},     {"tune", tune_command}, {"calibrate", calibrate_command},
        {"endings", endings_command},
    };
    // One usage serves every command.
    const int count = wants_help((Arguments){argc - 1, argv + 1}) ? 0 : COUNT_OF(COMMANDS);
    return run_program(&(Program){"tura-train", COMMANDS, count, run_unnamed}, argc, argv);
}
