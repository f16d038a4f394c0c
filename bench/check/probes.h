// The parts of the examination. Each ends at the first fault of a kind, and leaves the engine idle
// or ended.
#pragma once

#include "bench/check/exam.h"

// handshake.c. Only after a good handshake can the rest be tried.
bool probe_handshake(Exam *exam);
void probe_idle_commands(Exam *exam);
void probe_quit(Exam *exam);

// limits.c
void probe_depth(Exam *exam);
void probe_nodes(Exam *exam);
void probe_move_time(Exam *exam);
void probe_mate_limit(Exam *exam);
void probe_search_moves(Exam *exam);
void probe_clocks(Exam *exam);

// steering.c
void probe_stop(Exam *exam);
void probe_ready_in_search(Exam *exam);
void probe_infinite(Exam *exam);
void probe_ponder(Exam *exam);

// positions.c
void probe_games(Exam *exam);
void probe_special_moves(Exam *exam);
void probe_scores(Exam *exam);
void probe_no_move(Exam *exam);
void probe_chess960(Exam *exam);

// Ordinary openings, by the side to move.
static inline void set_opening(Exam *exam, Color side) {
    exam_set_position(exam, NULL, side == WHITE ? "" : "e2e4");
}

// White mates in one by Ra8.
#define BACK_RANK_FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
