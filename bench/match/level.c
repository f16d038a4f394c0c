#include "bench/match/level.h"

#include "search/skill/skill.h"

LevelRange level_range(void) {
    return (LevelRange){WEAKEST_ELO, STRONGEST_ELO};
}

SearchResult level_think(Searcher *searcher, Level level, const Game *game, Random *random) {
    Limits limits = {0};
    limit_strength(&limits, level, &game->position, random_next(random));
    return searcher_run(searcher, game, &limits, NULL, NULL);
}
