#include "bench/train/wdl/calibrate.h"

#include "bench/train/output_file.h"
#include "bench/train/wdl/outcomes.h"

// Natural openings show how often equal games are drawn, and the others what an early lead is
// worth.
static Status play_missing_games(PlaySettings settings, bool mixes_openings) {
    Dataset dataset = {0};
    Status status = folder_create(settings.folder);
    if (status.ok)
        status = dataset_add(&dataset, settings.folder, NULL);
    const int64_t wanted = settings.games, seconds = settings.seconds;
    int64_t played = dataset.games;
    dataset_close(&dataset);
    for (int parts_left = 1 + mixes_openings; parts_left > 0 && status.ok; parts_left--) {
        PlayTotals totals = {0};
        settings.games = (wanted - played) / parts_left;
        settings.seconds = (seconds + mixes_openings) / (1 + mixes_openings);
        if (mixes_openings)
            settings.openings = parts_left == 2 ? NATURAL_OPENINGS : UNBALANCED_OPENINGS;
        // Games that a later run adds must differ from these, whatever its seed.
        settings.seed ^= played;
        if (settings.games > 0)
            status = play_games(&settings, &totals);
        played += totals.games;
    }
    return status;
}

Path calibration_folder(const char *folder, const Network *network) {
    char name[32];
    snprintf(name, sizeof name, "network-%016llx",
             (unsigned long long)network_fingerprint(network));
    return path_join(folder, name);
}

Status calibrate_network(const char *path, PlaySettings settings, bool mixes_openings) {
    if (settings.games < FEWEST_CALIBRATION_GAMES ||
        nodes_per_move(settings.pace) < FEWEST_CALIBRATION_NODES)
        return failure("the chances need at least %d games of %d nodes a move",
                       FEWEST_CALIBRATION_GAMES, FEWEST_CALIBRATION_NODES);
    Network network = {0};
    Dataset dataset = {0};
    FileLock *lock = NULL;
    settings.players[0].network = &network;
    Status status = network_load(path, &network);
    if (!status.ok)
        return status;
    const Path folder = calibration_folder(settings.folder, &network);
    settings.folder = folder.text;
    status = output_claim(path, &NETWORK_FORMAT, &lock);
    if (status.ok)
        status = play_missing_games(settings, mixes_openings);
    if (status.ok)
        status = dataset_add(&dataset, settings.folder, settings.log);
    if (status.ok && dataset.games < FEWEST_CALIBRATION_GAMES)
        status =
            failure("nothing is saved: there are %lld games of the %d that it takes. Run it again",
                    (long long)dataset.games, FEWEST_CALIBRATION_GAMES);
    if (status.ok)
        status = report_wdl(&dataset, &network.wdl, settings.log);
    if (status.ok)
        status = network_save(&network, path);
    file_unlock(lock);
    dataset_close(&dataset);
    network_destroy(&network);
    return status;
}
