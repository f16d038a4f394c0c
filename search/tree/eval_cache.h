// What the network and the attack map said of recent positions.
//
// Each iteration walks the last one's tree again, and each search much of the last move's. So a
// fifth of the positions of a long search were seen a moment ago, and two thirds in self-play.
#pragma once

#include "engine/position.h"
#include "eval/score.h"

// Small enough to share the second-level cache with the network.
enum { SURVEY_SLOTS = 1 << 14 };

typedef struct {
    uint64_t key_and_eval; // the key's low bits chose the slot, and give way to the evaluation
    Bitboard threats;
} Survey;

// Empty when zeroed.
typedef struct {
    Survey slots[SURVEY_SLOTS];
} SurveyCache;

static inline Survey *survey_slot(SurveyCache *cache, Key key) {
    return &cache->slots[key % SURVEY_SLOTS];
}

static inline Survey make_survey(Key key, Score eval, Bitboard threats) {
    return (Survey){(key & ~(Key)UINT16_MAX) | (uint16_t)eval, threats};
}

static inline bool survey_is_of(const Survey *survey, Key key) {
    return (survey->key_and_eval ^ key) <= UINT16_MAX;
}

static inline Score survey_eval(const Survey *survey) {
    return (int16_t)survey->key_and_eval;
}
