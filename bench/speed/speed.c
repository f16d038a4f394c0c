#include "bench/speed/speed.h"

#include "bench/cli/analyst.h"
#include "engine/notation/fen.h"

// Small, since during a session it comes on top of the engine's own.
enum { TT_MEGABYTES = 2 };

// From Tura's own games.
static const char *const POSITIONS[] = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bqkb1r/pppp1p1p/4p2n/1B1nP1N1/3P4/8/PPP2PPP/RNBQK2R w KQkq - 1 7",
    "r1b1kb1r/pp1ppp1p/2p4n/4q1N1/8/1PP5/n2PBPPP/RNBQK2R w KQkq - 0 9",
    "r2qkb1r/pppbn2p/2np1p2/4p3/P1N1P2p/5P2/1PPPN1B1/R1BQ1K1R b kq - 1 10",
    "rnnqkb1r/1pp3pp/4bp2/p3p3/P2pP3/5P2/1PPPNNBP/R1BQ1K1R b kq - 3 12",
    "2rqk1nr/p1p2ppp/1p1b4/2n3P1/3Q4/P4N2/1PP1P1BP/R1B1K2R b KQk - 2 14",
    "2r2knr/2qnbpp1/1p1pp3/p5Pp/3N3P/PN2B3/1PP1PPR1/R2QK3 b Q - 1 16",
    "bn2rbk1/1p3p1r/p1p2p1p/3pn3/N5P1/PP3NBP/1KPPP1B1/3R3R b q - 2 18",
    "r4rk1/p1nnp1b1/3p2pp/6P1/N7/3PBN1P/PPP2P2/R4RK1 w - - 4 20",
    "r3k3/p3b1p1/3pp3/8/3B2n1/3P4/PPP2P2/1R1K3N w q - 0 23",
    "6k1/p4p2/1p1r2pb/1B5p/PN2n1b1/2P3P1/5P1P/4RRK1 b - - 2 26",
    "3nk3/2R2p2/b3p1p1/1p1p4/1r1P4/1N2P2r/3n1PRP/2K2B2 w - - 0 30",
    "5k2/R5pp/4p3/1B1b2n1/3rP1N1/5P2/5K1P/8 b - - 0 34",
    "3k4/3p3p/3r4/1p1p4/1P4PK/8/3R3P/8 w - - 1 38",
    "8/R7/8/1kB3p1/b2PK3/8/8/6r1 b - - 1 43",
    "3r4/3P2k1/6pp/pB1R1p2/3R3P/q5P1/5PK1/8 b - - 0 48",
    "1r6/5pk1/6p1/p1p3P1/n1P2P2/P2PN1K1/3R4/8 b - - 2 55",
    "8/8/5bB1/k1p1p3/PpPpPp2/1P3P2/3K4/8 w - - 1 65",
    "r1bqkb1r/ppp3p1/2n2p1p/2Nnp3/P2P2P1/4P1NP/1PQ2P1R/R1B1KB2 b Qk - 1 15",
    "r1bqk3/pp2b1p1/4r2p/2P1Q3/1P2B2P/4P1P1/3P2P1/R1B1K3 w Q - 1 25",
};

static Status search_position(Searcher *searcher, const char *fen, Depth depth,
                              const Control *control, BenchmarkResult *result) {
    ParsedFen parsed;
    const Status status = fen_parse(text_of(fen), CHESS960, &parsed);
    if (!status.ok)
        return status;
    Game game;
    game_start(&game, &parsed.position);
    searcher_forget(searcher);
    const Microseconds started = clock_now();
    result->nodes +=
        searcher_run(searcher, &game, &(Limits){.depth = limit_of(depth)}, control, NULL).nodes;
    result->elapsed += clock_now() - started;
    result->positions++;
    return control && atomic_load(&control->stop) ? failure("the benchmark was stopped") : status;
}

Status run_benchmark(const Benchmark *benchmark, Depth depth, BenchmarkResult *result) {
    *result = (BenchmarkResult){0};
    Analyst analyst;
    Status status = analyst_open(
        &(AnalystSettings){benchmark->network, TT_MEGABYTES, .tier = benchmark->tier}, &analyst);
    for (int i = 0; i < COUNT_OF(POSITIONS) && status.ok; i++)
        status = search_position(analyst.searcher, POSITIONS[i], depth, benchmark->control, result);
    analyst_close(&analyst);
    return status;
}
