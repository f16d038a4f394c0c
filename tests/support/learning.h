// Networks and games made up from a seed, so that no test depends on the shipped weights.
#pragma once

#include "bench/games/game_file.h"
#include "engine/base/random.h"
#include "eval/nnue/network.h"
#include "eval/score.h"
#include "tests/support/support.h"

Network random_network_of(Random *random, Shape shape);
Shape related_shape(int width, int king_buckets, int relation_width);
Shape policy_shape(void);
Network random_network(Random *random, int width);

// With no incremental update. NULL is material alone.
Score fresh_score(const Network *network, const Position *position);

// Random moves, scored by half the material balance: something that a network can learn.
void random_record(Random *random, const Position *start, int plies, GameRecord *record);

// Each game has at most `plies`. Returns how many they have together.
int write_random_games(const char *path, Random *random, int games, int plies);

// Rewrites the file with `size` bytes, and with the bits of `mask` flipped in the byte at `place`.
void damage_file(const char *path, size_t size, size_t place, uint8_t mask);

size_t file_size(const char *path);
