#include "bench/train/endings/examples.h"

#include "engine/movegen.h"
#include "engine/notation/setup.h"
#include "engine/play.h"
#include "search/syzygy/probe.h"

enum { NEARBY = 2 };

// Play draws the pieces together, and so does every fortress. So half of them stand near `centre`.
static void place(Random *random, Piece piece, Square centre, Setup *setup) {
    const int reach = random_below(random, 2) ? NEARBY : FILE_COUNT;
    Square square;
    do
        square = random_below(random, SQUARE_COUNT);
    while (distance(square, centre) > reach || setup->board[square] != NO_PIECE);
    setup->board[square] = (uint8_t)piece;
}

static bool scatter(Random *random, const LearnedEnding *learned, Position *position) {
    const Square centre = random_below(random, SQUARE_COUNT);
    Setup setup = setup_empty();
    setup.side = random_below(random, COLOR_COUNT);
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        const Force count =
            learned->forces[color_of(piece)] >> FORCE_BITS * type_of(piece) & FORCE_MASK;
        for (Force i = 0; i < count + (type_of(piece) == KING); i++)
            place(random, piece, centre, &setup);
    }
    return position_from_setup(&setup, position).ok;
}

// The search plays out checks and captures itself. So nothing need be learned where a capture gives
// White the win, or Black the draw.
static bool is_left_to_the_search(Tablebases *tablebases, const Position *position) {
    if (in_check(position))
        return true;
    Move moves[MAX_MOVES];
    const int count = generate_moves(position, NOISY_MOVES, threatened_squares(position), moves);
    for (int i = 0; i < count; i++) {
        Position after;
        position_play(position, moves[i], &after);
        if (is_capture(position, moves[i]) && wdl_for_opponent(probe_wdl(tablebases, &after)) >=
                                                  (position->side == WHITE ? WDL_WIN : WDL_DRAW))
            return true;
    }
    return false;
}

Status make_examples(Tablebases *tablebases, const LearnedEnding *learned, Random *random,
                     Example *examples, int count) {
    for (Example *example = examples; example < examples + count;) {
        Position position;
        if (!scatter(random, learned, &position) || is_left_to_the_search(tablebases, &position))
            continue;
        const Wdl wdl = probe_wdl(tablebases, &position);
        if (wdl == WDL_UNKNOWN)
            return failure("the table of %s is missing or damaged, or one that it leads to",
                           learned->name);
        Ending ending;
        find_ending(&position, WHITE, &ending);
        example->inputs = ending_inputs(&ending);
        example->wins[position.side] = wdl == WDL_WIN;
        example->wins[opponent(position.side)] = wdl == WDL_LOSS;
        example++;
    }
    return success();
}
