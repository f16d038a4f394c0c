#include "bench/perft/diff/answer.h"

#include "bench/perft/diff/explain.h"

#include <string.h>

void answer_clear(Answer *answer) {
    answer->count = answer->slots_seen = 0;
    answer->total = count_of(0);
}

bool lacks_promotion(const PerftLine *line, MoveText move) {
    const Square from = square_from_name(move.text[0], move.text[1]);
    return strlen(move.text) == 4 && (move.text[3] == '1' || move.text[3] == '8') &&
           from != NO_SQUARE && contains(line->end.position.by_type[PAWN], from);
}

static bool is_written_as(const Position *position, Move move, const char *san) {
    if (move_kind(move) == CASTLING)
        return strcmp(san, move_to(move) > move_from(move) ? "O-O" : "O-O-O") == 0;
    const PieceType type = type_of(piece_on(position, move_from(move)));
    const int initial =
        type == PAWN ? square_name(move_from(move)).text[0] : piece_letter(make_piece(WHITE, type));
    return san[0] == initial && strstr(san, square_name(move_to(move)).text);
}

// Coordinates stay as they were written, so that a wrong way to write a move shows too.
static MoveText in_coordinates(const PerftLine *line, MoveText written) {
    if (square_from_name(written.text[0], written.text[1]) != NO_SQUARE &&
        is_digit(written.text[3]))
        return written;
    Move move;
    if (move_parse(&line->end.position, text_of(written.text), &move).ok)
        return move_to_uci(move, line->variant);
    MoveList tempting;
    list_tempting_moves(&line->end, &tempting);
    for (int i = 0; i < tempting.count; i++)
        if (is_written_as(&line->end.position, tempting.moves[i], written.text))
            return move_to_uci(tempting.moves[i], line->variant);
    return written;
}

// "b7a8 q" and "b7a8 (Queen)". After any other move, such a letter may be a label.
static MoveText with_promotion(const PerftLine *line, const OutputLine *parsed) {
    MoveText move = parsed->move;
    Text rest = parsed->after_move;
    while (rest.length > 0 && strchr(" \t=(", rest.start[0]))
        rest = text_skip(rest, 1);
    Text word = {rest.start, 0};
    while (word.length < rest.length && to_lower(rest.start[word.length]) >= 'a' &&
           to_lower(rest.start[word.length]) <= 'z')
        word.length++;
    static const char *const NAMES[][2] = {
        {"n", "knight"}, {"b", "bishop"}, {"r", "rook"}, {"q", "queen"}};
    for (int i = 0; i < COUNT_OF(NAMES) && strlen(parsed->move.text) == 4; i++)
        if (text_is(word, NAMES[i][0]) || text_is(word, NAMES[i][1]))
            move.text[4] = NAMES[i][0][0];
    return lacks_promotion(line, parsed->move) ? move : parsed->move;
}

static AnswerState add_move(Answer *answer, const Layout *layout, const PerftLine *line,
                            const OutputLine *parsed) {
    const int index = parsed->before_move + layout->column;
    if (!layout->lists_moves || index < 0 || index >= parsed->count)
        return ANSWER_GOES_ON;
    if (answer->count == MAX_MOVES)
        return ANSWER_OVERFLOWS;
    answer->moves[answer->count] = in_coordinates(line, with_promotion(line, parsed));
    answer->counts[answer->count++] = parsed->figures[index].value;
    if (!layout->has_total)
        answer->total = count_add(answer->total, parsed->figures[index].value);
    return ANSWER_GOES_ON;
}

static AnswerState add_moves(Answer *answer, const Layout *layout, const PerftLine *line,
                             OutputLine parsed) {
    AnswerState state = add_move(answer, layout, line, &parsed);
    while (layout->shares_lines && state == ANSWER_GOES_ON &&
           (parsed = output_line_of(parsed.after_move, layout->style)).move.text[0])
        state = add_move(answer, layout, line, &parsed);
    return state;
}

AnswerState answer_add(Answer *answer, const Layout *layout, const PerftLine *line, int depth,
                       Text text) {
    const OutputLine parsed = output_line_of(text, layout->style);
    if (parsed.move.text[0])
        return add_moves(answer, layout, line, parsed);
    if (!layout->has_total)
        return ANSWER_GOES_ON;
    const int earlier = layout->earlier + layout->earlier_per_ply * depth;
    for (int i = 0; i < parsed.count; i++) {
        if (parsed.figures[i].slot != layout->total)
            continue;
        // The moves so far were those of a lesser depth.
        if (answer->slots_seen < earlier && layout->earlier_per_ply > 0)
            answer->count = 0;
        if (answer->slots_seen++ == earlier)
            answer->total = parsed.figures[i].value;
    }
    return answer->slots_seen > earlier + layout->later ? ANSWER_IS_WHOLE : ANSWER_GOES_ON;
}

int answer_find(const Answer *answer, MoveText move) {
    for (int i = 0; i < answer->count; i++)
        if (strcmp(answer->moves[i].text, move.text) == 0)
            return i;
    return NOT_LISTED;
}
