#include "eval/nnue/network.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"
#include "engine/os/memory.h"

#include <stdlib.h>
#include <string.h>

const FileFormat NETWORK_FORMAT = {"TuraNet", "a Tura network", 2};

// Where each field of the header starts. Version 1 has only the width.
enum {
    WIDTH_AT = FILE_HEADER_BYTES,
    KING_BUCKETS_AT = WIDTH_AT + 4,
    OUTPUT_BUCKETS_AT = KING_BUCKETS_AT + 4,
    EXPERIENCE_AT = OUTPUT_BUCKETS_AT + 4,
    KING_MAP_AT = EXPERIENCE_AT + 8,
    RELATION_WIDTH_AT = KING_MAP_AT + QUEENSIDE_SQUARES,
    POLICY_WIDTH_AT = RELATION_WIDTH_AT + 2,
    WDL_MODEL_AT = POLICY_WIDTH_AT + 2,
    HEADER_BYTES = WDL_MODEL_AT + 4 * WDL_KNOTS,
    VERSION_1_HEADER_BYTES = KING_BUCKETS_AT,
};

// The build generates these from eval/tura.net.
extern const uint8_t built_in_network[];
extern const size_t built_in_network_size;

// A stretch of weights.
typedef struct {
    int16_t *weights;
    int count;
    int limit;
} Section;

enum { MAX_SECTIONS = MAX_KING_BUCKETS + 5 };

static int policy_weight_count(const Shape *shape) {
    return shape->policy_width > 0 ? POLICY_WEIGHT_COUNT : 0;
}

// In the order of the file. Returns how many there are.
static int list_sections(Network *network, Section sections[MAX_SECTIONS]) {
    const Shape *shape = &network->shape;
    int count = 0;
    for (int bucket = 0; bucket < shape->king_buckets; bucket++)
        sections[count++] = (Section){network_row(network, bucket * KING_BUCKET_STRIDE),
                                      PLACEMENT_COUNT * shape->width, MAX_INPUT_WEIGHT};
    sections[count++] = (Section){network_row(network, BIAS_ROW), shape->width, MAX_INPUT_WEIGHT};
    sections[count++] =
        (Section){network->outputs, shape->output_buckets * 2 * shape->width, MAX_OUTPUT_WEIGHT};
    sections[count++] = (Section){network->output_bias, shape->output_buckets, INT16_MAX};
    sections[count++] =
        (Section){network->relations, RELATION_COUNT * shape->relation_width, MAX_RELATION_WEIGHT};
    sections[count++] = (Section){network->policy, policy_weight_count(shape), MAX_POLICY_WEIGHT};
    return count;
}

static size_t memory_bytes(const Shape *shape) {
    const int rows = input_row_count(shape) + 2 * shape->output_buckets;
    return sizeof(int16_t) * (size_t)(rows * shape->width + RELATION_COUNT * shape->relation_width +
                                      policy_weight_count(shape));
}

static size_t weight_bytes(const Shape *shape) {
    const int rows = shape->king_buckets * PLACEMENT_COUNT + 1 + 2 * shape->output_buckets;
    return sizeof(int16_t) *
           (size_t)(rows * shape->width + shape->output_buckets +
                    RELATION_COUNT * shape->relation_width + policy_weight_count(shape));
}

Status network_create(Shape shape, Network *network) {
    const Status status = shape_check(&shape);
    if (!status.ok)
        return status;
    int16_t *weights = memory_acquire(memory_bytes(&shape));
    if (!weights)
        return failure("no memory for the network");
    *network = (Network){.shape = shape, .inputs = weights};
    network->outputs = network_row(network, input_row_count(&shape));
    network->relations = network_outputs(network, shape.output_buckets);
    if (shape.policy_width > 0)
        network->policy = network_relation_row(network, RELATION_COUNT);
    return status;
}

void network_destroy(Network *network) {
    memory_release(network->inputs, memory_bytes(&network->shape));
    *network = (Network){0};
}

