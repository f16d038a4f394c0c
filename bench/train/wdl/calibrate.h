// Gives a network the model of its own chances, which also sets the scale of the scores it shows.
#pragma once

#include "bench/games/selfplay.h"
#include "engine/os/file.h"

// Deep enough to be drawn about as often as real games of engines are.
enum { CALIBRATION_GAMES = 1600, CALIBRATION_NODES = 40000 };

// With less, the model would be worse than the one that the network has.
enum { FEWEST_CALIBRATION_GAMES = 400, FEWEST_CALIBRATION_NODES = 10000 };

// A game does not say who played it, so each network has a folder of its own inside `folder`.
Path calibration_folder(const char *folder, const Network *network);

// Plays the games that the network's folder still lacks, fits the model to all that are there, and
// rewrites the network's file. `mixes_openings` overrides the settings' openings with natural and
// unbalanced ones.
Status calibrate_network(const char *path, PlaySettings settings, bool mixes_openings);
