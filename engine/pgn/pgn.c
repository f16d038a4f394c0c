#include "engine/pgn/pgn.h"

#include "engine/play.h"

#include <stdlib.h>

const char *const PGN_ROSTER[ROSTER_SIZE] = {"Event", "Site",  "Date",  "Round",
                                             "White", "Black", "Result"};

void pgn_game_destroy(PgnGame *game) {
    free(game->tags);
    free(game->items);
    *game = (PgnGame){0};
}

// The array, with room for one more. NULL if there is no memory, and then the array stays.
static void *with_room(void *array, int count, int *capacity, size_t size) {
    if (count < *capacity)
        return array;
    const int more = 2 * count + 64;
    array = realloc(array, (size_t)more * size);
    *capacity = array ? more : count;
    return array;
}

Status pgn_add_tag(PgnGame *game, PgnTag tag) {
    PgnTag *tags = with_room(game->tags, game->tag_count, &game->tag_capacity, sizeof tag);
    if (!tags)
        return failure("no memory for the game's tags");
    game->tags = tags;
    tags[game->tag_count++] = tag;
    return success();
}

Status pgn_add_item(PgnGame *game, PgnItem item) {
    PgnItem *items = with_room(game->items, game->item_count, &game->item_capacity, sizeof item);
    if (!items)
        return failure("no memory for the game");
    game->items = items;
    items[game->item_count++] = item;
    return success();
}

Status pgn_add_comment(PgnGame *game, Text comment) {
    return pgn_add_item(game, (PgnItem){PGN_COMMENT, .comment = text_trim(comment)});
}

Status pgn_add_quotation(PgnGame *game, const char *preface, Text text) {
    const Status status = pgn_add_comment(game, text_of(preface));
    return status.ok ? pgn_add_comment(game, text) : status;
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

int pgn_next_move(const PgnGame *game, int index) {
    while (index < game->item_count && game->items[index].kind != PGN_MOVE &&
           game->items[index].kind != PGN_CLOSE)
        index = pgn_skip_item(game, index);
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

void pgn_walk_start(PgnWalk *walk, const Position *start) {
    walk->depth = 0;
    walk->lines[0] = (PgnLine){*start};
}

void pgn_walk_step(PgnWalk *walk, const PgnItem *item) {
    PgnLine *line = &walk->lines[walk->depth];
    if (item->kind == PGN_MOVE)
        *line = (PgnLine){position_after(&line->now, item->move), line->now, true};
    else if (item->kind == PGN_OPEN)
        walk->lines[++walk->depth] = (PgnLine){line->before_last_move};
    else if (item->kind == PGN_CLOSE)
        walk->depth--;
}
