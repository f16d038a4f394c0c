// Splits a count into independent jobs, and adds up their results. Each is one line:
//     job COUNT NUMBER OF LINES DEPTH FEN CHECK
//     result COUNT NUMBER OF SUBTOTAL CHECK
// COUNT identifies the whole count, LINES is how many lines reach the job's position, and CHECK is
// a checksum of the words before it, which gives away a line that was cut off or changed.
#pragma once

#include "bench/perft/count/perft.h"

#include <stdio.h>

typedef struct {
    char count_id[17];
    int64_t number, of; // from 1
} JobLabel;

typedef struct {
    JobLabel label;
    uint64_t lines;
    int depth;
    Position position;
} PerftJob;

typedef struct {
    char text[256];
} JobText;

// Writes a job for each distinct position after `plies`. The same count always gives the same jobs.
Status jobs_write(const PerftSettings *settings, const Position *root, int depth, int plies,
                  FILE *stream, size_t *job_count);

Status job_parse(Text line, PerftJob *job);

Status job_run(Perft *perft, const PerftJob *job, JobText *result);

// Fails unless the files hold exactly one result for each job of the count in `jobs_path`.
Status jobs_sum(const char *jobs_path, char *const *result_paths, int path_count, Count *total);
