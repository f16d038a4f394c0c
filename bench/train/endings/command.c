#include "bench/train/endings/command.h"

#include "bench/cli/overwrite.h"
#include "bench/train/endings/descent.h"

enum { DEFAULT_POSITIONS = 4000000, DEFAULT_EPOCHS = 12 };

// An ending of four pieces has far fewer positions to learn.
enum { FOUR_PIECE_DIVISOR = 3 };

typedef struct {
    int64_t positions, epochs, seed;
} Settings;

typedef struct {
    uint8_t file[LEARNED_ENDING_COUNT * sizeof(EndingNetwork)];
    Example examples[];
} Room;

static Status fit_each(Tablebases *tablebases, Settings settings, Room *room) {
    for (int i = 0; i < LEARNED_ENDING_COUNT; i++) {
        const int count =
            (int)settings.positions / (i < FOUR_PIECE_ENDINGS ? FOUR_PIECE_DIVISOR : 1);
        Random random = {(uint64_t)settings.seed};
        const Status status = make_examples(tablebases, &LEARNED_ENDINGS[i], &random,
                                            room->examples, count + HELD_OUT);
        if (!status.ok)
            return status;
        EndingNetwork *network = (EndingNetwork *)&room->file[ending_network_offset(i)];
        const double error =
            FOR_TIER(descent_kernel, tier_best())
                ->fit(room->examples, count, (int)settings.epochs, &random, network);
        print_line("%s: %.2f%% of new positions mistaken", LEARNED_ENDINGS[i].name, 100 * error);
    }
    return success();
}

// The file has no header, since only the build reads it.
static bool has_its_size(Text contents, const void *context) {
    (void)context;
    return contents.length == ending_network_offset(LEARNED_ENDING_COUNT);
}

static Status fit_to_tables(const char *output, const char *folders, Settings settings) {
    Status status = check_overwrite(output, &(OutputKind){"a file of endings", has_its_size, NULL});
    if (!status.ok)
        return failure("cannot write %s: %s", output, status.cause);
    Room *room = malloc(sizeof *room + (size_t)(settings.positions + HELD_OUT) * sizeof(Example));
    if (!room)
        return failure("there is too little memory for so many --positions");
    Tablebases *tablebases = NULL;
    status = tablebases_open(folders, (FaultListener){0}, &tablebases);
    if (status.ok)
        status = fit_each(tablebases, settings, room);
    if (status.ok)
        status = file_replace(output, room->file, ending_network_offset(LEARNED_ENDING_COUNT));
    tablebases_close(tablebases);
    free(room);
    return status;
}

ExitStatus endings_command(Arguments arguments) {
    Settings settings = {DEFAULT_POSITIONS, DEFAULT_EPOCHS, 1};
    const Flag flags[] = {
        {"--positions", .integer = &settings.positions, .lowest = 100, .highest = 1e8},
        {"--epochs", .integer = &settings.epochs, .lowest = 1, .highest = 1000},
        {"--seed", .integer = &settings.seed, .highest = 1e18},
    };
    Status status = arguments_parse(&arguments, flags, COUNT_OF(flags));
    if (status.ok && arguments.count != 2)
        status = failure("expected an output file and the tables' folders; see tura-train --help");
    if (status.ok)
        status = fit_to_tables(arguments.words[0], arguments.words[1], settings);
    return exit_status(status);
}
