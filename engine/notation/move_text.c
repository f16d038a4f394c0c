#include "engine/notation/move_text.h"

#include "engine/movegen.h"
#include "engine/play.h"

#include <string.h>

MoveText move_to_uci(Move move, Variant variant) {
    if (move == NO_MOVE)
        return (MoveText){"0000"};
    const bool by_king_square = move_kind(move) == CASTLING && variant == ORDINARY_CHESS;
    const SquareName from = square_name(move_from(move));
    const SquareName to = square_name(
        by_king_square ? castled_king_square(move_from(move), move_to(move)) : move_to(move));
    MoveText uci = {{from.text[0], from.text[1], to.text[0], to.text[1]}};
    if (is_promotion(move))
        uci.text[4] = piece_letter(make_piece(BLACK, promoted_type(move)));
    return uci;
}

// As little of the origin as tells the piece from others of its kind that can go there.
static char *write_origin(const Position *position, Move move, char *out) {
    const Square from = move_from(move);
    MoveList legal;
    list_legal_moves(position, &legal);
    Bitboard rivals = 0;
    for (int i = 0; i < legal.count; i++) {
        const Square other = move_from(legal.moves[i]);
        if (other != from && move_to(legal.moves[i]) == move_to(move) &&
            piece_on(position, other) == piece_on(position, from))
            rivals |= square_bit(other);
    }
    const bool file_is_shared = rivals & file_squares(file_of(from));
    if (rivals && (!file_is_shared || (rivals & rank_squares(rank_of(from)))))
        *out++ = square_name(from).text[0];
    if (file_is_shared)
        *out++ = square_name(from).text[1];
    return out;
}

static char *write_piece_move(const Position *position, Move move, char *out) {
    const PieceType type = type_of(piece_on(position, move_from(move)));
    if (type != PAWN) {
        *out++ = piece_letter(make_piece(WHITE, type));
        out = write_origin(position, move, out);
    } else if (is_capture(position, move)) {
        *out++ = square_name(move_from(move)).text[0];
    }
    if (is_capture(position, move))
        *out++ = 'x';
    *out++ = square_name(move_to(move)).text[0];
    *out++ = square_name(move_to(move)).text[1];
    if (is_promotion(move)) {
        *out++ = '=';
        *out++ = piece_letter(make_piece(WHITE, promoted_type(move)));
    }
    return out;
}

MoveText move_to_san(const Position *position, Move move) {
    MoveText san = {""};
    if (move_kind(move) == CASTLING)
        san = move_to(move) > move_from(move) ? (MoveText){"O-O"} : (MoveText){"O-O-O"};
    else
        write_piece_move(position, move, san.text);
    Position after;
    position_play(position, move, &after);
    if (in_check(&after))
        san.text[strlen(san.text)] = count_legal_moves(&after) > 0 ? '+' : '#';
    return san;
}

// What the text says about the move. Both notations leave different things unsaid.
typedef struct {
    Direction castling; // EAST or WEST for O-O and O-O-O, otherwise 0
    PieceType mover;    // NO_PIECE_TYPE for any
    Bitboard origins;
    Square to;
    PieceType promotion; // NO_PIECE_TYPE for none
} Description;

// Keeps the characters that tell moves apart. Returns their number, or 0 if there are too many.
static int strip_decoration(Text text, MoveText *bare) {
    int length = 0;
    *bare = (MoveText){""};
    for (size_t i = 0; i < text.length; i++) {
        if (strchr("x:-=+#!?", text.start[i]))
            continue;
        if (length == (int)sizeof bare->text - 1)
            return 0;
        bare->text[length++] = text.start[i];
    }
    return length;
}

