// A program that is a set of subcommands.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"
#include "engine/os/tier.h"

typedef struct {
    const char *name;
    ExitStatus (*run)(Arguments arguments); // given all the words but its name
} Subcommand;

typedef struct {
    const char *name;
    const Subcommand *subcommands;
    int subcommand_count;
    // Gets all the words if they name no subcommand. `first` is where the name would have stood.
    ExitStatus (*otherwise)(Arguments arguments, int first);
} Program;

// The whole of `main`. Only --cpu may come before the subcommand's name. Output that is lost makes
// the status a failing one.
ExitStatus run_program(const Program *program, int argc, char **argv);

// Such as "0.2.0" for a release, and "0.2.0+1a2b3c4" for a commit between releases.
const char *version_text(void);

void print_version(Tier tier);
