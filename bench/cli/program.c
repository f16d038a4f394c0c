#include "bench/cli/program.h"

#include "engine/init.h"
#include "engine/os/process.h"

#include <string.h>

static int index_of_name(Arguments arguments) {
    if (arguments.count == 0 || strncmp(arguments.words[0], "--cpu", 5) != 0)
        return 0;
    return strchr(arguments.words[0], '=') ? 1 : 2;
}

static ExitStatus dispatch(const Program *program, Arguments arguments) {
    const int at = index_of_name(arguments);
    for (int i = 0; i < program->subcommand_count && at < arguments.count; i++) {
        if (strcmp(arguments.words[at], program->subcommands[i].name) != 0)
            continue;
        memmove(arguments.words + 1, arguments.words, (size_t)at * sizeof(char *));
        return program->subcommands[i].run((Arguments){arguments.count - 1, arguments.words + 1});
    }
    return program->otherwise(arguments, at);
}

ExitStatus run_program(const Program *program, int argc, char **argv) {
    reserve_standard_streams();
    engine_init();
    output_set_program(program->name);
    const ExitStatus status = dispatch(program, (Arguments){argc - 1, argv + 1});
    const Status written = output_status();
    return written.ok ? status : exit_status(written);
}

void print_version(Tier tier) {
    print_line("Tura %s (%s)", version_text(), tier_name(tier));
}
