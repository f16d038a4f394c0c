// Gives a network the model of its own chances, which also sets the scale of the scores it shows.
#pragma once

#include "bench/games/selfplay.h"

// Deep enough to be drawn about as often as real games of engines are.
enum { CALIBRATION_GAMES = 1600, CALIBRATION_NODES = 40000 };

// Plays the games that the folder still lacks, fits the model to all that are there, and rewrites
// the network's file. `mixes_openings` overrides the settings' openings with natural and unbalanced
// ones.
Status calibrate_network(const char *path, PlaySettings settings, bool mixes_openings);
