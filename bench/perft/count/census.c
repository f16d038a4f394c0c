#include "bench/perft/count/census.h"

#include "engine/base/random.h"
#include "engine/movegen.h"
#include "engine/notation/setup.h"
#include "engine/os/memory.h"
#include "engine/play.h"

#include <stdlib.h>
#include <string.h>

// The first three planes hold the piece type plus one, or this code, or 0 for an empty square. The
// fourth holds the black pieces and the en-passant square, which is empty.
enum { CASTLING_ROOK_CODE = 7 };

// A pass gathers only the positions whose keys fall in a range of these slices.
enum { SLICE_BITS = 20, SLICES = 1 << SLICE_BITS, MAX_PASSES = 256 };

typedef struct {
    CensusEntry *slots;
    size_t capacity, count;
    int first_slice, end_slice;
    double share_read; // of the census, when the pass ended
} Pass;

static CensusEntry pack(const Position *position, uint64_t lines) {
    const Bitboard *type = position->by_type, castling = position->castling_rooks;
    const Bitboard en_passant =
        position->en_passant == NO_SQUARE ? 0 : square_bit(position->en_passant);
    return (CensusEntry){{type[PAWN] | type[BISHOP] | type[QUEEN] | castling,
                          type[KNIGHT] | type[BISHOP] | type[KING] | castling,
                          type[ROOK] | type[QUEEN] | type[KING],
                          position->by_color[BLACK] | en_passant},
                         lines};
}

Position census_position(const Census *census, size_t index) {
    const Bitboard *planes = census->entries[index].planes;
    Setup setup = setup_empty();
    setup.side = census->side;
    for (Bitboard rest = planes[0] | planes[1] | planes[2] | planes[3]; rest;) {
        const Square square = pop_square(&rest);
        const int code = contains(planes[0], square) + 2 * contains(planes[1], square) +
                         4 * contains(planes[2], square);
        const PieceType type = code == CASTLING_ROOK_CODE ? ROOK : code - 1;
        if (code == 0)
            setup.en_passant = square;
        else
            setup.board[square] = (uint8_t)make_piece(contains(planes[3], square), type);
    }
    setup.castling_rooks = planes[0] & planes[1] & planes[2];
    Position position = {0};
    position_from_setup(&setup, &position); // cannot fail: this was a Position
    return position;
}

Status census_create(Census *census, const Position *root, const PerftSettings *settings) {
    const size_t megabytes = settings->table_megabytes > 0 ? settings->table_megabytes : 1;
    *census = (Census){.count = 1, .side = root->side, .settings = settings};
    if (megabytes <= SIZE_MAX >> 20) {
        census->room = (megabytes << 20) / sizeof(CensusEntry);
        census->entries = memory_acquire(census->room * sizeof(CensusEntry));
    }
    if (!census->entries)
        return failure("cannot have %zu MB of memory", megabytes);
    census->entries[0] = pack(root, 1);
    return success();
}

void census_destroy(Census *census) {
    memory_release(census->entries, census->room * sizeof(CensusEntry));
}

static size_t most_entries(const Pass *pass) {
    return pass->capacity - pass->capacity / 5 - 1;
}

// Returns false if the set is full.
static bool insert(Pass *pass, const CensusEntry *entry, size_t index) {
    CensusEntry *slot = &pass->slots[index];
    while (slot->lines && memcmp(slot->planes, entry->planes, sizeof slot->planes) != 0)
        slot = slot + 1 == pass->slots + pass->capacity ? pass->slots : slot + 1;
    if (slot->lines) {
        const uint64_t sum = slot->lines + entry->lines;
        slot->lines = sum < entry->lines ? UINT64_MAX : sum;
        return true;
    }
    *slot = *entry;
    return ++pass->count <= most_entries(pass);
}

// All the slots are prefetched before the first is read, so that their cache misses overlap.
static bool gather_children(Pass *pass, const Position *position, const MoveList *legal,
                            uint64_t lines) {
    CensusEntry children[MAX_MOVES];
    size_t indexes[MAX_MOVES];
    int count = 0;
    for (int i = 0; i < legal->count; i++) {
        Position next;
        position_play(position, legal->moves[i], &next);
        const int slice = (int)(next.key % SLICES);
        if (slice < pass->first_slice || slice >= pass->end_slice)
            continue;
        // The parents come in the order of their slots, and a move changes every key alike, so
        // with bare keys their children would crowd into a few stretches of the set.
        indexes[count] = (size_t)multiply_high(scramble(next.key), pass->capacity);
        PREFETCH(&pass->slots[indexes[count]]);
        children[count++] = pack(&next, lines);
    }
    for (int i = 0; i < count; i++)
        if (!insert(pass, &children[i], indexes[i]))
            return false;
    return true;
}

