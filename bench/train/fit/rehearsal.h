// Rehearsal: training on few games without forgetting the many that are gone.
//
// What those taught lives only in the weights, and a rate high enough to build new features wipes
// it. So the network that the fit starts from stays on as a teacher. Each target is moved most of
// the way to the teacher's own guess, and positions off the games are labelled by it alone.
#pragma once

#include "bench/train/fit/optimizer.h"

// Destroy the teacher with optimizer_destroy, even if this fails.
Status teacher_create(const Network *network, int threads, Optimizer *teacher);

// `share` is how much of each target becomes the teacher's guess, on a full board. It grows as the
// board empties.
void teacher_relabel(Optimizer *teacher, double share, Sample *samples, size_t count);

// A rehearsal is too gentle to make features out of random neurons that have no say. So those from
// `first` on become twins with opposite output weights, which leaves the score as it was. Each pair
// is on while one kind of piece is in one place. As the twins drift apart, they learn what all the
// other pieces are worth then.
void make_twin_neurons(Model *model, int first, Random *random);
