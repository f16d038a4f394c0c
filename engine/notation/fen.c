#include "engine/notation/fen.h"

#include "engine/notation/setup.h"

#include <stdio.h>
#include <string.h>

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

// Like a word, but EPD may put a semicolon, and people a quote, straight after the last field.
static Text take_field(Text *rest) {
    Text field = text_take_word(rest);
    for (size_t i = 0; i < field.length; i++) {
        if (field.start[i] == ';' || is_quote(field.start[i])) {
            *rest = (Text){field.start + i, rest->length + field.length - i};
            field.length = i;
        }
    }
    return field;
}

static Status parse_board(Text field, Setup *setup) {
    if (field.length == 0)
        return failure("the board is missing");
    Rank rank = RANK_8;
    File file = FILE_A;
    for (size_t i = 0; i <= field.length; i++) {
        const char c = (char)(i < field.length ? field.start[i] : '/');
        if (c == '/') {
            if (file != FILE_COUNT)
                return failure("rank %d has %d squares", rank + 1, file);
            if (rank == RANK_1)
                return i + 1 >= field.length ? success()
                                             : failure("the board has more than 8 ranks");
            rank--;
            file = FILE_A;
        } else if (c >= '1' && c <= '9') {
            file += c - '0';
        } else if (piece_from_letter(c) == NO_PIECE) {
            return failure("'%c' on rank %d is not a piece", c, rank + 1);
        } else if (file++ < FILE_COUNT) {
            setup->board[make_square(file - 1, rank)] = (uint8_t)piece_from_letter(c);
        }
    }
    return failure("the board has %d ranks", RANK_8 - rank);
}

static Status parse_side(Text field, Setup *setup) {
    if (field.length > 0 && !text_is(field, "w") && !text_is(field, "b"))
        return failure("the side to move is '%.*s', not w or b", QUOTED(field));
    setup->side = text_is(field, "b") ? BLACK : WHITE;
    return success();
}

static Square find_on_back_rank(const Setup *setup, Piece piece, File start, Direction direction) {
    for (File file = start; file >= FILE_A && file <= FILE_H; file += direction) {
        const Square square = make_square(file, relative_rank(color_of(piece), RANK_1));
        if (setup->board[square] == piece)
            return square;
    }
    return NO_SQUARE;
}

// The rook that a castling letter, in lower case, stands for. NO_SQUARE if there is none.
static Square find_castling_rook(const Setup *setup, Square king, char letter) {
    const Piece rook = make_piece(color_of(setup->board[king]), ROOK);
    if (letter != 'k' && letter != 'q') {
        const Square square = make_square(letter - 'a', rank_of(king));
        return setup->board[square] == rook ? square : NO_SQUARE;
    }
    const Square outermost = letter == 'k' ? find_on_back_rank(setup, rook, FILE_H, WEST)
                                           : find_on_back_rank(setup, rook, FILE_A, EAST);
    return (outermost > king) == (letter == 'k') ? outermost : NO_SQUARE;
}

static bool is_ordinary_castling(Square king, Square rook) {
    return file_of(king) == FILE_E && (file_of(rook) == FILE_A || file_of(rook) == FILE_H);
}

// Grants the right, or returns why not.
static const char *grant_castling(Setup *setup, char letter, Variant variant) {
    const Color color = letter == to_lower(letter) ? BLACK : WHITE;
    const Square king = find_on_back_rank(setup, make_piece(color, KING), FILE_A, EAST);
    const Square rook =
        king == NO_SQUARE ? NO_SQUARE : find_castling_rook(setup, king, to_lower(letter));
    if (rook == NO_SQUARE)
        return "its king or rook is missing";
    if (variant == ORDINARY_CHESS && !is_ordinary_castling(king, rook))
        return "it needs UCI_Chess960";
    const Bitboard west = square_bit(king) - 1;
    const Bitboard wing = rank_squares(rank_of(king)) & (rook < king ? west : ~west);
    if (setup->castling_rooks & wing & ~square_bit(rook))
        return "another rook castles on that side";
    setup->castling_rooks |= square_bit(rook);
    return NULL;
}

static void warn_of_dropped(ParsedFen *parsed, const char *what, Text which, const char *reason) {
    string_append(parsed->warning, sizeof parsed->warning, "%sdropped %s %.*s: %s",
                  parsed->warning[0] ? "; " : "", what, QUOTED(which), reason);
}

static Status parse_castling(Text field, Variant variant, Setup *setup, ParsedFen *parsed) {
    parsed->is_shredder = field.length > 0 && strchr("abcdefgh", to_lower(field.start[0]));
    for (size_t i = 0; i < field.length; i++) {
        const char letter = field.start[i];
        if (letter == '-')
            continue;
        if (!strchr("kqabcdefgh", to_lower(letter)))
            return failure("the castling rights are '%.*s', not letters such as KQkq",
                           QUOTED(field));
        const char *refusal = grant_castling(setup, letter, variant);
        if (refusal)
            warn_of_dropped(parsed, "castling right", (Text){field.start + i, 1}, refusal);
    }
    return success();
}

