// Gives each position its index in a table.
//
// The pieces fall into groups. The board is first mirrored so that the leading group stands in a
// standard part of it, which makes a table up to eight times smaller. Each later group is a set of
// like pieces, numbered among the squares still free. The groups' numbers are then the digits of
// the index, in an order that each file chooses for the sake of compression.
#pragma once

#include "search/syzygy/material.h"

typedef enum {
    LEADING_PAWNS, // with pawns: all those of one colour
    LEADING_TRIO,  // without: three pieces that have no twin, if there are three
    LEADING_KINGS, // otherwise: the two kings
    OTHER_PAWNS,
    NON_PAWNS,
} GroupKind;

typedef struct {
    GroupKind kind;
    int count;
    uint64_t weight; // what a step in this group's number adds to the index
} Group;

// What a file's header chooses.
typedef struct {
    Piece pieces[MAX_TABLE_PIECES]; // group by group
    int leading_digit;              // which digit the leading group is; 0 is the least significant
    int other_pawns_digit;          // only if both sides have pawns
} Arrangement;

typedef struct {
    Piece pieces[MAX_TABLE_PIECES];
    Group groups[MAX_TABLE_PIECES];
    int group_count;
    uint64_t size; // every index is below this
} Numbering;

// The squares of each piece, with the colours as the table has them.
typedef struct {
    Bitboard of[PIECE_COUNT];
} PieceSets;

// A table with pawns has a numbering for each file, from a to d, that its first pawn can be
// mirrored to. False if the arrangement does not suit the material.
bool numbering_create(Material material, const Arrangement *arrangement, File pawn_file,
                      Numbering *numbering);

// The `pawn_file` whose numbering covers these leading pawns.
File numbering_pawn_file(Bitboard leading_pawns);

// The pieces must be those of the numbering's material, in a legal position.
uint64_t numbering_index(const Numbering *numbering, PieceSets sets);
