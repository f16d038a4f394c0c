#include "bench/train/fit/model.h"

#include "engine/os/memory.h"

static const float INITIAL_INPUT = 0.08F, INITIAL_BIAS = 0.2F, INITIAL_OUTPUT = 0.03F;

Status model_create(Shape shape, Model *model) {
    const Status status = shape_check(&shape);
    if (!status.ok)
        return status;
    model->shape = shape;
    model->values = memory_acquire(model_bytes(model));
    return model->values ? status : failure("no memory for the model");
}

void model_destroy(Model *model) {
    memory_release(model->values, model_bytes(model));
    *model = (Model){0};
}

void model_randomize(Model *model, Random *random) {
    const int width = model->shape.width;
    for (int i = 0; i < width; i++) {
        for (int row = 0; row < PLACEMENT_COUNT; row++)
            model_row(model, row)[i] = random_weight(random, INITIAL_INPUT);
        model_row(model, BIAS_ROW)[i] = INITIAL_BIAS;
        // What is good for one side is bad for the other, so a neuron starts out that way.
        const float output = random_weight(random, INITIAL_OUTPUT);
        for (int bucket = 0; bucket < model->shape.output_buckets; bucket++) {
            model_outputs(model, bucket)[i] = output;
            model_outputs(model, bucket)[width + i] = -output;
        }
    }
}

// The network's bucket that the model's is a part of.
static int parent_bucket(const Model *model, const Network *network, int bucket) {
    for (int i = 0; i < QUEENSIDE_SQUARES; i++)
        if (model->shape.bucket_of_king[i] == bucket)
            return network->shape.bucket_of_king[i];
    return 0;
}

// A network holds only the sums. The buckets' mean becomes the shared row.
static void adopt_placement(Model *model, const Network *network, int placement) {
    const int buckets = model->shape.king_buckets;
    const int16_t *rows[MAX_KING_BUCKETS];
    for (int bucket = 0; bucket < buckets; bucket++)
        rows[bucket] = network_row(
            network, parent_bucket(model, network, bucket) * KING_BUCKET_STRIDE + placement);
    for (int i = 0; i < network->shape.width; i++) {
        float mean = 0;
        for (int bucket = 0; bucket < buckets; bucket++)
            mean += (float)rows[bucket][i] / (float)buckets;
        model_row(model, placement)[i] = mean / (float)INPUT_ONE;
        for (int bucket = 0; bucket < buckets && has_own_rows(model); bucket++)
            model_row(model, own_row_of(model, bucket * KING_BUCKET_STRIDE + placement))[i] =
                ((float)rows[bucket][i] - mean) / (float)INPUT_ONE;
    }
}

static void adopt_relations(Model *model, const Network *network) {
    for (int row = 0; row < RELATION_COUNT; row++)
        for (int i = 0; i < network->shape.relation_width; i++)
            model_row(model, first_relation_row(model) + row)[i] =
                (float)network_relation_row(network, (Relation)row)[i] / (float)INPUT_ONE;
}

void model_adopt(Model *model, const Network *network) {
    const int width = network->shape.width;
    for (int placement = 0; placement < PLACEMENT_COUNT; placement++)
        adopt_placement(model, network, placement);
    for (int i = 0; i < width; i++)
        model_row(model, BIAS_ROW)[i] = (float)network_row(network, BIAS_ROW)[i] / (float)INPUT_ONE;
    adopt_relations(model, network);
    for (int row = 0; row < 2 * model->shape.output_buckets; row++)
        for (int i = 0; i < model->shape.width; i++)
            model_row(model, FIRST_OUTPUT_ROW + row)[i] =
                i < width ? (float)network->outputs[row * width + i] / (float)OUTPUT_ONE : 0;
    for (int bucket = 0; bucket < model->shape.output_buckets; bucket++)
        model_row(model, OUTPUT_BIAS_ROW)[bucket] =
            (float)network->output_bias[bucket] / (float)CENTIPAWNS_PER_UNIT;
}

void round_outputs(const Model *model, int16_t *weights, int16_t *biases) {
    const Shape *shape = &model->shape;
    for (int i = 0; i < 2 * shape->output_buckets * shape->width; i++)
        weights[i] =
            round_within(model_outputs(model, 0)[i] * (float)OUTPUT_ONE, MAX_OUTPUT_WEIGHT);
    for (int i = 0; i < shape->output_buckets; i++)
        biases[i] = round_within(model_row(model, OUTPUT_BIAS_ROW)[i] * (float)CENTIPAWNS_PER_UNIT,
                                 INT16_MAX);
}

Status model_quantize(const Model *model, Network *network) {
    const Status status = network_create(model->shape, network);
    if (!status.ok)
        return status;
    for (Feature feature = 0; feature < input_row_count(&model->shape); feature++)
        if (feature % KING_BUCKET_STRIDE < PLACEMENT_COUNT || feature == BIAS_ROW)
            round_inputs(model, feature, 0, model->shape.width, network_row(network, feature));
    for (Relation relation = 0; relation < RELATION_COUNT && model->shape.relation_width > 0;
         relation++)
        round_relation(model, relation, 0, model->shape.relation_width,
                       network_relation_row(network, relation));
    round_outputs(model, network->outputs, network->output_bias);
    return status;
}

Status model_save(const Model *model, int64_t experience, const char *path) {
    Network network = {0};
    Status status = model_quantize(model, &network);
    network.experience = experience;
    if (status.ok)
        status = network_save(&network, path);
    network_destroy(&network);
    return status;
}
