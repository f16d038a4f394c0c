#include "search/skill/instinct.h"

#include "engine/base/random.h"
#include "engine/game.h"
#include "engine/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/notation/setup.h"
#include "engine/play.h"
#include "eval/policy/policy.h"
#include "search/see.h"

enum {
    TRADE = 10,
    PRIZE_DIVISOR = 15, // a larger piece tempts more
    WINNING_CAPTURE = 60,
    WINS_A_PIECE = 60, // or any free pawn that comes with a threat would tempt more
    PROMOTION = 60,
    UNDERPROMOTION = -200,
    OFFERS_MATERIAL = -80,
    CHECK = 35,
    THREAT = 12,
    THREAT_DIVISOR = 20,
    PAWN_MOVE = 8,
    RESCUE = 45,
    CASTLES_SHORT = 45,
    CASTLES_LONG = 35,
    SPOILS_CASTLING = -40,
    KING_WALKS = -30,
    DEVELOPS = 22,
    KNIGHT_ON_THE_RIM = -25,
    EARLY_QUEEN = -10,
    CENTRE_PAWN = 25,
    LOOSENS_KING = -20,
    PASSED_PAWN = 30,
    ROOK_TO_OPEN_FILE = 20,
    RETREATS = -5,
    PER_RANK_GAINED = 4,
    PER_STEP_TO_CENTRE = 4,
};

static bool has_queens_or_many_pieces(const Position *position, Color color) {
    return pieces(position, color, QUEEN) ||
           count_squares(position->by_color[color] & ~position->by_type[PAWN]) > 4;
}

// What `owner` stands to lose at a glance: the most on any one square.
static Score danger_to(const Position *position, Color owner) {
    Score worst = 0;
    for (Bitboard rest = position->by_color[owner] & ~position->by_type[KING]; rest;) {
        const Square square = pop_square(&rest);
        const Bitboard all = attackers_of(position, square, occupied_squares(position));
        const Bitboard enemies = all & position->by_color[opponent(owner)];
        if (!enemies)
            continue;
        PieceType cheapest = PAWN;
        while (!(enemies & position->by_type[cheapest]))
            cheapest++;
        const Score value = piece_value(type_of(piece_on(position, square)));
        if (all == enemies)
            worst = max_int(worst, value);
        else if (cheapest != KING)
            worst = max_int(worst, value - piece_value(cheapest));
    }
    return worst;
}

static Score tactical_appeal(const Position *position, Move move) {
    if (!see_at_least(position, move, 0))
        return is_capture(position, move) ? 0 : OFFERS_MATERIAL;
    const Color us = position->side, them = opponent(us);
    Position after;
    position_play(position, move, &after);
    Score appeal = in_check(&after) ? CHECK : 0;
    if (is_capture(position, move))
        appeal += TRADE + WINNING_CAPTURE * see_at_least(position, move, 1) +
                  WINS_A_PIECE * see_at_least(position, move, piece_value(KNIGHT)) +
                  piece_value(captured_type(position, move)) / PRIZE_DIVISOR;
    else if (danger_to(&after, us) < danger_to(position, us))
        appeal += RESCUE;
    else if (danger_to(&after, us) > danger_to(position, us))
        appeal -= RESCUE;
    const Score threatened = danger_to(&after, them) - danger_to(position, them);
    return threatened > 0 ? appeal + THREAT + threatened / THREAT_DIVISOR : appeal;
}

static bool is_passed(const Position *position, Square square) {
    const Color us = position->side;
    for (Bitboard rest = pieces(position, opponent(us), PAWN); rest;) {
        const Square other = pop_square(&rest);
        if (file_distance(other, square) <= 1 &&
            relative_rank(us, rank_of(other)) > relative_rank(us, rank_of(square)))
            return false;
    }
    return true;
}

static Score pawn_appeal(const Position *position, Move move) {
    const Color us = position->side;
    const File file = file_of(move_from(move));
    if (is_promotion(move))
        return promoted_type(move) == QUEEN ? PROMOTION : UNDERPROMOTION;
    if (!has_queens_or_many_pieces(position, opponent(us)))
        return PASSED_PAWN * is_passed(position, move_to(move));
    if (file == FILE_D || file == FILE_E)
        return CENTRE_PAWN * (relative_rank(us, rank_of(move_from(move))) == RANK_2);
    const bool is_kings_wing = (file > FILE_E) == (file_of(king_square(position, us)) >= FILE_E);
    return LOOSENS_KING * (is_kings_wing && file != FILE_A && file != FILE_H);
}

