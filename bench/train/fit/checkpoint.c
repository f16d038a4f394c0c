#include "bench/train/fit/checkpoint.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"

#include <stdlib.h>
#include <string.h>

const FileFormat CHECKPOINT_FORMAT = {"TuraCkpt", "a Tura checkpoint", 1};

// Where each field starts.
enum { EPOCHS_AT = FILE_HEADER_BYTES, RUN_AT = 16, STEPS_AT = 24, MODELS_AT = 32 };

enum { SAVED_MODELS = 3 };

static float *saved_values(const Optimizer *optimizer, int index) {
    const AdamStep *adam = &optimizer->adam;
    return (float *[SAVED_MODELS]){adam->weights.values, adam->mean.values,
                                   adam->square.values}[index];
}

static size_t checkpoint_bytes(const Optimizer *optimizer) {
    return MODELS_AT + SAVED_MODELS * model_bytes(&optimizer->adam.weights) + SEAL_BYTES;
}

Status checkpoint_save(const Optimizer *optimizer, uint64_t run, const char *path) {
    const size_t size = checkpoint_bytes(optimizer), each = model_bytes(&optimizer->adam.weights);
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return failure("no memory for a checkpoint");
    file_header_write(&CHECKPOINT_FORMAT, bytes);
    bytes_write(bytes + EPOCHS_AT, (uint64_t)optimizer->epochs_done, 4);
    bytes_write(bytes + RUN_AT, run, 8);
    bytes_write(bytes + STEPS_AT, (uint64_t)optimizer->steps, 8);
    for (int i = 0; i < SAVED_MODELS; i++)
        memcpy(bytes + MODELS_AT + (size_t)i * each, saved_values(optimizer, i), each);
    bytes_seal(bytes, size);
    const Status status = file_replace(path, bytes, size);
    free(bytes);
    return status;
}

static Status read_checkpoint(Optimizer *optimizer, uint64_t run, MappedFile file) {
    const Status status = file_header_check(&CHECKPOINT_FORMAT, file.bytes, file.size);
    if (!status.ok)
        return status;
    if (file.size >= MODELS_AT && bytes_read(file.bytes + RUN_AT, 8) != run)
        return failure("it is from a run with other settings");
    if (file.size != checkpoint_bytes(optimizer) || !bytes_are_sealed(file.bytes, file.size))
        return failure("it is truncated or damaged");
    optimizer->epochs_done = (int)bytes_read(file.bytes + EPOCHS_AT, 4);
    optimizer->steps = (int64_t)bytes_read(file.bytes + STEPS_AT, 8);
    const size_t each = model_bytes(&optimizer->adam.weights);
    for (int i = 0; i < SAVED_MODELS; i++)
        memcpy(saved_values(optimizer, i), file.bytes + MODELS_AT + (size_t)i * each, each);
    optimizer_refresh(optimizer);
    return status;
}

Status checkpoint_restore(Optimizer *optimizer, uint64_t run, const char *path) {
    MappedFile file;
    Status status = file_map(path, &file);
    if (!status.ok)
        return status;
    status = read_checkpoint(optimizer, run, file);
    file_unmap(&file);
    return status;
}
