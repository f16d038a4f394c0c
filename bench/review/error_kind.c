#include "bench/review/error_kind.h"

const char *error_kind_name(ErrorKind kind) {
    static const char *const NAMES[ERROR_KIND_COUNT] = {
        [UNEXPLAINED] = "Other errors",
        [ALLOWED_MATE] = "Mates allowed",
        [HUNG_PIECE] = "Pieces left hanging",
        [ALLOWED_FORK] = "Forks allowed",
        [ALLOWED_PIN] = "Pins and skewers allowed",
        [ALLOWED_DISCOVERY] = "Discovered attacks allowed",
        [TRAPPED_PIECE] = "Pieces trapped",
        [LOST_MATERIAL] = "Other losses of material",
        [ALLOWED_PROMOTION] = "Promotions allowed",
        [IGNORED_THREAT] = "Threats overlooked",
        [ALLOWED_STRONG_REPLY] = "Strong replies overlooked",
        [MISSED_MATE] = "Mates missed",
        [MISSED_CAPTURE] = "Captures missed",
        [MISSED_TACTIC] = "Tactics missed",
        [MISSED_STRONG_MOVE] = "Strong moves missed",
        [SPOILED_RESULT] = "Wins and draws given away",
    };
    return NAMES[kind];
}
