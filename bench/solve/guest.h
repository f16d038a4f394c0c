// Another engine, which solves a suite in Tura's place.
#pragma once

#include "bench/cli/analyst.h"
#include "bench/client/entrant.h"
#include "bench/solve/suite.h"

// Zeroed but for the entrant's command and options, and perhaps the timeout.
typedef struct {
    Entrant entrant;
    double timeout; // seconds beyond any limit of time
    char threads[24], megabytes[24];
    UciClient client;
    Variant variant; // that the running engine is set to
} GuestSolver;

// Passes on the threads and the size of the table, if they are not 0.
Status guest_open(GuestSolver *guest, const AnalystSettings *settings);
void guest_close(GuestSolver *guest);

// Fails if the engine cannot be started. If it gives no legal move, `mishap` says why.
Status guest_solve(GuestSolver *guest, const Problem *problem, const Limits *limits,
                   SearchResult *result, Status *mishap);

void guest_print_mishap(const GuestSolver *guest, Status mishap);
