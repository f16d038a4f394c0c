#include "search/syzygy/layout.h"

enum { ALIGNMENT = 64, CHECKSUM_BYTES = 16, PAWN_FILES = 4 };
enum { ASYMMETRIC_TRAIT = 1, PAWNS_TRAIT = 2 };

static const uint32_t MAGIC[FILE_KIND_COUNT] = {[WDL_FILE] = 0x5D23E871, [DTZ_FILE] = 0xA50C66D7};

static bool read_traits(Cursor *cursor, FileKind kind, Layout *layout) {
    const bool asymmetric = !material_is_symmetric(layout->material);
    const bool has_pawns = material_sides_with_pawns(layout->material) > 0;
    const int traits = cursor_byte(cursor);
    layout->sides = kind == WDL_FILE && asymmetric ? 2 : 1;
    layout->section_count = layout->sides * (has_pawns ? PAWN_FILES : 1);
    return (bool)(traits & PAWNS_TRAIT) == has_pawns &&
           (kind == DTZ_FILE || (bool)(traits & ASYMMETRIC_TRAIT) == asymmetric);
}

// Each byte of an arrangement has White to move in its lower half and Black in its upper.
static int read_half(Cursor *cursor, Color side) {
    return cursor_byte(cursor) >> (4 * side) & 15;
}

// A piece is written as 1 to 6 for pawn to king, plus 8 for Black.
static bool read_arrangement(Cursor *cursor, Material material, Color side,
                             Arrangement *arrangement) {
    *arrangement = (Arrangement){.leading_digit = read_half(cursor, side)};
    if (material_sides_with_pawns(material) == 2)
        arrangement->other_pawns_digit = read_half(cursor, side);
    for (int i = 0; i < material_piece_count(material); i++) {
        const int code = read_half(cursor, side);
        const PieceType type = code % 8 - 1;
        if (type < PAWN || type > KING)
            return false;
        arrangement->pieces[i] = make_piece(code / 8, type);
    }
    return true;
}

static bool read_numbering(Cursor *cursor, int section, Layout *layout) {
    Arrangement arrangement;
    Numbering *numbering = &layout->sections[section].numbering;
    const File pawn_file = section / layout->sides;
    if (!read_arrangement(cursor, layout->material, section % layout->sides, &arrangement))
        return false;
    // The header, not the name, decides which side is White.
    if (section == 0 && !numbering_create(layout->material, &arrangement, pawn_file, numbering))
        layout->material = material_swapped(layout->material);
    return numbering_create(layout->material, &arrangement, pawn_file, numbering) &&
           (numbering->groups[0].kind != LEADING_PAWNS ||
            numbering->pieces[0] == layout->sections[0].numbering.pieces[0]);
}

static bool read_numberings(Cursor *cursor, Layout *layout) {
    for (int first = 0; first < layout->section_count; first += layout->sides) {
        const Cursor shared_bytes = *cursor;
        for (int side = 0; side < layout->sides; side++) {
            *cursor = shared_bytes;
            if (!read_numbering(cursor, first + side, layout))
                return false;
        }
    }
    cursor_align(cursor, 2);
    return true;
}

static bool read_array_headers(Cursor *cursor, Layout *layout) {
    for (int i = 0; i < layout->section_count; i++) {
        Section *section = &layout->sections[i];
        if (!packed_read_header(cursor, section->numbering.size, &section->values))
            return false;
    }
    return true;
}

static void read_legends(Cursor *cursor, Layout *layout) {
    for (int i = 0; i < layout->section_count; i++) {
        Section *section = &layout->sections[i];
        if (!(section->values.flags & HAS_LEGENDS))
            continue;
        const int width = section->values.flags & WIDE_LEGENDS ? 2 : 1;
        cursor_align(cursor, width);
        for (int result = 0; result < LEGEND_COUNT; result++) {
            const int count = (int)cursor_number(cursor, width);
            section->legends[result] = (Legend){cursor_take(cursor, count * width), count, width};
        }
    }
    cursor_align(cursor, 2);
}

static void read_array_bodies(Cursor *cursor, Layout *layout) {
    for (int i = 0; i < layout->section_count; i++)
        packed_read_signposts(cursor, &layout->sections[i].values);
    for (int i = 0; i < layout->section_count; i++)
        packed_read_block_lengths(cursor, &layout->sections[i].values);
    for (int i = 0; i < layout->section_count; i++)
        packed_read_blocks(cursor, &layout->sections[i].values);
}

static Status too_short(size_t size) {
    return failure("its size is %zu bytes, less than its header calls for", size);
}

Status layout_of_file(const uint8_t *bytes, size_t size, FileKind kind, Material material,
                      Layout *layout) {
    Cursor cursor = {bytes, size};
    *layout = (Layout){.material = material};
    if (size == 0)
        return failure("it is empty");
    if (cursor_number(&cursor, 4) != MAGIC[kind])
        return failure("it does not begin as a Syzygy %s file does",
                       kind == WDL_FILE ? "WDL" : "DTZ");
    const bool sound = read_traits(&cursor, kind, layout) && read_numberings(&cursor, layout) &&
                       read_array_headers(&cursor, layout);
    // A header that was not read to its end has unchecked numbers, which must not be used.
    if (!sound)
        return cursor.overran ? too_short(size)
                              : failure("its header is damaged, or is that of another ending");
    if (kind == DTZ_FILE)
        read_legends(&cursor, layout);
    read_array_bodies(&cursor, layout);
    cursor_align(&cursor, ALIGNMENT);
    cursor_take(&cursor, CHECKSUM_BYTES);
    if (cursor.overran)
        return too_short(size);
    if (cursor.offset != size)
        return failure("its size is %zu bytes, and its header calls for %zu", size, cursor.offset);
    return success();
}
