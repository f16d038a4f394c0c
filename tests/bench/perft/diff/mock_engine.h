// The mock generator as a program, which speaks one of many dialects:
//     PROGRAM DIALECT FAULT white|black [DEPTH FEN [MOVES]]
#pragma once

#include "bench/perft/line.h"
#include "engine/os/clock.h"
#include "tests/bench/perft/diff/mock_generator.h"

#include <signal.h>
#include <stdio.h>

enum {
    LACKS_UCI = 1 << 0,
    LACKS_ISREADY = 1 << 1,
    LACKS_MOVES = 1 << 2,     // after a FEN
    SEARCHES_ON_GO = 1 << 3,  // unless it is the command
    HAS_DECOY_PERFT = 1 << 4, // which counts the start position
    NEVER_FLUSHES = 1 << 5,
    DEEPENS = 1 << 6, // it answers for every depth up to the one asked
    DIES_OF_UNKNOWN_WORDS = 1 << 7,
    TAKES_ARGUMENTS = 1 << 8,
    HAS_CHESS960_OPTION = 1 << 9,
    FLUSHES_ON_ISREADY = 1 << 10,
};

// In what is printed, M is the move (S with a dash, in capitals; Q its squares alone, P its new
// piece), I its number, N its count, T the total (G in groups, parted by the `mark`), D the depth,
// F the FEN and X a number that keeps changing, each after a $.
typedef struct {
    const char *name;
    const char *command; // with # for the depth
    const char *setter;  // what a FEN follows; NULL if it follows the depth
    const char *per_move, *total;
    int habits;
    const char *heading, *mark;
} MockDialect;

#define UCI_SETTER "position fen "

static const MockDialect MOCK_DIALECTS[] = {
    {"stockfish", "go perft #", UCI_SETTER, "$M: $N\n", "\nNodes searched: $T\n\n",
     HAS_CHESS960_OPTION},
    {"ethereal", "perft #", UCI_SETTER, "", "$T\n", SEARCHES_ON_GO},
    {"stash", "go perft #", UCI_SETTER, "", "info nodes $T nps $X time $X\n", FLUSHES_ON_ISREADY},
    {"quanticade", "go perft #", UCI_SETTER, "     move: $M  nodes: $N\n",
     "\n    Depth: $D\n    Nodes: $T\n     Time: $X\n\n", 0, "\n    Performance test\n\n"},
    {"reckless", "perft #", UCI_SETTER, "$I   $M   $N   0.00$Xs   $X kN/s\n",
     "-----\nTotal $T   0.0$Xs   $X kN/s\n-----\n", SEARCHES_ON_GO,
     "-----\nMove Nodes Elapsed NPS\n-----\n"},
    {"viridithas", "go perft divide #", UCI_SETTER, "$M: $N\n", "info depth $D nodes $T time $X\n"},
    {"akimbo", "perft #", UCI_SETTER, "", "perft $D time $X nodes $T ($X.2 Mnps)\n",
     SEARCHES_ON_GO},
    {"stormphrax", "splitperft #", UCI_SETTER, "$M\t$N\n", "\ntotal $T\n$X nps\n"},
    {"demolito", "perft # div", UCI_SETTER, "$M\t$N\n", "$T\n", SEARCHES_ON_GO},
    {"berserk", "go perft #", UCI_SETTER, "$M: $N\n", "\nNodes: $T\nTime: $Xms\nNPS: $X\n",
     HAS_DECOY_PERFT, "Running performance test to depth $D\n"},
    {"weiss", "perft #", NULL, "", "Perft complete:\nTime : $Xms\nNPS  : $X\nNodes: $T\n",
     SEARCHES_ON_GO, "Perft starting:\nDepth : $D\nFEN   : $F\n"},
    {"divide", "divide #", UCI_SETTER, "$M $N\n", "Moves: $I\nNodes: $T\n", LACKS_ISREADY},
    {"windows", "go perft #", UCI_SETTER, "$M - $N\r\n", "Total=$T\r\n"},
    {"tutorial", "perft #", UCI_SETTER, "move $I : $S : $N\n",
     "Test complete : $G leaves visited in $Xms\n", LACKS_UCI | LACKS_ISREADY | LACKS_MOVES,
     .mark = ","},
    {"xboard", "divide #", "setboard ", "$N  $M\n", "$T nodes, $X.25 seconds\n> ",
     LACKS_UCI | LACKS_ISREADY},
    {"colourful", "perft #", UCI_SETTER, "\033[1;32m$M\033[0m -> $N\n", "\033[1m$T\033[0m\n"},
    {"deepening", "perft #", UCI_SETTER, "", "perft($D) = $T ($X ms)\n", DEEPENS},
    {"json", "go perft #", UCI_SETTER, "{\"move\": \"$M\", \"nodes\": $N}\n",
     "{\"ms\": $X, \"nodes\": $T}\n"},
    {"french", "go perft #", UCI_SETTER, "$M : $N\n", "Total : $G\n", .mark = "\342\200\257"},
    {"spaced", "go perft #", UCI_SETTER, "", "$G nodes\n", .mark = " "},
    {"letter-apart", "go perft #", UCI_SETTER, "$Q $P : $N\n", "$T\n"},
    {"dictionary", "go perft #", UCI_SETTER, "'$M': $N, ", "}\n", 0, "{"},
    {"one-line", "go perft #", UCI_SETTER, "$M=$N ", "\n$T\n"},
    {"currmove", "go perft #", UCI_SETTER, "info currmove $M nodes $N\n", "info nodes $T\n"},
    {"no-total", "go perft #", UCI_SETTER, "$M: $N\n", ""},
    {"buffered", "go perft #", UCI_SETTER, "$M: $N\n", "$T\n", NEVER_FLUSHES},
    {"brittle", "perft #", UCI_SETTER, "$M: $N\n", "$T\n",
     LACKS_UCI | LACKS_ISREADY | DIES_OF_UNKNOWN_WORDS},
    {"perftree", "#", NULL, "$M $N\n", "\n$T\n", TAKES_ARGUMENTS},
    // Nobody could guess this one.
    {"odd", "walk #", "load ", "$M=$N\n", "sum $T\n", LACKS_UCI | LACKS_ISREADY}};

