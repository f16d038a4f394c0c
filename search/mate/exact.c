// Two questions call each other: has the attacker one move that mates in time, and do all the
// defender's replies lose? Asking for one move, then two and so on, finds the shortest mate.
#include "search/mate/exact.h"

#include "engine/base/random.h"
#include "engine/checks.h"
#include "engine/dead.h"
#include "engine/movegen.h"
#include "engine/play.h"

#include <stdlib.h>

enum { MEMO_COUNT = 1 << 18, POLL_INTERVAL = 1024 };

// What is known of a position with the attacker to move.
typedef struct {
    Key key;
    Move move;       // mates within `enough` moves
    uint8_t enough;  // 0 until a mate is found
    uint8_t too_few; // there is no mate within this many moves
} Memo;

typedef struct {
    const MateQuery *query;
    uint64_t nodes;
    bool stopped; // from then on, answers mean nothing
    int drawn_count;
    Key drawn[FIFTY_MOVES]; // positions that the game has had twice
    // By the moves left: the reply that last saved the defender will likely do so again.
    Move saviours[MAX_MATE_MOVES + 1];
    Memo memos[MEMO_COUNT];
} Prover;

static void play(Prover *prover, const Position *position, Move move, Position *after) {
    position_play(position, move, after);
    if (++prover->nodes % POLL_INTERVAL == 0 && prover->query->should_stop)
        prover->stopped |= prover->query->should_stop(prover->query->context, prover->nodes);
}

// Checkmate outranks all of these. A line that repeats itself is never the shortest, so only the
// game's own past matters.
static bool is_drawn(const Prover *prover, const Position *position) {
    for (int i = 0; i < prover->drawn_count; i++)
        if (prover->drawn[i] == position->key)
            return true;
    return position->halfmove_clock >= FIFTY_MOVES || too_little_material(position);
}

static Move mate_in_one(Prover *prover, const Position *position, const MoveList *moves) {
    const CheckSquares squares = check_squares(position);
    for (int i = 0; i < moves->count; i++) {
        if (!may_give_check(&squares, position, moves->moves[i]))
            continue;
        Position after;
        play(prover, position, moves->moves[i], &after);
        if (in_check(&after) && count_legal_moves(&after) == 0)
            return moves->moves[i];
    }
    return NO_MOVE;
}

// Swaps the most promising of the moves from `first` on into that place, and returns it.
static Move take_best(MoveList *moves, int *priority, int first) {
    int best = first;
    for (int i = first + 1; i < moves->count; i++)
        best = priority[i] > priority[best] ? i : best;
    const Move move = moves->moves[best];
    moves->moves[best] = moves->moves[first];
    priority[best] = priority[first];
    return moves->moves[first] = move;
}

static Move find_mate(Prover *prover, const Position *position, int moves_left);

// Checks and captures upset most plans.
static void rate_defences(const Position *position, const MoveList *replies, Move saviour,
                          int *priority) {
    const CheckSquares squares = check_squares(position);
    for (int i = 0; i < replies->count; i++) {
        const Move reply = replies->moves[i];
        priority[i] = 32 * (reply == saviour) + 8 * may_give_check(&squares, position, reply) +
                      (is_capture(position, reply) ? 2 + 2 * captured_type(position, reply) : 0) +
                      (move_from(reply) == king_square(position, position->side));
    }
}

// A reply after which the attacker has no mate within `moves_left`, or NO_MOVE.
static Move find_defence(Prover *prover, const Position *position, MoveList *replies,
                         int moves_left) {
    int priority[MAX_MOVES];
    rate_defences(position, replies, prover->saviours[moves_left], priority);
    for (int i = 0; i < replies->count; i++) {
        const Move reply = take_best(replies, priority, i);
        Position after;
        play(prover, position, reply, &after);
        if (is_drawn(prover, &after) || find_mate(prover, &after, moves_left) == NO_MOVE)
            return prover->saviours[moves_left] = reply;
    }
    return NO_MOVE;
}

static bool is_lost(Prover *prover, const Position *position, int moves_left) {
    MoveList replies;
    list_legal_moves(position, &replies);
    if (replies.count == 0)
        return in_check(position);
    return !is_drawn(prover, position) &&
           find_defence(prover, position, &replies, moves_left) == NO_MOVE;
}

