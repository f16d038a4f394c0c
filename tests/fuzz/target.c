#include "tests/fuzz/target.h"

#include "engine/movegen.h"
#include "tests/support/assert_in.h"

#include <stdlib.h>
#include <string.h>

static Path work_folder, seed_folder;
static int seed_count;

Path target_start(const char *driver, const FuzzTarget *target) {
    char name[100];
    snprintf(name, sizeof name, "%s_%s", driver, target->name);
    work_folder = scratch_folder(name);
    snprintf(name, sizeof name, "%s_%s_seeds", driver, target->name);
    seed_folder = scratch_folder(name);
    engine_init();
    target->start();
    return seed_folder;
}

void add_seed(Bytes seed) {
    char name[16];
    snprintf(name, sizeof name, "%03d", seed_count++);
    write_file(path_join(seed_folder.text, name).text, seed);
}

void add_text_seeds(const char *const *seeds, int count) {
    for (int i = 0; i < count; i++)
        add_seed(bytes_in(text_of(seeds[i])));
}

void add_utf16_seeds(const char *text) {
    enum { BYTE_ORDER_MARK = 0xFEFF };
    uint8_t bytes[1024];
    const size_t units = strlen(text) + 1;
    assert_true(2 * units <= sizeof bytes);
    for (int low = 0; low < 2; low++) {
        for (size_t i = 0; i < units; i++) {
            const int unit = i == 0 ? BYTE_ORDER_MARK : text[i - 1];
            bytes[2 * i + low] = (uint8_t)unit;
            bytes[2 * i + !low] = (uint8_t)(unit >> 8);
        }
        add_seed((Bytes){bytes, 2 * units});
    }
}

Path scratch_path(const char *name) {
    return path_join(work_folder.text, name);
}

// Some file systems flush a file that is truncated or renamed over, which is many times slower.
void write_file(const char *path, Bytes contents) {
    remove(path);
    FILE *file = NULL;
    assert_ok(file_open(path, "wb", &file));
    assert_int_equal(fwrite(contents.start, 1, contents.size, file), contents.size);
    assert_int_equal(fclose(file), 0);
}

uint8_t *copy_of(Bytes bytes) {
    uint8_t *copy = malloc(bytes.size > 0 ? bytes.size : 1);
    if (!copy)
        abort();
    return memcpy(copy, bytes.start, bytes.size);
}

static Bytes take_bytes(Bytes *rest, size_t size) {
    const Bytes taken = {rest->start, size < rest->size ? size : rest->size};
    *rest = (Bytes){rest->start + taken.size, rest->size - taken.size};
    return taken;
}

uint64_t take_number(Bytes *rest, size_t size) {
    const Bytes taken = take_bytes(rest, size);
    return bytes_read(taken.start, (int)taken.size);
}

Text take_line(Bytes *rest) {
    const uint8_t *end = memchr(rest->start, '\n', rest->size);
    const Bytes line = take_bytes(rest, end ? (size_t)(end - rest->start) : rest->size);
    take_bytes(rest, 1);
    return text_in(line);
}

bool is_one_in(Bytes input, int count) {
    return bytes_checksum(input.start, input.size) % (uint64_t)count == 0;
}

bool is_accepted(Status status) {
    assert_true(status.ok || status.cause[0]);
    return status.ok;
}

void check_position(const Position *position) {
    ParsedFen parsed = {0};
    const FenText fen = fen_write(position, CHESS960);
    assert_ok(fen_parse(text_of(fen.text), CHESS960, &parsed));
    assert_in(position, parsed.warning[0] == '\0' && parsed.tail.length == 0);
    assert_in(position, memcmp(&parsed.position, position, sizeof *position) == 0);
}

void check_moves(const Position *position, const MoveList *moves) {
    if (moves->count == 0)
        return;
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < moves->count; i++) {
        assert_in(position, move_list_contains(&legal, moves->moves[i]));
        for (int earlier = 0; earlier < i; earlier++)
            assert_in(position, moves->moves[earlier] != moves->moves[i]);
    }
}