typedef struct {
    const MockDialect *dialect;
    MockBoard board;
    FenText fen;
    MockMove move;
    int depth, index;
    long long count, total;
    unsigned noise;
} MockEngine;

static inline MoveText mock_move_text(MockMove move) {
    const SquareName from = square_name(move.from), to = square_name(move.to);
    return (MoveText){
        {from.text[0], from.text[1], to.text[0], to.text[1], "\0nbrq"[move.promotion]}};
}

static inline void mock_print_field(MockEngine *engine, char field) {
    const MoveText move = mock_move_text(engine->move);
    engine->noise = (engine->noise * 75 + 74) % 65537;
    if (field == 'M' || field == 'F')
        fputs(field == 'M' ? move.text : engine->fen.text, stdout);
    else if (field == 'S')
        printf("%c%c-%c%s", to_upper(move.text[0]), move.text[1], to_upper(move.text[2]),
               move.text + 3);
    else if (field == 'Q')
        printf("%.4s", move.text);
    else if (field == 'P')
        fputs(has_fault(engine->board.side, "prints-no-new-piece") ? "" : move.text + 4, stdout);
    else if (field == 'G' && engine->total >= 1000)
        printf("%lld%s%03lld", engine->total / 1000, engine->dialect->mark, engine->total % 1000);
    else if (field == 'I' || field == 'D')
        printf("%d", field == 'I' ? engine->index : engine->depth);
    else
        printf("%lld", field == 'X' ? engine->noise : field == 'N' ? engine->count : engine->total);
}

static inline void mock_print(MockEngine *engine, const char *format) {
    for (; format && *format; format++) {
        if (*format == '$')
            mock_print_field(engine, *++format);
        else
            putchar(*format);
    }
}

// Only where White can castle, so that the dialect is found first.
static inline void mock_misbehave(const MockBoard *board) {
    const Color side = board->rights ? WHITE : BLACK;
    while (has_fault(side, "hangs"))
        clock_sleep(1000);
    while (has_fault(side, "babbles") && puts("la la la") != EOF) {
    }
    while (has_fault(side, "repeats") && puts("e2e4: 1") != EOF) {
    }
    if (has_fault(side, "exits"))
        exit(3);
    if (has_fault(side, "dies"))
        raise(SIGTERM);
}

static inline void mock_divide(MockEngine *engine, int depth) {
    MockMoves list;
    mock_misbehave(&engine->board);
    mock_list_moves(&engine->board, &list);
    engine->depth = depth;
    engine->total = has_fault(engine->board.side, "wrong-total");
    mock_print(engine, engine->dialect->heading);
    for (engine->index = 0; engine->index < list.count;) {
        engine->move = list.moves[engine->index++];
        const MockBoard next = mock_play(&engine->board, engine->move);
        engine->total += engine->count = mock_perft(&next, depth - 1);
        mock_print(engine, engine->dialect->per_move);
    }
    mock_print(engine, engine->dialect->total);
}