static Score piece_appeal(const Position *position, Move move) {
    const Color us = position->side;
    const Square from = move_from(move), to = move_to(move);
    const bool is_at_home = relative_rank(us, rank_of(from)) == RANK_1;
    const Bitboard rights = position->castling_rooks & position->by_color[us];
    switch (type_of(piece_on(position, from))) {
    case KNIGHT:
        return DEVELOPS * is_at_home +
               KNIGHT_ON_THE_RIM * contains(FILE_A_SQUARES | FILE_H_SQUARES, to);
    case BISHOP:
        return DEVELOPS * is_at_home;
    case ROOK:
        return SPOILS_CASTLING * contains(rights, from) +
               ROOK_TO_OPEN_FILE * (rank_of(from) == rank_of(to) &&
                                    !(file_squares(file_of(to)) & pieces(position, us, PAWN)));
    case QUEEN:
        return rights ? EARLY_QUEEN : 0;
    default:
        return SPOILS_CASTLING * (rights != 0) +
               KING_WALKS * has_queens_or_many_pieces(position, opponent(us));
    }
}

Score appeal_of(const Position *position, Move move) {
    const Square from = move_from(move), to = move_to(move);
    if (move_kind(move) == CASTLING)
        return to > from ? CASTLES_SHORT : CASTLES_LONG;
    const int ranks_gained =
        relative_rank(position->side, rank_of(to)) - relative_rank(position->side, rank_of(from));
    const bool is_pawn = type_of(piece_on(position, from)) == PAWN;
    return tactical_appeal(position, move) +
           (is_pawn ? PAWN_MOVE + pawn_appeal(position, move) : piece_appeal(position, move)) +
           (ranks_gained < 0 ? RETREATS : PER_RANK_GAINED * min_int(ranks_gained, 2)) +
           PER_STEP_TO_CENTRE * (centre_distance(from) - centre_distance(to));
}

Score oddness_of(const int16_t *policy, const Position *position, Move move) {
    // The step is a factor of e in the move's chance. The limit lets a search still find any move.
    enum { ODDNESS_PER_STEP = 16, MOST_ODDNESS = 96 };
    if (!policy)
        return 0;
    Move moves[MAX_MOVES];
    Logit logits[MAX_MOVES];
    const int count = generate_moves(position, QUIET_MOVES, threatened_squares(position), moves);
    const Logit greatest = policy_logits(policy, position, moves, count, logits);
    for (int i = 0; i < count; i++)
        if (moves[i] == move)
            return min_int((greatest - logits[i]) / (POLICY_ONE / ODDNESS_PER_STEP), MOST_ODDNESS);
    return 0;
}

// A move that is listed twice is chosen twice as often.
static const struct {
    const char *line, *moves;
} CUSTOMS[] = {
    {"", "e4 e4 e4 e4 e4 e4 d4 d4 d4 c4 Nf3"},
    {"e4", "e5 e5 e5 e5 e5 c5 c5 e6 c6 d5 d6"},
    {"d4", "d5 d5 d5 d5 Nf6 Nf6 Nf6 e6"},
    {"c4", "e5 e5 Nf6 c5 e6"},
    {"Nf3", "d5 d5 Nf6 c5"},
    {"e4 e5", "Nf3 Nf3 Nf3 Nf3 Nf3 Bc4 Nc3 f4"},
    {"e4 c5", "Nf3 Nf3 Nf3 Nc3 c3"},
    {"e4 e6", "d4 d4 Nf3"},
    {"e4 c6", "d4 d4 Nf3"},
    {"d4 d5", "c4 c4 Nf3 Bf4"},
    {"d4 Nf6", "c4 c4 Nf3 Bf4"},
    {"e4 e5 Nf3", "Nc6 Nc6 Nc6 Nc6 d6 Nf6"},
    {"e4 c5 Nf3", "d6 Nc6 e6"},
    {"e4 e6 d4", "d5"},
    {"e4 c6 d4", "d5"},
    {"d4 d5 c4", "e6 e6 c6 dxc4"},
    {"d4 Nf6 c4", "e6 g6"},
    {"e4 e5 Nf3 Nc6", "Bc4 Bc4 Bb5 Bb5 d4 Nc3"},
};
enum { LAST_CUSTOMARY_MOVE = 3 };

static Move pick_move(const Position *position, Text rest, uint64_t seed) {
    Random random = {seed};
    Move picked = NO_MOVE;
    int count = 0;
    for (Text word; (word = text_take_word(&rest)).length > 0;)
        if (random_below(&random, ++count) == 0)
            move_parse(position, word, &picked);
    return picked;
}

Move customary_move(const Position *position, uint64_t seed) {
    const Position start = start_position();
    for (int i = 0; i < COUNT_OF(CUSTOMS) && position->move_number <= LAST_CUSTOMARY_MOVE; i++) {
        Game game;
        game_start(&game, &start);
        game_play_text(&game, text_of(CUSTOMS[i].line));
        if (game.position.key == position->key)
            return pick_move(position, text_of(CUSTOMS[i].moves), seed);
    }
    return NO_MOVE;
}