static Status parse_en_passant(Text field, Setup *setup, ParsedFen *parsed) {
    parsed->passed = NO_SQUARE;
    if (field.length == 0 || text_is(field, "-"))
        return success();
    if (field.length == 2)
        setup->en_passant = square_from_name(to_lower(field.start[0]), field.start[1]);
    if (setup->en_passant == NO_SQUARE)
        return failure("the en-passant square is '%.*s', not a square or -", QUOTED(field));
    if (setup_en_passant_is_possible(setup))
        parsed->passed = setup->en_passant;
    else
        warn_of_dropped(parsed, "en-passant square", field, "no pawn has just passed it");
    return success();
}

// Takes the next field only if it is a number: in EPD, operations stand here instead.
static bool take_counter(Text *rest, int64_t *counter) {
    Text after = *rest;
    if (!text_to_integer(take_field(&after), counter))
        return false;
    *rest = after;
    return true;
}

Status fen_parse(Text text, Variant variant, ParsedFen *parsed) {
    Text rest = text_trim(text);
    const bool quoted = rest.length > 0 && is_quote(rest.start[0]);
    rest = text_skip(rest, quoted);
    parsed->warning[0] = '\0';

    Setup setup = setup_empty();
    Status status = parse_board(take_field(&rest), &setup);
    if (status.ok)
        status = parse_side(take_field(&rest), &setup);
    if (status.ok)
        status = parse_castling(take_field(&rest), variant, &setup, parsed);
    if (status.ok)
        status = parse_en_passant(take_field(&rest), &setup, parsed);
    if (status.ok && take_counter(&rest, &setup.halfmove_clock))
        take_counter(&rest, &setup.move_number);
    if (status.ok)
        status = position_from_setup(&setup, &parsed->position);
    if (!status.ok)
        return failure("bad FEN: %s", status.cause);

    rest = text_trim(rest);
    parsed->tail = text_trim(text_skip(rest, quoted && rest.length > 0 && is_quote(rest.start[0])));
    return status;
}

static char *write_board(const Position *position, char *out) {
    for (Rank rank = RANK_8; rank >= RANK_1; rank--) {
        for (File file = FILE_A; file < FILE_COUNT; file++) {
            const Piece piece = piece_on(position, make_square(file, rank));
            if (piece != NO_PIECE)
                *out++ = piece_letter(piece);
            else if (file > FILE_A && is_digit(out[-1]))
                out[-1]++;
            else
                *out++ = '1';
        }
        *out++ = rank > RANK_1 ? '/' : ' ';
    }
    return out;
}

static char castling_letter(const Position *position, Color color, Square rook, Variant variant) {
    const bool kingside = rook > king_square(position, color);
    const Bitboard west = square_bit(rook) - 1;
    const Bitboard further_out = rank_squares(rank_of(rook)) & (kingside ? ~west << 1 : west);
    char letter = kingside ? 'k' : 'q';
    if (variant == CHESS960 || (further_out & pieces(position, color, ROOK)))
        letter = square_name(rook).text[0];
    return (char)(color == WHITE ? to_upper(letter) : letter);
}

static char *write_castling(const Position *position, Variant variant, char *out) {
    if (!position->castling_rooks)
        *out++ = '-';
    for (Color color = WHITE; color < COLOR_COUNT; color++) {
        for (File file = FILE_H; file >= FILE_A; file--) {
            const Square rook = make_square(file, relative_rank(color, RANK_1));
            if (contains(position->castling_rooks, rook))
                *out++ = castling_letter(position, color, rook, variant);
        }
    }
    return out;
}

FenText fen_write(const Position *position, Variant variant) {
    FenText fen;
    char *out = write_board(position, fen.text);
    *out++ = position->side == WHITE ? 'w' : 'b';
    *out++ = ' ';
    out = write_castling(position, variant, out);
    const SquareName en_passant =
        position->en_passant == NO_SQUARE ? (SquareName){"-"} : square_name(position->en_passant);
    snprintf(out, sizeof fen.text - (size_t)(out - fen.text), " %s %d %d", en_passant.text,
             position->halfmove_clock, (int)position->move_number);
    return fen;
}

Variant variant_of(const Position *position) {
    for (Bitboard rooks = position->castling_rooks; rooks;) {
        const Square rook = pop_square(&rooks);
        if (!is_ordinary_castling(king_square(position, color_of(piece_on(position, rook))), rook))
            return CHESS960;
    }
    return ORDINARY_CHESS;
}