static bool gather(Pass *pass, const Position *position, int plies, uint64_t lines) {
    MoveList legal;
    list_legal_moves(position, &legal);
    if (plies == 1)
        return gather_children(pass, position, &legal, lines);
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        if (!gather(pass, &next, plies - 1, lines))
            return false;
    }
    return true;
}

// Returns false if the set filled up.
static bool run_pass(const Census *census, int plies, Pass *pass) {
    const PerftSettings *settings = census->settings;
    memset(pass->slots, 0, pass->capacity * sizeof(CensusEntry));
    pass->count = 0;
    for (size_t i = 0; i < census->count; i++) {
        const Position position = census_position(census, i);
        pass->share_read = (double)i / (double)census->count;
        if (!gather(pass, &position, plies, census->entries[i].lines))
            return false;
        const int width = pass->end_slice - pass->first_slice;
        if (settings->on_progress && i % 1024 == 0)
            settings->on_progress(settings->context,
                                  (pass->first_slice + width * pass->share_read) / (double)SLICES);
    }
    return true;
}

// A small ply takes a small set, so that memory which is not needed is never touched. The number of
// moves in a sample of the positions tells how many children to expect.
static Pass first_pass(const Census *census, int plies) {
    enum { SAMPLES = 4096, SPARE_SLOTS = 1024 };
    const size_t stride = census->count / SAMPLES + 1, room = census->room - census->count;
    uint64_t moves = 0;
    for (size_t i = 0; i < census->count; i += stride) {
        const Position position = census_position(census, i);
        moves += (uint64_t)count_legal_moves(&position) * stride;
    }
    const uint64_t wanted = moves + moves / 2 + SPARE_SLOTS;
    return (Pass){.slots = census->entries + census->count,
                  .capacity = plies == 1 && wanted < room ? (size_t)wanted : room,
                  .end_slice = SLICES};
}

static void adopt(Census *census, const Pass *pass, int plies) {
    census->count = 0;
    for (size_t i = 0; i < pass->capacity; i++)
        if (pass->slots[i].lines)
            census->entries[census->count++] = pass->slots[i];
    census->ply += plies;
    census->side ^= plies % 2;
}

bool census_advance(Census *census) {
    Pass pass = first_pass(census, 1);
    if (!run_pass(census, 1, &pass))
        return false;
    adopt(census, &pass, 1);
    return true;
}

static int compare_entries(const void *a, const void *b) {
    const Bitboard *first = ((const CensusEntry *)a)->planes,
                   *second = ((const CensusEntry *)b)->planes;
    for (int i = 0; i < 4; i++)
        if (first[i] != second[i])
            return first[i] < second[i] ? -1 : 1;
    return 0;
}

void census_sort(Census *census) {
    qsort(census->entries, census->count, sizeof(CensusEntry), compare_entries);
}

// Keys are spread evenly, so a pass that fitted tells how many slices the next can take. One that
// did not tells less: how far it came.
static int next_width(const Pass *pass, bool fitted) {
    const double width = pass->end_slice - pass->first_slice;
    const double factor = fitted ? (double)most_entries(pass) / (double)(pass->count + 1)
                          : pass->share_read > 0.25 ? pass->share_read
                                                    : 0.25;
    const double next = 0.95 * factor * width;
    return next < (double)SLICES ? (int)next : SLICES;
}

Status census_count(Census *census, int ply, uint64_t *distinct) {
    const int plies = ply - census->ply;
    Pass pass = first_pass(census, plies);
    *distinct = 0;
    for (int done = 0, width = SLICES; done < SLICES;) {
        if (width < SLICES / MAX_PASSES)
            return failure("the positions at ply %d would take too many passes through %zu MB; "
                           "give --hash more",
                           ply, (census->room + 1) * sizeof(CensusEntry) >> 20);
        pass.first_slice = done;
        pass.end_slice = min_int(done + width, SLICES);
        const bool fitted = run_pass(census, plies, &pass);
        if (fitted) {
            *distinct += pass.count;
            done = pass.end_slice;
        }
        width = next_width(&pass, fitted);
    }
    // Half of the block stays free for the sets of later plies.
    if (pass.first_slice == 0 && pass.count <= census->room / 2)
        adopt(census, &pass, plies);
    return success();
}
