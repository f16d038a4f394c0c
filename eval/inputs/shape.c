#include "eval/inputs/shape.h"

#include "engine/base/text.h"

#include <string.h>

// Kings spend most of a game at home, where a step changes what every other piece is worth.
// clang-format off
static const uint8_t FINEST_KING_BUCKETS[QUEENSIDE_SQUARES] = {
    0, 1, 2, 3,
    4, 4, 5, 5,
    6, 6, 6, 6,
    6, 6, 6, 6,
    7, 7, 7, 7,
    7, 7, 7, 7,
    7, 7, 7, 7,
    7, 7, 7, 7,
};
// clang-format on

Shape shape_of(int width, int king_buckets) {
    Shape shape = {
        .width = width, .king_buckets = king_buckets, .output_buckets = MAX_OUTPUT_BUCKETS};
    for (int i = 0; i < QUEENSIDE_SQUARES; i++)
        shape.bucket_of_king[i] =
            (uint8_t)(FINEST_KING_BUCKETS[i] * king_buckets / MAX_KING_BUCKETS);
    return shape;
}

Shape shape_with(Shape shape, ShapeWishes wishes) {
    Shape changed = wishes.king_buckets && wishes.king_buckets != shape.king_buckets
                        ? shape_of(shape.width, (int)wishes.king_buckets)
                        : shape;
    changed.width = wishes.width ? (int)wishes.width : shape.width;
    changed.relation_width =
        wishes.relation_width ? (int)wishes.relation_width : shape.relation_width;
    changed.policy_width = wishes.adds_policy ? POLICY_WIDTH : shape.policy_width;
    changed.output_buckets = shape.output_buckets;
    return changed;
}

Status shape_check(const Shape *shape) {
    if (shape->width < WIDTH_STEP || shape->width > MAX_WIDTH || shape->width % WIDTH_STEP != 0)
        return failure("the width is %d, not a multiple of %d up to %d", shape->width, WIDTH_STEP,
                       MAX_WIDTH);
    if (shape->relation_width < 0 || shape->relation_width > shape->width ||
        shape->relation_width % WIDTH_STEP != 0)
        return failure("the relations reach %d neurons, not a multiple of %d up to the width",
                       shape->relation_width, WIDTH_STEP);
    if (shape->policy_width != 0 && shape->policy_width != POLICY_WIDTH)
        return failure("the policy's width is %d, not 0 or %d", shape->policy_width, POLICY_WIDTH);
    if (shape->king_buckets < 1 || shape->king_buckets > MAX_KING_BUCKETS)
        return failure("it has %d king buckets, not 1 to %d", shape->king_buckets,
                       MAX_KING_BUCKETS);
    if (shape->output_buckets < 1 || shape->output_buckets > MAX_OUTPUT_BUCKETS)
        return failure("it has %d output buckets, not 1 to %d", shape->output_buckets,
                       MAX_OUTPUT_BUCKETS);
    for (int i = 0; i < QUEENSIDE_SQUARES; i++)
        if (shape->bucket_of_king[i] >= shape->king_buckets)
            return failure("a square is given king bucket %d, which it does not have",
                           shape->bucket_of_king[i]);
    return success();
}

bool shapes_are_equal(const Shape *a, const Shape *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

Status shape_check_growth(const Shape *smaller, const Shape *larger) {
    if (smaller->width > larger->width)
        return failure("a network of width %d cannot be narrowed to %d", smaller->width,
                       larger->width);
    if (smaller->relation_width > larger->relation_width)
        return failure("relations that reach %d neurons cannot be narrowed to %d",
                       smaller->relation_width, larger->relation_width);
    if (smaller->policy_width > larger->policy_width)
        return failure("a network cannot lose its policy");
    if (smaller->output_buckets != larger->output_buckets)
        return failure("a network cannot change its number of output buckets");
    for (int i = 0; i < QUEENSIDE_SQUARES; i++)
        for (int j = 0; j < i; j++)
            if (larger->bucket_of_king[i] == larger->bucket_of_king[j] &&
                smaller->bucket_of_king[i] != smaller->bucket_of_king[j])
                return failure("a network's %d king buckets can be split, but not made into %d",
                               smaller->king_buckets, larger->king_buckets);
    return success();
}

ShapeText shape_text(const Shape *shape) {
    ShapeText result = {""};
    string_append(result.text, sizeof result.text, "width %d", shape->width);
    if (shape->king_buckets > 1)
        string_append(result.text, sizeof result.text, ", %d king buckets", shape->king_buckets);
    if (shape->relation_width > 0)
        string_append(result.text, sizeof result.text, ", relations %d", shape->relation_width);
    if (shape->policy_width > 0)
        string_append(result.text, sizeof result.text, ", policy");
    return result;
}
