#include "bench/review/verdict.h"

#include "engine/base/arithmetic.h"
#include "engine/base/real.h"

#include <stdio.h>
#include <stdlib.h>

enum { NEARLY_DECIDED = 700 };

static Chance unclamped_chance(Score score) {
    enum { CERTAIN = 5000 };
    return 100 / (1 + exponential(-0.00368208 * clamp_int(score, -CERTAIN, CERTAIN)));
}

Chance winning_chance(Score score) {
    return unclamped_chance(clamp_int(score, -DECIDED, DECIDED));
}

// `lead` is what the side with the mate has without it.
static Mark mark_of_mate(Score lead) {
    return lead >= DECIDED ? INACCURACY : lead > NEARLY_DECIDED ? MISTAKE : BLUNDER;
}

Mark mark_of(Score before, Score after) {
    if (gives_mate(before) && !is_win(after))
        return mark_of_mate(after);
    if (gives_mate(-after) && !is_loss(before))
        return mark_of_mate(-before);
    const Chance lost = unclamped_chance(before) - unclamped_chance(after);
    return (Mark)clamp_int((int)(lost / (Chance)MARK_STEP), UNMARKED, BLUNDER);
}

double accuracy_of(Chance lost) {
    return clamp_real(103.1668 * exponential(-0.04354 * lost) - 2.1669, 0, 100);
}

const char *mark_name(Mark mark) {
    return (const char *[]){"", "Inaccuracy", "Mistake", "Blunder"}[mark];
}

Glyph mark_glyph(Mark mark) {
    return (Glyph[]){NO_GLYPH, DUBIOUS_MOVE, POOR_MOVE, VERY_POOR_MOVE}[mark];
}

ScoreText score_text(Score score) {
    ScoreText shown;
    if (is_mate(score))
        snprintf(shown.text, sizeof shown.text, "#%d",
                 (score < 0 ? -1 : 1) * moves_to_mate(abs(score)));
    else
        snprintf(shown.text, sizeof shown.text, "%.2f",
                 clamp_int(score, -SHOWN_KNOWN_WIN, SHOWN_KNOWN_WIN) / 100.0);
    return shown;
}
