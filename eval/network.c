#include "eval/network.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"
#include "engine/os/memory.h"

#include <stdlib.h>
#include <string.h>

static const char MAGIC[8] = "TuraNet";
enum { VERSION = 1, HEADER_BYTES = 16, CHECKSUM_BYTES = 8 };

// The build generates these from eval/tura.net.
extern const uint8_t built_in_network[];
extern const size_t built_in_network_size;

// A stretch of weights, in the order of the file.
typedef struct {
    int16_t *weights;
    int count;
    int limit;
} Section;

enum { SECTION_COUNT = 3 };

static Section section_of(Network *network, int index) {
    const Section sections[SECTION_COUNT] = {
        {network->inputs, (BIAS_ROW + 1) * network->width, MAX_INPUT_WEIGHT},
        {network->outputs, BUCKET_COUNT * 2 * network->width, MAX_OUTPUT_WEIGHT},
        {network->output_bias, BUCKET_COUNT, INT16_MAX},
    };
    return sections[index];
}

static size_t memory_bytes(int width) {
    return sizeof(int16_t) * (size_t)width * (ROW_COUNT + 2 * BUCKET_COUNT);
}

static size_t file_bytes(int width) {
    return HEADER_BYTES + 2 * ((size_t)width * (BIAS_ROW + 1 + 2 * BUCKET_COUNT) + BUCKET_COUNT) +
           CHECKSUM_BYTES;
}

Status network_check_width(int64_t width) {
    if (width < WIDTH_STEP || width > MAX_WIDTH || width % WIDTH_STEP != 0)
        return failure("the width is %lld, not a multiple of %d up to %d", (long long)width,
                       WIDTH_STEP, MAX_WIDTH);
    return success();
}

Status network_create(int width, Network *network) {
    const Status status = network_check_width(width);
    if (!status.ok)
        return status;
    int16_t *weights = memory_acquire(memory_bytes(width));
    if (!weights)
        return failure("no memory for the network");
    *network = (Network){
        .width = width, .inputs = weights, .outputs = weights + (ptrdiff_t)ROW_COUNT * width};
    return status;
}

void network_destroy(Network *network) {
    memory_release(network->inputs, memory_bytes(network->width));
    *network = (Network){0};
}

static Status check_file(const uint8_t *bytes, size_t size, int *width) {
    if (size == 0)
        return failure("it is empty");
    if (memcmp(bytes, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) != 0)
        return failure("it is not a Tura network");
    if (size < HEADER_BYTES)
        return failure("it is truncated: %zu bytes", size);
    Status status = check_format_version(bytes_read(bytes + 8, 4), VERSION);
    if (status.ok)
        status = network_check_width((int64_t)bytes_read(bytes + 12, 4));
    if (!status.ok)
        return status;
    *width = (int)bytes_read(bytes + 12, 4);
    if (size != file_bytes(*width))
        return failure("it is %s: %zu bytes, not %zu",
                       size < file_bytes(*width) ? "truncated" : "too long", size,
                       file_bytes(*width));
    if (bytes_checksum(bytes, size - CHECKSUM_BYTES) !=
        bytes_read(bytes + size - CHECKSUM_BYTES, CHECKSUM_BYTES))
        return failure("it is damaged: the checksum is wrong");
    return status;
}

// The worst case has every neuron of one sign fully on, and all the others off.
static bool output_can_overflow(const Network *network) {
    for (int bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        int64_t by_sign[2] = {0, 0};
        for (int i = 0; i < 2 * network->width; i++) {
            const int weight = network_outputs(network, bucket)[i];
            by_sign[weight < 0] += abs(weight);
        }
        if (max_int64(by_sign[0], by_sign[1]) * INPUT_ONE * INPUT_ONE > INT32_MAX)
            return true;
    }
    return false;
}

static bool read_weights(const uint8_t *bytes, Network *network) {
    bool in_range = true;
    for (int index = 0; index < SECTION_COUNT; index++) {
        const Section section = section_of(network, index);
        for (int i = 0; i < section.count; i++, bytes += 2) {
            section.weights[i] = (int16_t)bytes_read(bytes, 2);
            in_range &= abs(section.weights[i]) <= section.limit;
        }
    }
    return in_range && !output_can_overflow(network);
}

Status network_decode(const uint8_t *bytes, size_t size, Network *network) {
    int width = 0;
    Network decoded = {0};
    Status status = check_file(bytes, size, &width);
    if (status.ok)
        status = network_create(width, &decoded);
    if (!status.ok)
        return status;
    if (!read_weights(bytes + HEADER_BYTES, &decoded)) {
        network_destroy(&decoded);
        return failure("its weights are so large that a sum could overflow");
    }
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

Status network_save(const Network *network, const char *path) {
    const size_t size = file_bytes(network->width);
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return failure("no memory to save the network");
    memcpy(bytes, MAGIC, sizeof MAGIC);
    uint8_t *out = bytes_write(bytes + sizeof MAGIC, VERSION, 4);
    out = bytes_write(out, (uint64_t)network->width, 4);
    Network view = *network;
    for (int index = 0; index < SECTION_COUNT; index++) {
        const Section section = section_of(&view, index);
        for (int i = 0; i < section.count; i++)
            out = bytes_write(out, (uint16_t)section.weights[i], 2);
    }
    bytes_write(out, bytes_checksum(bytes, size - CHECKSUM_BYTES), CHECKSUM_BYTES);
    const Status status = file_replace(path, bytes, size);
    free(bytes);
    return status;
}