static bool describe(Text text, Description *description) {
    MoveText bare;
    int length = strip_decoration(text, &bare);
    const char *next = bare.text;
    *description =
        (Description){.mover = NO_PIECE_TYPE, .origins = ALL_SQUARES, .promotion = NO_PIECE_TYPE};
    if ((length == 2 || length == 3) && strspn(next, "Oo0") == (size_t)length) {
        description->castling = length == 2 ? EAST : WEST;
        return true;
    }
    if (length > 2 && strchr("nbrq", to_lower(next[length - 1])))
        description->promotion = type_of(piece_from_letter(next[--length]));
    if (length < 2)
        return false;
    const char *destination = next + length - 2;
    description->to = square_from_name(destination[0], destination[1]);

    if (next < destination && strchr("PNBRQK", *next))
        description->mover = type_of(piece_from_letter(*next++));
    if (next < destination && *next >= 'a' && *next <= 'h')
        description->origins &= file_squares(*next++ - 'a');
    if (next < destination && *next >= '1' && *next <= '8')
        description->origins &= rank_squares(*next++ - '1');
    if (description->mover == NO_PIECE_TYPE && has_several(description->origins))
        description->mover = PAWN;
    if (description->to == NO_SQUARE || next != destination)
        return false;
    // A pawn's capture always names its file, so "d5" is never "exd5".
    if (description->mover == PAWN && description->origins == ALL_SQUARES)
        description->origins = file_squares(file_of(description->to));
    return true;
}

bool has_shape_of_move(Text text) {
    Description description;
    return describe(text, &description);
}

static bool castling_fits(const Description *description, Square king, Square rook) {
    if (description->castling)
        return (description->castling == EAST) == (rook > king);
    // Only a king that travels two squares or more can be named by where it lands: a single step
    // is the name of another move.
    const Square king_to = castled_king_square(king, rook);
    return description->origins == square_bit(king) && description->promotion == NO_PIECE_TYPE &&
           (description->mover == NO_PIECE_TYPE || description->mover == KING) &&
           (description->to == rook ||
            (description->to == king_to && squares_between(king, king_to)));
}

static bool fits(const Description *description, const Position *position, Move move) {
    const Square from = move_from(move);
    if (move_kind(move) == CASTLING)
        return castling_fits(description, from, move_to(move));
    return !description->castling && description->to == move_to(move) &&
           contains(description->origins, from) &&
           (description->mover == NO_PIECE_TYPE ||
            description->mover == type_of(piece_on(position, from))) &&
           description->promotion == (is_promotion(move) ? promoted_type(move) : NO_PIECE_TYPE);
}

Status move_parse(const Position *position, Text text, Move *move) {
    Description description;
    if (!describe(text, &description))
        return failure("'%.*s' is not a move", QUOTED(text));
    MoveList legal;
    list_legal_moves(position, &legal);
    Move found = NO_MOVE;
    for (int i = 0; i < legal.count; i++) {
        if (!fits(&description, position, legal.moves[i]))
            continue;
        if (found != NO_MOVE)
            return failure("move %.*s is ambiguous", QUOTED(text));
        found = legal.moves[i];
    }
    if (found == NO_MOVE)
        return failure("illegal move %.*s", QUOTED(text));
    *move = found;
    return success();
}

// Removes "12." or "12...", or dots alone.
static Text without_move_number(Text word) {
    size_t digits = 0;
    while (digits < word.length && is_digit(word.start[digits]))
        digits++;
    size_t end = digits;
    while (end < word.length && word.start[end] == '.')
        end++;
    return end > digits ? text_skip(word, end) : word;
}

static bool is_result(Text word) {
    return text_is_among(word, "1-0|0-1|1/2-1/2|*");
}

Status game_play_text(Game *game, Text moves) {
    int ply = 1;
    for (Text word; (word = text_take_word(&moves)).length > 0;) {
        word = without_move_number(word);
        if (word.length == 0 || (is_result(word) && text_trim(moves).length == 0))
            continue;
        Move move = NO_MOVE;
        const Status status = move_parse(&game->position, word, &move);
        if (!status.ok)
            return failure("%s (ply %d of the list, in %s)", status.cause, ply,
                           fen_write(&game->position, ORDINARY_CHESS).text);
        game_play(game, move);
        ply++;
    }
    return success();
}
