// Holds the rules to the Syzygy tables in TURA_SYZYGY, before any search.
// An ending of five pieces is left out if its table is missing.
#include "eval/endings/endings.h"
#include "search/syzygy/probe.h"
#include "tests/search/syzygy/made_tables.h"
#include "tests/support/endings.h"

#include <string.h>

// Halfway between the scores of a draw and of the least win.
enum { POSITIONS = 20000, DRAW_LIMIT = 250 };

// Checks, captures that gain and promotions are the search's business.
static bool is_quiet(const Position *position) {
    const Bitboard occupied = occupied_squares(position), kings = position->by_type[KING];
    for (Bitboard rest = occupied & ~kings; rest;) {
        const Square square = pop_square(&rest);
        const Piece piece = piece_on(position, square);
        const Bitboard attackers = attackers_of(position, square, occupied);
        const Bitboard enemies = attackers & ~position->by_color[color_of(piece)];
        if (enemies && (enemies == attackers || (type_of(piece) != PAWN && (enemies & ~kings))))
            return false;
    }
    return !in_check(position) && !(pieces(position, position->side, PAWN) &
                                    rank_squares(relative_rank(position->side, RANK_7)));
}

static bool is_wrong(Verdict verdict, Wdl wdl) {
    const bool is_borne_out = wdl == (verdict.score > 0 ? WDL_WIN : WDL_LOSS);
    if (verdict.kind == CAPPED)
        return is_borne_out;
    return abs(verdict.score) > DRAW_LIMIT ? !is_borne_out : abs(wdl) == WDL_WIN;
}

typedef struct {
    const char *material, *rule;
    int most_wrong; // in a thousand
} Audit;

static void run_audit(Tablebases *tablebases, Audit audit) {
    Random random = {1};
    int judged = 0, wrong = 0;
    for (int i = 0; i < POSITIONS; i++) {
        const Position position = scattered(&random, audit.material);
        const char *name = ending_rule_name(&position);
        if (!name || strcmp(name, audit.rule) != 0 || !is_quiet(&position))
            continue;
        const Wdl wdl = probe_wdl(tablebases, &position);
        if (wdl == WDL_UNKNOWN && strlen(audit.material) > 4)
            return;
        assert_int_not_equal(wdl, WDL_UNKNOWN);
        judged++;
        wrong += is_wrong(ending_verdict(&position), wdl);
    }
    print_message("%s, %s: %d wrong of %d\n", audit.material, audit.rule, wrong, judged);
    assert_true(judged > 0 && 1000 * wrong <= audit.most_wrong * judged);
}

// What is left over is mostly a fork, a skewer or a trapped piece, which the search finds.
static void rules_seldom_contradict_the_tables(void **state) {
    (void)state;
    static const char SMALL_LEAD[] = "no pawns and too small a lead";
    static const Audit AUDITS[] = {
        {"KRk", "bare king", 0},
        {"KBBk", "bare king", 2},
        {"KBNk", "bare king", 10},
        {"KPk", "king and pawn against king", 0},
        {"KPPk", "rook's pawns", 0},
        {"KBPk", "rook's pawns", 0},
        {"KPkp", "rook's pawns", 1},
        {"KNNk", "no mating material", 1},
        {"KNkp", "no mating material", 1},
        {"KQkn", "queen against knight", 20},
        {"KRkb", SMALL_LEAD, 80},
        {"KQkq", SMALL_LEAD, 80},
        {"KQQk", "stalemate", 0},
        {"KQkp", "queen against pawn", 5},
        {"KQkr", "queen against rook", 5},
        {"KRkp", "rook against pawn", 20},
        {"KRkn", "rook against knight", 45},
        {"KRPkr", "rook and pawn against rook", 80},
        {"KRNkr", "rook and knight against rook", 30},
        {"KRBkr", "rook and bishop against rook", 40},
        {"KQkrp", "queen against rook and pawn", 80},
    };
    Faults faults = {0};
    Tablebases *tablebases = open_tables(real_tablebase_folder(), &faults);
    for (int i = 0; i < COUNT_OF(AUDITS); i++)
        run_audit(tablebases, AUDITS[i]);
    tablebases_close(tablebases);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {cmocka_unit_test(rules_seldom_contradict_the_tables)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