static Status read_wdl_model(const uint8_t *bytes, WdlModel *wdl) {
    for (int i = 0; i < WDL_KNOTS; i++, bytes += 4) {
        wdl->midpoint[i] = (double)bytes_read(bytes, 2);
        wdl->spread[i] = (double)bytes_read(bytes + 2, 2);
        if (wdl_is_fitted(wdl) && (wdl->midpoint[i] < 1 || wdl->spread[i] < 1))
            return failure("its model of the chances has a zero in it");
    }
    return success();
}

static int read_count(const uint8_t *bytes) {
    return (int)min_int64((int64_t)bytes_read(bytes, 4), INT32_MAX);
}

static size_t header_size(const uint8_t *bytes) {
    return file_header_version(bytes) == 1 ? VERSION_1_HEADER_BYTES : HEADER_BYTES;
}

// Fills in all but the weights.
static Status read_header(const uint8_t *bytes, size_t size, Network *network) {
    Status status = file_header_check(&NETWORK_FORMAT, bytes, size);
    if (!status.ok)
        return status;
    if (size < header_size(bytes))
        return failure("it is truncated: %zu bytes", size);
    Shape *shape = &network->shape;
    *shape = shape_of(read_count(bytes + WIDTH_AT), 1);
    network->experience = (int64_t)shape->width * VERSION_1_POSITIONS_PER_NEURON;
    if (file_header_version(bytes) == 1)
        return shape_check(shape);
    shape->king_buckets = read_count(bytes + KING_BUCKETS_AT);
    shape->output_buckets = read_count(bytes + OUTPUT_BUCKETS_AT);
    network->experience =
        clamp_int64((int64_t)bytes_read(bytes + EXPERIENCE_AT, 8), 0, MOST_EXPERIENCE);
    memcpy(shape->bucket_of_king, bytes + KING_MAP_AT, QUEENSIDE_SQUARES);
    shape->relation_width = (int)bytes_read(bytes + RELATION_WIDTH_AT, 2);
    shape->policy_width = (int)bytes_read(bytes + POLICY_WIDTH_AT, 2);
    status = shape_check(shape);
    return status.ok ? read_wdl_model(bytes + WDL_MODEL_AT, &network->wdl) : status;
}

static Status check_body(const uint8_t *bytes, size_t size, const Shape *shape) {
    const size_t expected = header_size(bytes) + weight_bytes(shape) + SEAL_BYTES;
    if (size != expected)
        return failure("it is %s: %zu bytes, not %zu", size < expected ? "truncated" : "too long",
                       size, expected);
    return bytes_are_sealed(bytes, size) ? success()
                                         : failure("it is damaged: the checksum is wrong");
}

// The worst case has every neuron of one sign fully on, and all the others off.
static bool output_can_overflow(const Network *network) {
    for (int bucket = 0; bucket < network->shape.output_buckets; bucket++) {
        int64_t by_sign[2] = {0, 0};
        for (int i = 0; i < 2 * network->shape.width; i++) {
            const int weight = network_outputs(network, bucket)[i];
            by_sign[weight < 0] += abs(weight);
        }
        if (max_int64(by_sign[0], by_sign[1]) * INPUT_ONE * INPUT_ONE > INT32_MAX)
            return true;
    }
    return false;
}

static bool read_weights(const uint8_t *bytes, Network *network) {
    Section sections[MAX_SECTIONS];
    const int count = list_sections(network, sections);
    for (int index = 0; index < count; index++) {
        const Section section = sections[index];
        int largest = 0;
        for (int i = 0; i < section.count; i++, bytes += 2) {
            section.weights[i] = (int16_t)bytes_read(bytes, 2);
            largest = max_int(largest, abs(section.weights[i]));
        }
        if (largest > section.limit)
            return false;
    }
    return !output_can_overflow(network);
}

