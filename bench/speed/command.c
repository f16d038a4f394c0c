#include "bench/speed/command.h"

#include "bench/cli/program.h"

#include <stdio.h>

static const char USAGE[] =
    "Usage: tura bench [DEPTH] [--network NETWORK] [--cpu TIER]\n"
    "\n"
    "Searches a fixed set of positions on one thread, and prints the nodes and the speed.\n"
    "\n"
    "  --network NETWORK   A network's file, 'built-in', or 'material' for none.\n"
    "  --cpu TIER          Use baseline, avx2 or avx512 code instead of the best for this CPU.\n";

Status report_benchmark(Text depth, Benchmark benchmark, LinePrinter *print) {
    int64_t plies = BENCHMARK_DEPTH;
    BenchmarkResult result = {0};
    Status status = depth.length > 0 ? parse_integer("the bench depth", depth, 1, MAX_DEPTH, &plies)
                                     : success();
    if (status.ok)
        status = run_benchmark(&benchmark, (Depth)plies, &result);
    if (status.ok) {
        print("%d positions to depth %d on the %s tier, in %lld ms", result.positions, (int)plies,
              tier_name(benchmark.tier), (long long)(result.elapsed / 1000));
        print("%llu nodes %llu nps", (unsigned long long)result.nodes,
              (unsigned long long)per_second(result.nodes, result.elapsed));
    }
    return status;
}

ExitStatus run_bench(Arguments arguments) {
    Benchmark benchmark = {0};
    bool wants_help = false, wants_version = false;
    const char *cpu = "auto";
    const Flag flags[] = {{"--help", .is_on = &wants_help},
                          {"--version", .is_on = &wants_version},
                          {"--network", .text = &benchmark.network},
                          {"--cpu", .text = &cpu}};
    Status status = arguments_parse(&arguments, flags, COUNT_OF(flags));
    if (status.ok)
        status = tier_parse(text_of(cpu), &benchmark.tier);
    if (!status.ok)
        return exit_status(status);
    if (wants_help)
        fputs(USAGE, stdout);
    else if (wants_version)
        print_version(benchmark.tier);
    else if (arguments.count > 1)
        status = failure("unexpected '%.80s'; see tura --help", arguments.words[1]);
    else
        status = report_benchmark(text_of(arguments.count > 0 ? arguments.words[0] : ""), benchmark,
                                  print_line);
    return exit_status(status);
}
