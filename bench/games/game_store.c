#include "bench/games/game_store.h"

#include <time.h>

static Path unused_path(const char *folder, int64_t seed) {
    for (long long second = time(NULL);; second++) {
        char name[64];
        snprintf(name, sizeof name, "%011lld-%llx.games", second, (unsigned long long)seed);
        const Path path = path_join(folder, name);
        if (!path_exists(path.text))
            return path;
    }
}

Status game_store_open(GameStore *store, const char *folder, int64_t seed) {
    *store = (GameStore){unused_path(folder, seed)};
    Status status =
        store->path.text[0] ? folder_create(folder) : failure("the folder's path is too long");
    uint8_t header[FILE_HEADER_BYTES];
    file_header_write(&GAMES_FORMAT, header);
    if (status.ok)
        status = file_replace(store->path.text, header, sizeof header);
    return status.ok ? file_open(store->path.text, "ab", &store->file) : status;
}

Status game_store_add(GameStore *store, const GameRecord *record) {
    uint8_t bytes[MAX_RECORD_BYTES];
    const size_t size = record_encode(record, bytes);
    if (fwrite(bytes, 1, size, store->file) != size || fflush(store->file) != 0)
        return failure("cannot write %.400s: is the disk full?", store->path.text);
    return success();
}

void game_store_close(GameStore *store) {
    if (store->file)
        fclose(store->file);
    store->file = NULL;
}
