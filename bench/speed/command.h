// `tura bench`.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"
#include "bench/speed/speed.h"

ExitStatus run_bench(Arguments arguments);

typedef void LinePrinter(const char *format, ...) PRINTF_LIKE(1, 2);

// Runs the benchmark and prints its report. `depth` may be empty.
Status report_benchmark(Text depth, Benchmark benchmark, LinePrinter *print);
