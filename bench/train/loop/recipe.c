#include "bench/train/loop/recipe.h"

enum {
    // Each generation adds this much to what is known. Early networks improve fast, so their
    // generations are short.
    GROWTH_PERCENT = 35,
    FEWEST_POSITIONS = 300000,
    MOST_POSITIONS = 40000000,
    // The oldest games were played and scored by much weaker networks.
    WINDOW_PERCENT = 75,
    AMPLE_POSITIONS = 5000000,
    SEASONED_POSITIONS = 25000000,
    VETERAN_POSITIONS = 250000000,
    // Little data still needs many steps.
    FEWEST_STEPS_PER_EPOCH = 512,
    SMALLEST_BATCH = 64,
    SEASONED_MATCH_NODES = 1500,
    GENTLE_EPOCHS = 3,
    FULL_EPOCHS = 4,
};

static const double GENTLE_RATE_SHARE = 0.075, VETERAN_RATE_SHARE = 0.25;

static const struct {
    int64_t experience;
    ShapeWishes shape;
} SHAPES[] = {
    {6000000, {128, 1, 128, true}}, {25000000, {256, 1, 128}},   {300000000, {384, 1, 128}},
    {600000000, {512, 1, 128}},     {1000000000, {512, 4, 128}}, {2000000000, {768, 4, 192}},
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

// A young network has more to learn from how whole games end.
bool recipe_is_focused(int64_t experience) {
    return experience >= SEASONED_POSITIONS;
}

Shape recipe_first_shape(void) {
    return shape_with(shape_of(WIDTH_STEP, 1), (ShapeWishes){.relation_width = WIDTH_STEP});
}

// New weights can learn only from the games that are still there.
Shape recipe_shape(Shape current, int64_t experience, int64_t positions) {
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        if (experience < SHAPES[i].experience || positions < SHAPES[i].experience / 2)
            break;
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
    // What was learned from games that are gone lives only in the weights, and a high rate wipes
    // it. The best rate hardly rises until most of the games are there.
    const double share =
        fmin((double)positions / (double)max_int64(recipe_window(experience), 1), 1);
    settings.rate *= GENTLE_RATE_SHARE * sqrt(share) + (1 - GENTLE_RATE_SHARE) * pow(share, 4);
    settings.epochs = FULL_EPOCHS;
    // Few games bear no more than one pass at that rate. Several slow ones go as far, and give the
    // last games as much say as the first.
    if (share < 0.5) {
        settings.epochs = GENTLE_EPOCHS;
        settings.rate /= GENTLE_EPOCHS;
        // A veteran has so little left to learn from them that their noise soon outweighs it.
        if (experience >= VETERAN_POSITIONS)
            settings.rate *= VETERAN_RATE_SHARE;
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
    }
    return settings;
}
