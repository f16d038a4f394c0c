#include "engine/pgn/pgn.h"

#include "engine/play.h"

#include <stdlib.h>

const char *const PGN_ROSTER[ROSTER_SIZE] = {"Event", "Site",  "Date",  "Round",
                                             "White", "Black", "Result"};

void pgn_game_destroy(PgnGame *game) {
    free(game->items);
    game->items = NULL;
    game->item_count = game->item_capacity = 0;
}

Status pgn_add_item(PgnGame *game, PgnItem item) {
    if (game->item_count == game->item_capacity) {
        const int capacity = 2 * game->item_capacity + 1024;
        PgnItem *items = realloc(game->items, (size_t)capacity * sizeof *items);
        if (!items)
            return failure("no memory for the game");
        game->items = items;
        game->item_capacity = capacity;
    }
    game->items[game->item_count++] = item;
    return success();
}

const PgnTag *pgn_find_tag(const PgnGame *game, const char *name) {
    for (int i = 0; i < game->tag_count; i++)
        if (text_is(game->tags[i].name, name))
            return &game->tags[i];
    return NULL;
}

Text pgn_tag_value(const PgnGame *game, const char *name) {
    const PgnTag *tag = pgn_find_tag(game, name);
    return tag ? tag->value : text_of("");
}

int pgn_skip_item(const PgnGame *game, int index) {
    int depth = 0;
    do {
        const PgnItemKind kind = game->items[index++].kind;
        depth += (kind == PGN_OPEN) - (kind == PGN_CLOSE);
    } while (depth > 0);
    return index;
}

Position position_after(const Position *position, Move move) {
    Position after;
    if (move == NO_MOVE)
        position_pass(position, &after);
    else
        position_play(position, move, &after);
    return after;
}

Position pgn_final_position(const PgnGame *game) {
    Position position = game->start;
    for (int i = 0; i < game->item_count; i = pgn_skip_item(game, i))
        if (game->items[i].kind == PGN_MOVE)
            position = position_after(&position, game->items[i].move);
    return position;
}

static void start_line(PgnWalk *walk, int depth, const Position *start) {
    walk->depth = depth;
    walk->lines[depth].now = *start;
    walk->lines[depth].has_move = false;
}

void pgn_walk_start(PgnWalk *walk, const Position *start) {
    start_line(walk, 0, start);
}

void pgn_walk_step(PgnWalk *walk, const PgnItem *item) {
    Position *now = &walk->lines[walk->depth].now,
             *before = &walk->lines[walk->depth].before_last_move;
    if (item->kind == PGN_MOVE) {
        *before = *now;
        *now = position_after(before, item->move);
        walk->lines[walk->depth].has_move = true;
    } else if (item->kind == PGN_OPEN) {
        start_line(walk, walk->depth + 1, before);
    } else if (item->kind == PGN_CLOSE) {
        walk->depth--;
    }
}
