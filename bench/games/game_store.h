// A new file of games in a folder, written one whole game at a time.
#pragma once

#include "bench/games/game_file.h"
#include "engine/os/file.h"

typedef struct {
    Path path;
    FILE *file;
} GameStore;

// Makes the folder if need be. The file's name sorts by age, and `seed` keeps apart those of runs
// that begin in the same second.
Status game_store_open(GameStore *store, const char *folder, int64_t seed);
Status game_store_add(GameStore *store, const GameRecord *record);

// Accepts a zeroed GameStore.
void game_store_close(GameStore *store);
