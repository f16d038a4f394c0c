// A Syzygy file of either kind, as it is, so that real tables can be seeds. Its header says which
// ending it is named after.
#include "tests/fuzz/target.h"

#include "engine/notation/setup.h"
#include "search/syzygy/probe.h"
#include "search/syzygy/ranking.h"
#include "search/syzygy/stored.h"
#include "tests/search/syzygy/made_tables.h"
#include "tests/support/assert_in.h"

#include <stdlib.h>

enum { DTZ_FIRST_BYTE = 0xD7, TRAITS_OFFSET = 4, MAX_MENDED_BYTES = 1 << 18, PROBES = 4 };

typedef struct {
    char text[MAX_TABLE_PIECES + 2];
} Name;

typedef struct {
    Name name;
    Material material;
    FileKind kind;
} Ending;

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

// The seeds' arrays have one block of 32 bytes, at whose middle every signpost points.
enum { BLOCK_BITS = 5, STRIDE_BITS = 15, SYMBOL_COUNT = 17 };

// Sixteen codes of five bits, and one of a single bit that stands for 256 values.
static uint8_t *write_array_header(uint8_t *out, int flags) {
    enum { VALUE = 0xFFF };
    static const int PAIRS[SYMBOL_COUNT][2] = {
        {0, VALUE}, {1, VALUE}, {2, VALUE}, {3, VALUE}, {4, VALUE}, {0, 4},
        {1, 2},     {2, 3},     {4, 4},     {5, 6},     {9, 9},     {10, 10},
        {11, 11},   {12, 12},   {13, 13},   {7, 8},     {14, 14}};
    const uint8_t fields[] = {(uint8_t)flags, BLOCK_BITS, STRIDE_BITS, 0, 1, 0, 0, 0, 5, 1};
    memcpy(out, fields, sizeof fields);
    out += sizeof fields;
    for (int bits = 1; bits <= 5; bits++)
        out = bytes_write(out, bits < 5 ? SYMBOL_COUNT - 1 : 0, 2);
    out = bytes_write(out, SYMBOL_COUNT, 2);
    for (int i = 0; i < SYMBOL_COUNT; i++)
        out = bytes_write(out, PAIRS[i][0] | PAIRS[i][1] << 12, 3);
    return out + SYMBOL_COUNT % 2;
}

static void add_packed_seed(const char *name, FileKind kind, int flags) {
    const MadeFile constant = made_wdl(name, WDL_DRAW, WDL_DRAW);
    static Layout layout;
    assert_ok(
        layout_of_file(constant.bytes, constant.size, WDL_FILE, material_named(name), &layout));
    const int step = kind == DTZ_FILE ? layout.sides : 1, arrays = layout.section_count / step;

    const MadeFile beginning = begin_file(material_named(name), kind);
    uint8_t bytes[4096] = {0};
    uint8_t *out = (uint8_t *)memcpy(bytes, beginning.bytes, beginning.size) + beginning.size;
    for (int i = 0; i < arrays; i++)
        out = write_array_header(out, flags);
    const int width = flags & WIDE_LEGENDS ? 2 : 1;
    for (int i = 0; flags & HAS_LEGENDS && i < arrays * LEGEND_COUNT; i++)
        for (int number = 5; number >= 0; number--)
            out = bytes_write(out, number, width);
    for (int i = 0; i < layout.section_count; i += step)
        for (uint64_t index = 0; index < layout.sections[i].numbering.size;
             index += 1 << STRIDE_BITS)
            out = bytes_write(out + 4, 1 << (STRIDE_BITS - 1), 2);
    for (int i = 0; i < arrays; i++)
        out = bytes_write(out, (1 << STRIDE_BITS) - 1, 2);
    size_t size = round_up((size_t)(out - bytes), 64);
    for (int i = 0; i < arrays; i++, size += 64) {
        memset(bytes + size, 0xFF, 1 << BLOCK_BITS);
        bytes_write(bytes + size, scramble(size), 8);
    }
    add_seed((Bytes){bytes, size + 16});
}

