#include "bench/games/side_lines.h"

#include "bench/games/random_play.h"
#include "eval/material.h"

enum {
    TREE_SOFT_NODES = 2000,
    TREE_HARD_NODES = 4000,
    LINES_PER_TREE = 16,
    KEPT_GLIMPSES = 64,
    // A position that looks much better or worse than the root is settled whatever its exact score.
    MOST_TELLING_GAP = 100,
    // With fewer, games from random endings already reach every kind of position.
    FEWEST_PIECES = 8,
};

// A line that starts with a blunder has little more to teach.
static const LineEnd SIDE_LINE_END = {.plies = SIDE_LINE_PLIES, .score = 500, .result = SIDE_LINE};

static const PlyRange BEFORE_THE_FIRST_TREE = {0, 40}, BETWEEN_TREES = {24, 64};

// An even sample of the positions seen, in no order.
typedef struct {
    Random *random;
    int seen;
    Position kept[KEPT_GLIMPSES];
} Glimpses;

static void keep_glimpse(void *context, const Position *position) {
    Glimpses *glimpses = context;
    const int place = random_below(glimpses->random, glimpses->seen + 1);
    if (place < glimpses->seen && glimpses->seen < KEPT_GLIMPSES)
        glimpses->kept[glimpses->seen] = glimpses->kept[place];
    if (place < KEPT_GLIMPSES)
        glimpses->kept[place] = *position;
    glimpses->seen++;
}

// The tree must be that of a real search, whatever the player's own parameters are.
static Score grow_tree(Searcher *player, const Game *game, Glimpses *glimpses) {
    const Params own = *searcher_params(player);
    const Limits limits = {.soft_nodes = limit_of(TREE_SOFT_NODES),
                           .nodes = limit_of(TREE_HARD_NODES)};
    const Observer observer = {.context = glimpses, .on_glimpse = keep_glimpse};
    searcher_set_params(player, &DEFAULT_PARAMS);
    const Score score = searcher_run(player, game, &limits, NULL, &observer).best.score;
    searcher_set_params(player, &own);
    return score;
}

static bool looks_like(Searcher *judge, const Position *position, Score score) {
    return !in_check(position) &&
           abs(material_balance(position) + searcher_positional(judge, position) - score) <=
               MOST_TELLING_GAP;
}

static void branch_off(Searcher *player, const Game *game, int64_t nodes, Random *random,
                       SideLines *lines) {
    Glimpses glimpses = {random};
    const Score score = grow_tree(player, game, &glimpses);
    const int most = min_int(lines->count + LINES_PER_TREE, MAX_SIDE_LINES);
    for (int i = 0; i < min_int(glimpses.seen, KEPT_GLIMPSES) && lines->count < most; i++) {
        const Position *start = &glimpses.kept[i];
        if (!looks_like(player, start, start->side == game->position.side ? score : -score))
            continue;
        GameRecord *record = &lines->records[lines->count];
        play_line(player, start, nodes, SIDE_LINE_END, record);
        lines->count += record->plies > 0;
    }
}

void play_side_lines(Searcher *player, const GameRecord *record, int64_t nodes, Random *random,
                     SideLines *lines) {
    Game game;
    game_start(&game, &record->start);
    lines->count = 0;
    int next_tree = draw_plies(BEFORE_THE_FIRST_TREE, random);
    for (int ply = 0; ply < record->plies && lines->count < MAX_SIDE_LINES; ply++) {
        if (ply == next_tree) {
            next_tree += draw_plies(BETWEEN_TREES, random);
            if (abs(record->scores[ply]) <= MOST_UNEVEN_OPENING &&
                count_squares(occupied_squares(&game.position)) >= FEWEST_PIECES)
                branch_off(player, &game, nodes, random, lines);
        }
        game_play(&game, record->moves[ply]);
    }
}
