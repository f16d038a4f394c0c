// A game in Portable Game Notation: its tags, and its moves with all that is said about them.
//
// The movetext is a flat list in the order of the file, with variations between an opening and a
// closing item. A variation has at least one move. read.h makes games, and write.h writes them.
#pragma once

#include "engine/notation/fen.h"

// For one game. The longest that the laws allow has 17,697 plies.
enum { MAX_PGN_BYTES = 4 << 20, MAX_PGN_PLIES = 20000, MAX_PGN_NESTING = 200, MAX_GLYPH = 255 };

// So many bytes after a game are enough to be sure that it has ended.
enum { PGN_LOOKAHEAD = 1024 };

// A numeric annotation glyph, written $4.
typedef int Glyph;
enum {
    NO_GLYPH,
    GOOD_MOVE,
    POOR_MOVE,
    BRILLIANT_MOVE,
    VERY_POOR_MOVE,
    SPECULATIVE_MOVE,
    DUBIOUS_MOVE
};

// The value has the bytes that stood between the quotes, escapes included.
typedef struct {
    Text name, value;
} PgnTag;

typedef enum { PGN_MOVE, PGN_GLYPH, PGN_COMMENT, PGN_OPEN, PGN_CLOSE } PgnItemKind;

typedef struct {
    PgnItemKind kind;
    Move move; // NO_MOVE is a null move
    Glyph glyph;
    Text comment; // trimmed
} PgnItem;

// Its texts point into what it was read from. All zero is a game without memory of its own.
typedef struct {
    int tag_count, tag_capacity;
    PgnTag *tags;
    Position start;
    int item_count, item_capacity;
    PgnItem *items;
    const char *result; // "1-0", "0-1", "1/2-1/2" or "*"
} PgnGame;

void pgn_game_destroy(PgnGame *game);
Status pgn_add_tag(PgnGame *game, PgnTag tag);
Status pgn_add_item(PgnGame *game, PgnItem item);
Status pgn_add_comment(PgnGame *game, Text comment);

// Keeps text that PGN has no place for as a comment, after one that says what it is.
Status pgn_add_quotation(PgnGame *game, const char *preface, Text text);

// The first tag of that name in any letter case, or NULL.
const PgnTag *pgn_find_tag(const PgnGame *game, const char *name);

// Empty if there is no such tag.
Text pgn_tag_value(const PgnGame *game, const char *name);

// The index after the variation that opens at `index`, or after any other item.
int pgn_skip_item(const PgnGame *game, int index);

// The index of the first move from `index` on in the same line, or else of the line's end.
int pgn_next_move(const PgnGame *game, int index);

// The position at the end of the main line.
Position pgn_final_position(const PgnGame *game);

// The seven tags that every game has, in their order.
enum { ROSTER_SIZE = 7 };
extern const char *const PGN_ROSTER[ROSTER_SIZE];

typedef struct {
    Position now, before_last_move;
    bool has_move;
} PgnLine;

// Follows items through the variations.
typedef struct {
    int depth;
    PgnLine lines[MAX_PGN_NESTING + 1];
} PgnWalk;

void pgn_walk_start(PgnWalk *walk, const Position *start);

// A move must be legal, a variation must follow a move, and only an open one may be closed.
void pgn_walk_step(PgnWalk *walk, const PgnItem *item);

static inline const Position *pgn_walk_position(const PgnWalk *walk) {
    return &walk->lines[walk->depth].now;
}

// The move may be a null move.
Position position_after(const Position *position, Move move);