Status network_decode(const uint8_t *bytes, size_t size, Network *network) {
    Network header = {0}, decoded = {0};
    Status status = read_header(bytes, size, &header);
    if (status.ok)
        status = check_body(bytes, size, &header.shape);
    if (status.ok)
        status = network_create(header.shape, &decoded);
    if (!status.ok)
        return status;
    if (!read_weights(bytes + header_size(bytes), &decoded)) {
        network_destroy(&decoded);
        return failure("its weights are so large that a sum could overflow");
    }
    decoded.experience = header.experience;
    decoded.wdl = header.wdl;
    *network = decoded;
    return status;
}

Status network_load(const char *path, Network *network) {
    MappedFile file;
    Status status = file_map(path, &file);
    if (!status.ok)
        return status;
    status = network_decode(file.bytes, file.size, network);
    file_unmap(&file);
    return status.ok ? status : failure("cannot use network %.300s: %s", path, status.cause);
}

Status network_load_built_in(Network *network) {
    const Status status = network_decode(built_in_network, built_in_network_size, network);
    return status.ok ? status : failure("cannot use the built-in network: %s", status.cause);
}

Status network_borrow_policy(Network *network) {
    if (network->policy)
        return success();
    Network lender = {0}, room = {0};
    Status status = network_load_built_in(&lender);
    if (status.ok)
        status =
            network_create(shape_with(network->shape, (ShapeWishes){.adds_policy = true}), &room);
    if (status.ok && lender.policy && room.policy) {
        // The policy lies last, so all else keeps its place.
        memcpy(room.inputs, network->inputs, memory_bytes(&network->shape));
        memcpy(room.policy, lender.policy, POLICY_WEIGHT_COUNT * sizeof(int16_t));
        memcpy(room.output_bias, network->output_bias, sizeof room.output_bias);
        room.experience = network->experience;
        room.wdl = network->wdl;
        const Network without = *network;
        *network = room;
        room = without;
    }
    network_destroy(&lender);
    network_destroy(&room);
    return status;
}

static void write_header(const Network *network, uint8_t *bytes) {
    file_header_write(&NETWORK_FORMAT, bytes);
    bytes_write(bytes + WIDTH_AT, (uint64_t)network->shape.width, 4);
    bytes_write(bytes + KING_BUCKETS_AT, (uint64_t)network->shape.king_buckets, 4);
    bytes_write(bytes + OUTPUT_BUCKETS_AT, (uint64_t)network->shape.output_buckets, 4);
    bytes_write(bytes + EXPERIENCE_AT, (uint64_t)network->experience, 8);
    memcpy(bytes + KING_MAP_AT, network->shape.bucket_of_king, QUEENSIDE_SQUARES);
    bytes_write(bytes + RELATION_WIDTH_AT, (uint64_t)network->shape.relation_width, 2);
    bytes_write(bytes + POLICY_WIDTH_AT, (uint64_t)network->shape.policy_width, 2);
    uint8_t *out = bytes + WDL_MODEL_AT;
    for (int i = 0; i < WDL_KNOTS; i++) {
        out = bytes_write(out, (uint64_t)network->wdl.midpoint[i], 2);
        out = bytes_write(out, (uint64_t)network->wdl.spread[i], 2);
    }
}

Status network_save(const Network *network, const char *path) {
    const size_t size = HEADER_BYTES + weight_bytes(&network->shape) + SEAL_BYTES;
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return failure("no memory to save the network");
    write_header(network, bytes);
    Network view = *network;
    Section sections[MAX_SECTIONS];
    const int count = list_sections(&view, sections);
    uint8_t *out = bytes + HEADER_BYTES;
    for (int index = 0; index < count; index++)
        for (int i = 0; i < sections[index].count; i++)
            out = bytes_write(out, (uint16_t)sections[index].weights[i], 2);
    bytes_seal(bytes, size);
    const Status status = file_replace(path, bytes, size);
    free(bytes);
    return status;
}

uint64_t network_fingerprint(const Network *network) {
    return bytes_checksum((const uint8_t *)network->inputs, memory_bytes(&network->shape));
}
