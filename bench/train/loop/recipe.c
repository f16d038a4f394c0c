#include "bench/train/loop/recipe.h"

enum {
    // Each generation adds this much to what is known. Early networks improve fast, so their
    // generations are short.
    GROWTH_PERCENT = 35,
    FEWEST_POSITIONS = 300000,
    MOST_POSITIONS = 40000000,
    // The oldest games were played and scored by much weaker networks.
    WINDOW_PERCENT = 75,
    AMPLE_PERCENT = 80, // of that window: with fewer games, a fit forgets
    AMPLE_POSITIONS = 5000000,
    SEASONED_POSITIONS = 25000000,
    VETERAN_POSITIONS = 250000000,
    // Little data still needs many steps.
    FEWEST_STEPS_PER_EPOCH = 512,
    SMALLEST_BATCH = 64,
    SEASONED_MATCH_NODES = 1500,
    REHEARSAL_EPOCHS = 3,
    FULL_EPOCHS = 4,
};

// The weights remember only a part of the games that are gone, so a position at hand counts this
// much more.
static const double FRESH_WEIGHT = 10;

// At a higher rate, more is lost in copying the teacher than the games add.
static const double REHEARSAL_RATE_SHARE = 0.15;

static const struct {
    int64_t experience;
    ShapeWishes shape;
} SHAPES[] = {
    {6000000, {128, 1, 128, true}},
    {25000000, {256, 1, 128}},
    {300000000, {768, 4, 128}},
};

int64_t recipe_positions(int64_t experience) {
    return clamp_int64(experience * GROWTH_PERCENT / 100, FEWEST_POSITIONS, MOST_POSITIONS);
}

int64_t recipe_positions_at_least(int64_t least, int64_t earlier) {
    return max_int64(least, earlier * GROWTH_PERCENT / 100);
}

int64_t recipe_window(int64_t experience) {
    return experience * WINDOW_PERCENT / 100;
}

// What a good network still has to learn hardly shows in the shallowest games.
int64_t recipe_match_nodes(int64_t experience, int64_t play_nodes) {
    return max_int64(play_nodes, experience >= SEASONED_POSITIONS ? SEASONED_MATCH_NODES : 0);
}

// A good network is trained for ordinary middlegames, so it is tested on them too.
OpeningKind recipe_match_openings(int64_t experience) {
    return recipe_is_focused(experience) ? NATURAL_OPENINGS : UNBALANCED_OPENINGS;
}

// A young network must show a gain. A new shape or a veteran gains too little in one step for a
// match to show, so its lower held-out loss is trusted unless the match speaks against it.
Hypotheses recipe_promotion(int64_t experience, bool has_grown) {
    return has_grown || experience >= VETERAN_POSITIONS ? (Hypotheses){-6, 2} : (Hypotheses){0, 10};
}

// A young network has more to learn from how whole games end.
bool recipe_is_focused(int64_t experience) {
    return experience >= SEASONED_POSITIONS;
}

Shape recipe_first_shape(void) {
    return shape_with(shape_of(WIDTH_STEP, 1), (ShapeWishes){.relation_width = WIDTH_STEP});
}

Shape recipe_shape(Shape current, int64_t experience) {
    for (int i = 0; i < COUNT_OF(SHAPES) && experience >= SHAPES[i].experience; i++) {
        const ShapeWishes least = SHAPES[i].shape;
        const ShapeWishes wishes = {max_int64(least.width, current.width),
                                    max_int64(least.king_buckets, current.king_buckets),
                                    max_int64(least.relation_width, current.relation_width),
                                    least.adds_policy};
        const Shape larger = shape_with(current, wishes);
        if (shape_check_growth(&current, &larger).ok)
            current = larger;
    }
    return current;
}

FitSettings recipe_fit(int64_t experience, int64_t positions) {
    FitSettings settings = fit_defaults();
    settings.experience = experience;
    settings.batch =
        clamp_int64(positions / FEWEST_STEPS_PER_EPOCH, SMALLEST_BATCH, settings.batch);
    settings.epochs = FULL_EPOCHS;
    // What was learned from games that are gone lives only in the weights. A rehearsal stands in
    // for those games, and leaves the ones at hand their share of the say.
    if (positions < recipe_window(experience) * AMPLE_PERCENT / 100) {
        const double gone = (double)(experience - positions);
        settings.rehearsal = gone / (gone + FRESH_WEIGHT * (double)positions);
        settings.rate *= REHEARSAL_RATE_SHARE;
        settings.epochs = REHEARSAL_EPOCHS;
    }
    // The fewer the games, the sooner they are learned by heart.
    const double scarcity =
        sqrt((double)AMPLE_POSITIONS / (double)max_int64(experience, AMPLE_POSITIONS / 100));
    settings.restraint.decay *= scarcity;
    settings.restraint.smoothing *= scarcity;
    // What the games went on to show is truer than a shallow search, but only many games average
    // out its noise. The same holds for dwelling on the large errors.
    if (experience >= SEASONED_POSITIONS)
        settings.labelling.hindsight = 0.5;
    if (experience >= VETERAN_POSITIONS) {
        settings.labelling = (Labelling){.hindsight = 0.9, .horizon = 14, .with_tactics = true};
        settings.emphasis = (Emphasis){2.5, 0.15};
        // By now only deeper searches than self-play's can improve it.
        settings.keeps_policy = true;
    }
    return settings;
}
