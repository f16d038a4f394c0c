#include "bench/train/fit/dataset.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES_PER_HELD_OUT_GAME = 64 };

Split split_of(uint32_t game_checksum) {
    return game_checksum % GAMES_PER_HELD_OUT_GAME == 0 ? HELD_OUT_GAMES : TRAINING_GAMES;
}

// Makes room for one more element. The capacity is the next power of two, so it need not be stored.
static void *grow(void *array, int count, size_t element_size) {
    return count & (count - 1) ? array
                               : realloc(array, (size_t)max_int(2 * count, 1) * element_size);
}

static Status add_game(Dataset *dataset, const uint8_t *bytes, RecordFrame frame) {
    Chunk *last = dataset->chunk_count > 0 ? &dataset->chunks[dataset->chunk_count - 1] : NULL;
    const int room = frame.is_side_line ? CHUNK_PLIES + MAX_GAME_PLIES : CHUNK_PLIES;
    if (!last || last->plies >= room || last->bytes + last->size != bytes) {
        Chunk *chunks = grow(dataset->chunks, dataset->chunk_count, sizeof(Chunk));
        if (!chunks)
            return failure("no memory for the index");
        dataset->chunks = chunks;
        last = &chunks[dataset->chunk_count++];
        *last = (Chunk){.bytes = bytes};
    }
    last->size += frame.size;
    last->plies += frame.plies;
    dataset->plies += frame.plies;
    dataset->games += !frame.is_side_line;
    return success();
}

// After a power cut, a file may have its full size and zeros in place of its last bytes.
static size_t size_before_zeros(MappedFile file) {
    while (file.size > 0 && file.bytes[file.size - 1] == 0)
        file.size--;
    return file.size;
}

// Sets `offset` to where the whole games end.
static Status index_games(Dataset *dataset, MappedFile file, size_t *offset) {
    const size_t written = size_before_zeros(file);
    Status status = file_header_check(&GAMES_FORMAT, file.bytes, file.size);
    if (!status.ok)
        return file_has_magic(&GAMES_FORMAT, file.bytes, written) &&
                       (written <= MAGIC_BYTES || file.size < FILE_HEADER_BYTES)
                   ? success()
                   : status;
    RecordFrame frame;
    for (*offset = FILE_HEADER_BYTES; status.ok && *offset < written; *offset += frame.size) {
        status = record_inspect(file.bytes + *offset, file.size - *offset, &frame);
        if (status.ok ? frame.size == 0 : *offset + frame.size > written)
            return success();
        if (!status.ok)
            return failure("it is damaged at byte %zu: %s", *offset, status.cause);
        status = add_game(dataset, file.bytes + *offset, frame);
    }
    return status;
}

static Status add_file(Dataset *dataset, const char *path, FILE *log) {
    MappedFile *files = grow(dataset->files, dataset->file_count, sizeof(MappedFile));
    if (!files)
        return failure("no memory for the index");
    dataset->files = files;
    Status status = file_map(path, &files[dataset->file_count]);
    if (!status.ok)
        return status;
    const MappedFile file = files[dataset->file_count++];
    size_t used = 0;
    status = index_games(dataset, file, &used);
    if (status.ok && log && (used < file.size || used == 0))
        fprintf(log,
                "warning: %s is truncated in the game at byte %zu; using the games before it\n",
                path, used);
    return status.ok ? status : failure("cannot use %.300s: %s", path, status.cause);
}

typedef struct {
    Dataset *dataset;
    const char *folder;
    FILE *log;
} FolderScan;

static Status add_entry(void *context, const char *name) {
    const FolderScan *scan = context;
    const char *extension = strrchr(name, '.');
    if (!extension || strcmp(extension, ".games") != 0)
        return success();
    const Path path = path_join(scan->folder, name);
    if (strncmp(name, "._", 2) != 0)
        return add_file(scan->dataset, path.text, scan->log);
    if (scan->log)
        fprintf(scan->log, "warning: leaving out %s, which macOS wrote about another file\n",
                path.text);
    return success();
}

Status dataset_add(Dataset *dataset, const char *path, FILE *log) {
    return path_is_folder(path) ? folder_visit(path, add_entry, &(FolderScan){dataset, path, log})
                                : add_file(dataset, path, log);
}

void dataset_keep_newest(Dataset *dataset, int64_t plies) {
    int dropped = 0;
    while (dropped < dataset->chunk_count &&
           dataset->plies - dataset->chunks[dropped].plies >= plies)
        dataset->plies -= dataset->chunks[dropped++].plies;
    dataset->chunk_count -= dropped;
    if (dropped > 0)
        memmove(dataset->chunks, dataset->chunks + dropped,
                (size_t)dataset->chunk_count * sizeof(Chunk));
}

void dataset_close(Dataset *dataset) {
    for (int i = 0; i < dataset->file_count; i++)
        file_unmap(&dataset->files[i]);
    free(dataset->files);
    free(dataset->chunks);
    *dataset = (Dataset){0};
}

Status chunk_visit(Chunk chunk, GameVisitor *visit, void *context) {
    Status status = success();
    RecordFrame frame;
    uint32_t game_checksum = 0;
    for (size_t offset = 0; offset < chunk.size && status.ok; offset += frame.size) {
        if (!record_inspect(chunk.bytes + offset, chunk.size - offset, &frame).ok ||
            frame.size == 0)
            return failure("a file changed while it was being read");
        if (!frame.is_side_line || offset == 0)
            game_checksum = frame.checksum;
        GameRecord record;
        status = record_decode(chunk.bytes + offset, &record);
        if (status.ok)
            status = visit(context, &record, game_checksum);
    }
    return status;
}

typedef struct {
    const Chunk *chunks;
    int chunk_count;
    Split split;
    Labelling labelling;
    SampleBuffer *buffer;
    atomic_int next_chunk;
    atomic_size_t filled;
    atomic_bool failed;
    Status status; // written by whoever sets `failed`
} Loading;

static Status load_game(void *context, const GameRecord *record, uint32_t checksum) {
    Loading *loading = context;
    if (split_of(checksum) != loading->split)
        return success();
    Sample samples[2 * MAX_GAME_PLIES];
    int count = 0;
    const Status status = samples_from_game(record, loading->labelling, samples, &count);
    if (status.ok)
        memcpy(loading->buffer->samples + atomic_fetch_add(&loading->filled, (size_t)count),
               samples, (size_t)count * sizeof(Sample));
    return status;
}

static void load_chunks(void *context, int member) {
    (void)member;
    Loading *loading = context;
    for (int index; (index = atomic_fetch_add(&loading->next_chunk, 1)) < loading->chunk_count;) {
        const Status status = chunk_visit(loading->chunks[index], load_game, loading);
        if (!status.ok && !atomic_exchange(&loading->failed, true))
            loading->status = failure("the games are damaged: %s", status.cause);
    }
}

Status dataset_load(const Dataset *dataset, int *next, Split split, Labelling labelling,
                    ThreadPool *pool, SampleBuffer *buffer) {
    Loading loading = {.chunks = dataset->chunks + *next,
                       .split = split,
                       .labelling = labelling,
                       .buffer = buffer,
                       .status = success()};
    for (size_t room = buffer->capacity / (size_t)samples_per_ply(labelling);
         *next < dataset->chunk_count && (size_t)dataset->chunks[*next].plies <= room;
         loading.chunk_count++)
        room -= (size_t)dataset->chunks[(*next)++].plies;
    pool_run(pool, load_chunks, &loading);
    buffer->count = loading.filled;
    return loading.status;
}
