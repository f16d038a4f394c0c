// Makes an ordinary test of a target: it runs the seeds, and seeded mutations of them.
#include "tests/fuzz/target.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SEEDS = 64, MAX_INPUT_BYTES = 4096, MUTANTS = 500, LONGEST_EDIT = 24 };

typedef struct {
    uint8_t bytes[MAX_INPUT_BYTES];
    int size;
} Input;

static Input seeds[MAX_SEEDS];
static int seed_count;

static Status load_seed(void *folder, const char *name) {
    MappedFile file;
    const Status status = file_map(path_join(folder, name).text, &file);
    if (!status.ok)
        return status;
    assert_true(seed_count < MAX_SEEDS && file.size <= MAX_INPUT_BYTES);
    memcpy(seeds[seed_count].bytes, file.bytes, file.size);
    seeds[seed_count++].size = (int)file.size;
    file_unmap(&file);
    return status;
}

// The input is saved first, so after a failure or a crash it is there to be looked at.
static bool run(const Input *input) {
    const Bytes bytes = {input->bytes, (size_t)input->size};
    write_file(scratch_path("last-input").text, bytes);
    uint8_t *copy = copy_of(bytes);
    const bool accepted = FUZZ_TARGET.run((Bytes){copy, bytes.size});
    free(copy);
    return accepted;
}

static void replace(Input *input, int place, int removed, const uint8_t *added, int added_size) {
    if (input->size - removed + added_size > MAX_INPUT_BYTES)
        return;
    memmove(input->bytes + place + added_size, input->bytes + place + removed,
            (size_t)(input->size - place - removed));
    memcpy(input->bytes + place, added, (size_t)added_size);
    input->size += added_size - removed;
}

static void mutate(Input *input, Random *random) {
    const int place = random_below(random, input->size);
    const int room = min_int(input->size - place, LONGEST_EDIT);
    const Input *donor = &seeds[random_below(random, seed_count)];
    const int source = random_below(random, donor->size);
    const int length = random_below(random, min_int(donor->size - source, LONGEST_EDIT) + 1);
    switch (random_below(random, 8)) {
    case 0:
        input->size = place;
        break;
    case 1:
        replace(input, place, random_below(random, room + 1), donor->bytes + source, length);
        break;
    case 2:
        replace(input, place, min_int(length, room), donor->bytes + source, min_int(length, room));
        break;
    case 3:
        input->bytes[place] = (uint8_t)random_next(random);
        break;
    default:
        input->bytes[place] ^= (uint8_t)(1 << random_below(random, 8));
    }
}

// A seed that is refused would leave the fuzzer stuck at the header.
static void every_seed_is_accepted(void **state) {
    (void)state;
    Path folder = target_start("replay", &FUZZ_TARGET);
    assert_ok(folder_visit(folder.text, load_seed, folder.text));
    assert_true(seed_count > 0);
    for (int i = 0; i < seed_count; i++)
        if (!run(&seeds[i]))
            fail_msg("seed %d is refused", i);
}

static void mutants_are_refused_or_sound(void **state) {
    (void)state;
    Random random = {1};
    int accepted = 0;
    for (int i = 0; i < MUTANTS && seed_count > 0; i++) {
        Input input = seeds[i % seed_count];
        for (int edits = 1 + random_below(&random, 3); edits > 0; edits--)
            mutate(&input, &random);
        accepted += run(&input);
    }
    assert_in_range(accepted, 1, MUTANTS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_is_accepted),
        cmocka_unit_test(mutants_are_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