static void start(void) {
    static const char *const LARGE[] = {"KPPvKP", "KRRvKRR", "KNNNNNvK", "KPPPvKPP", "KQRBvKNP"};
    for (int i = 0; i < COUNT_OF(LARGE); i++) {
        const MadeFile file = made_wdl(LARGE[i], WDL_WIN, WDL_LOSS);
        add_seed((Bytes){file.bytes, file.size});
    }
    add_packed_seed("KQvK", WDL_FILE, 0);
    add_packed_seed("KPvK", WDL_FILE, 0);
    add_packed_seed("KRvKR", WDL_FILE, 0);
    add_packed_seed("KRvK", DTZ_FILE, HAS_LEGENDS | WINS_IN_PLIES);
    add_packed_seed("KPvK", DTZ_FILE, STORES_BLACK_TO_MOVE);
    add_packed_seed("KBBvK", DTZ_FILE, HAS_LEGENDS | WIDE_LEGENDS);
    assert_ok(folder_create(scratch_path("tables").text));
}

// Reads the first arrangement of the pieces, which follows one byte of digits or two.
static bool read_ending(Bytes file, size_t digit_bytes, Ending *ending) {
    const size_t piece_count = file.size > TRAITS_OFFSET ? file.start[TRAITS_OFFSET] >> 4 : 0;
    const size_t first = TRAITS_OFFSET + 1 + digit_bytes;
    if (piece_count > MAX_TABLE_PIECES || first + piece_count > file.size)
        return false;
    *ending = (Ending){.kind = file.start[0] == DTZ_FIRST_BYTE ? DTZ_FILE : WDL_FILE};
    char *out = ending->name.text;
    for (Color color = WHITE; color < COLOR_COUNT; color++) {
        for (size_t i = first; i < first + piece_count; i++)
            if ((file.start[i] >> 3 & 1) == color)
                *out++ = "?PNBRQK?"[file.start[i] & 7];
        *out++ = color == WHITE ? 'v' : '\0';
    }
    return material_from_name(text_of(ending->name.text), &ending->material) &&
           (material_sides_with_pawns(ending->material) == 2) == (digit_bytes == 2);
}

// The file cut, or padded with zeros, to the size that its header calls for.
static Bytes with_mended_size(Bytes file, const Ending *ending) {
    static uint8_t padded[MAX_MENDED_BYTES];
    static size_t used;
    if (file.size > sizeof padded)
        return file;
    memset(padded, 0, used);
    memcpy(padded, file.start, used = file.size);
    static Layout layout;
    layout_of_file(padded, sizeof padded, ending->kind, ending->material, &layout);
    const PackedArray *last = &layout.sections[max_int(layout.section_count - 1, 0)].values;
    if (!last->blocks)
        return file;
    const size_t end =
        (size_t)(last->blocks - padded) + ((size_t)last->block_count << last->block_bits);
    const size_t size = round_up(end, 64) + 16;
    return size <= sizeof padded ? (Bytes){padded, size} : file;
}

// A legal position, and the same with the colours swapped.
static void scatter_pieces(Material material, Random *random, Position twins[2]) {
    Setup setups[2];
    do {
        setups[0] = setups[1] = setup_empty();
        setups[0].side = random_below(random, COLOR_COUNT);
        setups[1].side = opponent(setups[0].side);
        for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
            for (int left = material_count(material, piece); left > 0;) {
                const Square square = random_below(random, SQUARE_COUNT);
                if (setups[0].board[square] != NO_PIECE ||
                    (type_of(piece) == PAWN && contains(BACK_RANKS, square)))
                    continue;
                setups[0].board[square] = (uint8_t)piece;
                setups[1].board[square ^ FLIP_RANKS] =
                    (uint8_t)make_piece(opponent(color_of(piece)), type_of(piece));
                left--;
            }
        }
    } while (!position_from_setup(&setups[0], &twins[0]).ok);
    assert_ok(position_from_setup(&setups[1], &twins[1]));
}

static bool has_sign_of(Dtz dtz, Wdl wdl) {
    return dtz == DTZ_UNKNOWN || ((dtz > 0) == (wdl > WDL_DRAW) && (dtz < 0) == (wdl < WDL_DRAW));
}

