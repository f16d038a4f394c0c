#include "bench/games/opening.h"

#include "bench/games/natural_play.h"
#include "engine/notation/setup.h"

#include <stdlib.h>

typedef struct {
    int percent;       // of the varied openings
    Score most_uneven; // by a quick search
    PlyRange plies;
    bool is_chess960, is_natural;
    bool is_mirrored; // both sides have the same Chess960 back rank
    // If either is set, the start is a random ending with up to so many for each side.
    int non_pawns, pawns;
} Recipe;

// Shorter natural openings would repeat in a long run, and their games too.
#define LONG_NATURAL                                                                               \
    { 10, 20 }

// Endings are short and quick to search, so they take a smaller share of the time than this.
static const Recipe VARIED[] = {
    {.percent = 30, .most_uneven = MOST_UNEVEN_OPENING, .plies = {6, 11}},
    {.percent = 30, .most_uneven = MOST_UNEVEN_OPENING, .plies = LONG_NATURAL, .is_natural = true},
    {.percent = 12, .most_uneven = MOST_UNEVEN_OPENING, .plies = {6, 11}, .is_chess960 = true},
    {.percent = 12, .most_uneven = 500, .non_pawns = 2, .pawns = 5},
    // Many of these look won and are not, which only playing them out can teach.
    {.percent = 16, .most_uneven = 1000, .non_pawns = 1, .pawns = 2},
};
static const Recipe SINGLE_RECIPES[] = {
    [UNBALANCED_OPENINGS] = {.most_uneven = 150, .plies = {6, 11}},
    [BALANCED_OPENINGS] = {.most_uneven = 50, .plies = {3, 6}},
    [NATURAL_OPENINGS] = {.most_uneven = 80, .plies = {6, 12}, .is_natural = true},
    [MIDDLEGAME_OPENINGS] = {.most_uneven = 150, .plies = LONG_NATURAL, .is_natural = true},
    [CHESS960_OPENINGS] = {.most_uneven = 150,
                           .plies = {2, 6},
                           .is_chess960 = true,
                           .is_natural = true,
                           .is_mirrored = true},
};

static void scatter(Setup *setup, Piece piece, Random *random) {
    Square square = random_below(random, SQUARE_COUNT);
    while (setup->board[square] != NO_PIECE ||
           (type_of(piece) == PAWN && contains(BACK_RANKS, square)))
        square = random_below(random, SQUARE_COUNT);
    setup->board[square] = (uint8_t)piece;
}

static Setup random_ending(const Recipe *recipe, Random *random) {
    Setup setup = setup_empty();
    setup.side = random_below(random, COLOR_COUNT);
    for (Color color = WHITE; color < COLOR_COUNT; color++) {
        scatter(&setup, make_piece(color, KING), random);
        // Rounding up makes a side with no non-pawn piece the rarer case.
        for (int i = (random_below(random, 2 * recipe->non_pawns + 1) + 1) / 2; i > 0; i--)
            scatter(&setup, make_piece(color, KNIGHT + random_below(random, 4)), random);
        for (int i = random_below(random, recipe->pawns + 1); i > 0; i--)
            scatter(&setup, make_piece(color, PAWN), random);
    }
    return setup;
}

static Setup random_start(const Recipe *recipe, Random *random) {
    if (recipe->non_pawns + recipe->pawns > 0)
        return random_ending(recipe, random);
    if (!recipe->is_chess960)
        return setup_chess960(ORDINARY_START_NUMBER, ORDINARY_START_NUMBER);
    const int white = random_below(random, CHESS960_COUNT);
    return setup_chess960(white,
                          recipe->is_mirrored ? white : random_below(random, CHESS960_COUNT));
}

static const Recipe *choose_recipe(OpeningKind kind, Random *random) {
    if (kind != VARIED_OPENINGS)
        return &SINGLE_RECIPES[kind];
    const Recipe *recipe = VARIED;
    for (int draw = random_below(random, 100); draw >= recipe->percent; recipe++)
        draw -= recipe->percent;
    return recipe;
}

Position choose_opening(OpeningKind kind, Searcher *judge, Random *random) {
    const Recipe *recipe = choose_recipe(kind, random);
    searcher_forget(judge);
    // A network that knows nothing yet may find every position uneven, so the limit gives way.
    for (Score slack = 0;; slack++) {
        const Setup setup = random_start(recipe, random);
        Position position;
        if (position_from_setup(&setup, &position).ok &&
            (recipe->is_natural ? play_natural_plies(&position, recipe->plies, judge, random)
                                : play_random_plies(&position, recipe->plies, random)) &&
            abs(quick_score(judge, &position)) <= recipe->most_uneven + slack)
            return position;
    }
}
