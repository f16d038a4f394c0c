#include "bench/train/fit/rehearsal.h"

#include <stdatomic.h>

Status teacher_create(const Network *network, int threads, Optimizer *teacher) {
    const Status status = optimizer_create(network->shape, threads, teacher);
    if (status.ok) {
        model_adopt(&teacher->adam.weights, network);
        optimizer_refresh(teacher);
    }
    return status;
}

typedef struct {
    Optimizer *teacher;
    float share;
    Sample *samples;
    size_t count;
    atomic_size_t next;
} Lesson;

// A game says less about a board with fewer pieces than this: its luck weighs more there, and lasts
// for many positions that are nearly alike.
enum { FULLY_TRUSTED_PIECES = 26 };

static void relabel(Sample *sample, float guess, float share) {
    const int pieces = min_int(count_squares(sample->occupied), FULLY_TRUSTED_PIECES);
    const float say = (1 - share) * (float)pieces / FULLY_TRUSTED_PIECES;
    const float own = sample->is_unplayed  ? guess
                      : sample->is_ceiling ? fminf(sample_target(sample), guess)
                                           : sample_target(sample);
    sample->target = (uint16_t)lrintf((guess + say * (own - guess)) * (float)WHOLE_POINT);
    sample->is_ceiling = sample->is_unplayed = false;
}

static void relabel_helpings(void *context, int member) {
    Lesson *lesson = context;
    const Optimizer *teacher = lesson->teacher;
    Workbench *bench = &teacher->benches[member];
    for (size_t start; (start = atomic_fetch_add(&lesson->next, MAX_HELPING)) < lesson->count;) {
        const int count = (int)min_int64((int64_t)(lesson->count - start), MAX_HELPING);
        FOR_TIER(gradient_kernel, teacher->tier)
            ->forward(&teacher->adam.weights.shape, teacher->adam.rounded, lesson->samples + start,
                      count, SQUARED_ERROR, bench);
        for (const Case *item = bench->cases; item < bench->cases + count; item++)
            relabel(&lesson->samples[item->sample - lesson->samples], item->guess, lesson->share);
    }
}

void teacher_relabel(Optimizer *teacher, double share, Sample *samples, size_t count) {
    pool_run(teacher->pool, relabel_helpings, &(Lesson){teacher, (float)share, samples, count});
}

// Where a piece of the viewer's own might well be: a pawn's square, or a patch for the others.
static Bitboard random_place(PieceType type, Random *random) {
    const Rank rank = (type == PAWN) + random_below(random, type == KING ? 3 : 5);
    const Square square = make_square(random_below(random, FILE_COUNT), rank);
    return square_bit(square) | (type == PAWN ? 0 : king_attacks(square));
}

static void make_twins(Model *model, int first, Random *random) {
    static const PieceType TYPES[] = {PAWN, PAWN, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING};
    static const float GATE_INPUT = 0.5F, TWIN_OUTPUT = 0.15F;
    const PieceType type = TYPES[random_below(random, COUNT_OF(TYPES))];
    const Bitboard place = random_place(type, random);
    // Seen by Black, the piece is the enemy's. A side's own king is always on the queenside.
    const Color viewer = random_below(random, COLOR_COUNT);
    const View view = mirror_of(viewer, type == KING && viewer == WHITE ? last_square(place) : 0);
    for (int twin = 0; twin < 2; twin++) {
        for (int row = 0; row <= BIAS_ROW; row++)
            model_row(model, row)[first + twin] = 0;
        for (Bitboard rest = place; rest;)
            model_row(model, feature_of(view, make_piece(WHITE, type),
                                        pop_square(&rest)))[first + twin] = GATE_INPUT;
        for (int row = 0; row < 2 * model->shape.output_buckets; row++)
            model_row(model, FIRST_OUTPUT_ROW + row)[first + twin] =
                row % 2 == twin ? TWIN_OUTPUT : -TWIN_OUTPUT;
    }
}

void make_twin_neurons(Model *model, int first, Random *random) {
    for (int neuron = first; neuron < model->shape.width; neuron += 2)
        make_twins(model, neuron, random);
}