// A damaged file may hold wrong results, but only possible ones, and the same for both colours.
static void check_stored(const Layout *layout, FileKind kind, Random *random) {
    static const Wdl RESULTS[] = {WDL_WIN, WDL_LOSS, WDL_CURSED_WIN, WDL_BLESSED_LOSS};
    for (int i = 0; i < PROBES; i++) {
        Position twins[2];
        scatter_pieces(layout->material, random, twins);
        if (kind == WDL_FILE) {
            const Wdl wdl = stored_wdl(layout, &twins[0]);
            assert_in(twins, wdl >= WDL_UNKNOWN && wdl <= WDL_WIN);
            assert_in(twins, wdl == stored_wdl(layout, &twins[1]));
        } else if (stores_side_to_move(layout, &twins[0])) {
            const Wdl wdl = RESULTS[i % COUNT_OF(RESULTS)];
            const Dtz dtz = stored_dtz(layout, &twins[0], wdl);
            assert_in(twins, has_sign_of(dtz, wdl) && dtz == stored_dtz(layout, &twins[1], wdl));
        }
    }
}

static bool read_in_memory(Bytes file, const Ending *ending, Random *random) {
    uint8_t *bytes = copy_of(file);
    static Layout layout;
    bool sound =
        is_accepted(layout_of_file(bytes, file.size, ending->kind, ending->material, &layout));
    for (int i = 0; sound && i < layout.section_count; i++)
        sound = is_accepted(packed_prepare(&layout.sections[i].values));
    if (sound)
        check_stored(&layout, ending->kind, random);
    for (int i = 0; i < layout.section_count; i++)
        packed_release(&layout.sections[i].values);
    free(bytes);
    return sound;
}

static Path table_path(const Ending *ending, FileKind kind) {
    char name[32];
    snprintf(name, sizeof name, "tables/%s.%s", ending->name.text,
             kind == WDL_FILE ? "rtbw" : "rtbz");
    return scratch_path(name);
}

// As the search does it. A DTZ file is of no use alone, so it gets a WDL file beside it.
static void probe_on_disk(Bytes file, const Ending *ending, bool is_sound, Random *random) {
    const MadeFile results = made_wdl(ending->name.text, WDL_WIN, WDL_LOSS);
    if (ending->kind == DTZ_FILE)
        write_file(table_path(ending, WDL_FILE).text, (Bytes){results.bytes, results.size});
    write_file(table_path(ending, ending->kind).text, file);
    Faults faults = {0};
    Tablebases *tablebases = open_tables(scratch_path("tables").text, &faults);
    assert_int_equal(tablebases_file(tablebases, ending->material, ending->kind) != NULL, is_sound);
    assert_int_equal(faults.count, !is_sound);

    Position twins[2];
    scatter_pieces(ending->material, random, twins);
    const Game game = {twins[0]};
    assert_in(twins, has_sign_of(probe_dtz(tablebases, twins), probe_wdl(tablebases, twins)));
    MoveList moves = {0};
    const RootVerdict verdict = keep_best_root_moves(tablebases, &game, true, &moves);
    assert_in(twins, (moves.count > 0) == (verdict.result != WDL_UNKNOWN));
    check_moves(twins, &moves);
    tablebases_close(tablebases);
    for (int kind = 0; kind < FILE_KIND_COUNT; kind++)
        remove(table_path(ending, (FileKind)kind).text);
}

static bool run(Bytes input) {
    Ending ending;
    if (!read_ending(input, 1, &ending) && !read_ending(input, 2, &ending))
        ending = (Ending){{"KQvK"}, material_named("KQvK"), WDL_FILE};
    Random random = {bytes_checksum(input.start, input.size)};
    Bytes file = input;
    bool sound = read_in_memory(file, &ending, &random);
    if (!sound) {
        file = with_mended_size(input, &ending);
        sound = file.size != input.size && read_in_memory(file, &ending, &random);
    }
    if (is_one_in(input, sound ? 16 : 128))
        probe_on_disk(file, &ending, sound, &random);
    return sound;
}

const FuzzTarget FUZZ_TARGET = {"tablebase", start, run};