// Checks come first, and then whatever leaves the fewest replies.
static Move find_mate_among(Prover *prover, const Position *position, MoveList *moves,
                            int moves_left) {
    if (moves_left == 1)
        return mate_in_one(prover, position, moves);
    int priority[MAX_MOVES];
    Position after;
    for (int i = 0; i < moves->count; i++) {
        position_play(position, moves->moves[i], &after);
        priority[i] = MAX_MOVES * in_check(&after) - count_legal_moves(&after);
    }
    for (int i = 0; i < moves->count && !prover->stopped; i++) {
        const Move move = take_best(moves, priority, i);
        play(prover, position, move, &after);
        if (is_lost(prover, &after, moves_left - 1))
            return move;
    }
    return NO_MOVE;
}

// Where the fifty-move rule is within reach, what is learnt holds only for the same clock.
static Key memo_key(const Position *position, int moves_left) {
    const bool clock_matters = position->halfmove_clock + 2 * moves_left > FIFTY_MOVES;
    return position->key ^ (clock_matters ? scramble(position->halfmove_clock + 1U) : 0);
}

// A move that mates within `moves_left`, or NO_MOVE.
static Move find_mate(Prover *prover, const Position *position, int moves_left) {
    MoveList moves;
    if (moves_left == 1) { // quicker done than looked up
        list_legal_moves(position, &moves);
        return mate_in_one(prover, position, &moves);
    }
    const Key key = memo_key(position, moves_left);
    Memo *slot = &prover->memos[key % MEMO_COUNT];
    Memo memo = slot->key == key ? *slot : (Memo){key};
    if (moves_left <= memo.too_few)
        return NO_MOVE;
    if (memo.enough > 0 && memo.enough <= moves_left)
        return memo.move;

    list_legal_moves(position, &moves);
    const Move move = find_mate_among(prover, position, &moves, moves_left);
    if (move == NO_MOVE)
        memo.too_few = (uint8_t)moves_left;
    else
        memo = (Memo){key, move, (uint8_t)moves_left, memo.too_few};
    *slot = memo;
    return move;
}

// `move` mates in exactly `moves_left`. The longest defence is then any that is not mated sooner.
static void trace_line(Prover *prover, Position position, Move move, int moves_left, Line *line) {
    line->moves[line->length++] = move;
    while (--moves_left > 0 && !prover->stopped) {
        Position after;
        MoveList replies;
        position_play(&position, move, &after);
        list_legal_moves(&after, &replies);
        const Move reply = moves_left > 1 ? find_defence(prover, &after, &replies, moves_left - 1)
                                          : replies.moves[0];
        position_play(&after, reply, &position);
        move = find_mate(prover, &position, moves_left);
        line->moves[line->length++] = reply;
        line->moves[line->length++] = move;
    }
}

static void list_drawn_positions(const Game *game, Prover *prover) {
    for (int i = 0; i < game->earlier_count; i++)
        if (game_occurrences(game, game->earlier[i]) > 1)
            prover->drawn[prover->drawn_count++] = game->earlier[i];
}

static MateResult deepen_until_mate(Prover *prover, const Position *root, MoveList *moves) {
    const int limit = min_int(prover->query->moves, MAX_MATE_MOVES);
    for (int length = 1; length <= limit; length++) {
        const Move move = find_mate_among(prover, root, moves, length);
        const int plies = 2 * length - 1;
        Variation best = {.score = mate_in(plies), .depth = plies, .selective_depth = plies};
        if (move != NO_MOVE)
            trace_line(prover, *root, move, length, &best.line);
        if (prover->stopped)
            return (MateResult){MATE_SEARCH_STOPPED};
        if (move != NO_MOVE)
            return (MateResult){MATE_FOUND, best};
    }
    return (MateResult){NO_MATE};
}

Status mate_prove(const Game *game, const MateQuery *query, MateResult *result) {
    Prover *prover = calloc(1, sizeof *prover);
    if (!prover)
        return failure("no memory for the mate search");
    prover->query = query;
    list_drawn_positions(game, prover);
    MoveList moves;
    if (query->root_moves && query->root_moves->count > 0)
        moves = *query->root_moves;
    else
        list_legal_moves(&game->position, &moves);
    *result = deepen_until_mate(prover, &game->position, &moves);
    result->nodes = prover->nodes;
    free(prover);
    return success();
}