static inline void mock_set_up(MockEngine *engine, const char *text) {
    PerftLine line;
    ParsedFen parsed;
    if (!line_start(&line, text_of(text), &parsed).ok || !line_play_text(&line, parsed.tail).ok)
        exit(4);
    MockBoard *board = &engine->board;
    const Position *start = &line.start.position;
    const Bitboard kept = has_fault(start->side, "rights-are-left-over") ? board->rights : 0;
    *board = (MockBoard){{0}, start->side, start->castling_rooks | kept, line.start.passed};
    for (Square square = 0; square < SQUARE_COUNT; square++)
        board->pieces[square] = (uint8_t)piece_on(start, square);
    engine->fen = stage_fen(&line.start, ORDINARY_CHESS);
    const bool drops_moves = engine->dialect->habits & LACKS_MOVES ||
                             (text[0] == 's' && has_fault(WHITE, "drops-moves-after-startpos"));
    const int most_plies = drops_moves                           ? 0
                           : has_fault(WHITE, "reads-100-plies") ? 100
                                                                 : line.length;
    for (int i = 0; i < line.length && i < most_plies; i++) {
        const Move move = line.moves[i];
        const Square from = move_from(move), to = move_to(move);
        *board = mock_play(
            board,
            (MockMove){from, move_kind(move) == CASTLING ? castled_king_square(from, to) : to,
                       is_promotion(move) ? promoted_type(move) : PAWN});
    }
}

static inline bool starts_with(const char *line, const char *start) {
    return start && strncmp(line, start, strlen(start)) == 0;
}

static inline bool mock_answer_perft(MockEngine *engine, const char *line) {
    const MockDialect *dialect = engine->dialect;
    const size_t before = strcspn(dialect->command, "#");
    if (strncmp(line, dialect->command, before) != 0 || !is_digit(line[before]))
        return false;
    char *rest;
    const int depth = (int)strtol(line + before, &rest, 10);
    if (!starts_with(rest, dialect->command + before + 1))
        return false;
    if (!dialect->setter)
        mock_set_up(engine, strchr(rest, '/') ? rest : "startpos");
    for (int each = dialect->habits & DEEPENS ? 1 : depth; each <= depth; each++)
        mock_divide(engine, each);
    return true;
}

static inline void mock_obey(MockEngine *engine, const char *line) {
    const int habits = engine->dialect->habits;
    if (mock_answer_perft(engine, line))
        return;
    if (starts_with(line, engine->dialect->setter)) {
        mock_set_up(engine, line + strlen(engine->dialect->setter));
    } else if (starts_with(line, "position startpos") && !has_fault(WHITE, "lacks-startpos")) {
        mock_set_up(engine, line + strlen("position "));
    } else if (starts_with(line, "uci") && !(habits & LACKS_UCI)) {
        puts("id name Mock 1.0\noption name Hash type spin default 16 min 1 max 400");
        puts(habits & HAS_CHESS960_OPTION ? "option name UCI_Chess960 type check\nuciok" : "uciok");
    } else if (starts_with(line, "isready") && !(habits & LACKS_ISREADY)) {
        puts("readyok");
    } else if (starts_with(line, "perft") && habits & HAS_DECOY_PERFT) {
        mock_set_up(engine, "startpos");
        mock_divide(engine, (int)strtol(line + strlen("perft"), NULL, 10));
    } else if (starts_with(line, "go") && habits & SEARCHES_ON_GO) {
        while (puts("info depth 2 score cp 12 nodes 64 pv f2e3") != EOF && !fflush(stdout))
            clock_sleep(10);
    } else if (habits & DIES_OF_UNKNOWN_WORDS) {
        exit(1);
    }
}

static inline int run_mock_engine(int argc, char **argv) {
    MockEngine engine = {MOCK_DIALECTS};
    while (strcmp(engine.dialect->name, argv[1]) != 0)
        engine.dialect++;
    planted_fault = argv[2];
    faulty_side = strcmp(argv[3], "white") == 0 ? WHITE : BLACK;
    mock_set_up(&engine, "startpos");
    engine.board.rights = has_fault(faulty_side, "rights-are-left-over") ? 0 : engine.board.rights;
    char line[sizeof(LineText)] = "";
    for (int i = 4; i < argc; i++)
        string_append(line, sizeof line, "%s ", argv[i]);
    if (engine.dialect->habits & TAKES_ARGUMENTS)
        return !mock_answer_perft(&engine, line);
    while (fgets(line, sizeof line, stdin) && !starts_with(line, "quit")) {
        mock_obey(&engine, line);
        const int habits = engine.dialect->habits;
        if (habits & FLUSHES_ON_ISREADY ? starts_with(line, "isready") : !(habits & NEVER_FLUSHES))
            fflush(stdout);
    }
    return 0;
}
