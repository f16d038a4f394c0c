// Trains a network on a dataset.
#pragma once

#include "bench/train/fit/adam.h"
#include "bench/train/fit/dataset.h"

typedef struct {
    const Network *start;  // NULL starts from random weights
    const char *output;    // the network's file; the checkpoint lies beside it
    Shape shape;           // the start's, or one that it can grow into
    int64_t experience;    // what the output will record
    bool may_start_afresh; // rather than fail, if the checkpoint is another run's or is damaged
    bool replaces_start;   // the output is the start's own file, so a worse network is not saved
    bool keeps_policy;     // the start's, if it has one
    int64_t epochs;
    int64_t batch;
    double rate;      // at its peak
    double rehearsal; // the share of each target that is the start's own guess: see rehearsal.h
    Restraint restraint;
    Labelling labelling;
    Emphasis emphasis;
    int64_t megabytes; // for shuffling
    int64_t threads;
    int64_t seed;
    FILE *log; // NULL for silence
} FitSettings;

// Mean losses on the held-out games, of the start and of the output.
typedef struct {
    double before, after;
} FitLosses;

FitSettings fit_defaults(void);

// Saves a checkpoint after each epoch, and takes up the one that a killed run left. The order of
// the dataset's chunks is lost.
Status fit_network(const FitSettings *settings, Dataset *dataset, FitLosses *losses);
