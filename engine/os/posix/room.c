#include "engine/os/posix/room.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text.h"
#include "engine/os/file.h"

#include <limits.h>
#include <string.h>

// Version 1 writes "no limit" as a number just under 2^63.
static const int64_t LARGEST_REAL_LIMIT = INT64_MAX / 2;

typedef struct {
    char text[8192];
} Contents;

// Empty if the file cannot be read. These files have no size, so they cannot be mapped.
static Contents contents_of(const char *folder, const char *name) {
    Contents contents = {""};
    FILE *stream = fopen(path_join(folder, name).text, "rb");
    if (stream) {
        contents.text[fread(contents.text, 1, sizeof contents.text - 1, stream)] = '\0';
        fclose(stream);
    }
    return contents;
}

static int64_t statistic(const Contents *statistics, const char *key) {
    Text rest = text_of(statistics->text);
    text_take_until(&rest, key);
    int64_t bytes = 0;
    return text_to_integer(text_take_word(&rest), &bytes)
               ? clamp_int64(bytes, 0, LARGEST_REAL_LIMIT)
               : 0;
}

// The word of that index in the file. Negative if it is no number, as for "max".
static int64_t limit_in(const char *folder, const char *name, int index) {
    const Contents contents = contents_of(folder, name);
    Text rest = text_of(contents.text);
    while (index-- > 0)
        text_take_word(&rest);
    int64_t limit = 0;
    return text_to_integer(text_take_word(&rest), &limit) && limit <= LARGEST_REAL_LIMIT ? limit
                                                                                         : -1;
}

// Each line of the list is NUMBER:CONTROLLER,...:GROUP. Version 2 names no controller.
static bool find_group(const char *root, const char *controller, Path *group) {
    const Contents list = contents_of(root, "proc/self/cgroup");
    for (Text rest = text_of(list.text); rest.length > 0;) {
        Text line = text_take_before(&rest, '\n');
        text_take_before(&line, ':');
        Text controllers = text_take_before(&line, ':');
        do {
            if (text_is(text_take_before(&controllers, ','), controller)) {
                snprintf(group->text, sizeof group->text, "%.*s", (int)line.length, line.start);
                return true;
            }
        } while (controllers.length > 0);
    }
    return false;
}

static void apply_memory_limit(const char *folder, const char *limit_file, const char *private_key,
                               const char *shared_key, Cgroup *cgroup) {
    const int64_t limit = limit_in(folder, limit_file, 0);
    if (limit < 0)
        return;
    const Contents statistics = contents_of(folder, "memory.stat");
    const int64_t room = max_int64(0, limit - statistic(&statistics, private_key) -
                                          statistic(&statistics, shared_key));
    if ((uint64_t)limit < cgroup->limit)
        cgroup->limit = (uint64_t)limit;
    if ((uint64_t)room < cgroup->room)
        cgroup->room = (uint64_t)room;
}

static void apply_quota(int64_t quota, int64_t period, Cgroup *cgroup) {
    if (quota > 0 && period > 0)
        cgroup->cpus = (int)min_int64(cgroup->cpus, (quota + period - 1) / period);
}

// A file that does not exist holds no limit, so the names of both versions are tried everywhere.
static void apply_limits(const char *folder, Cgroup *cgroup) {
    apply_memory_limit(folder, "memory.limit_in_bytes", "total_rss", "total_shmem", cgroup);
    apply_memory_limit(folder, "memory.max", "anon", "shmem", cgroup);
    apply_quota(limit_in(folder, "cpu.cfs_quota_us", 0), limit_in(folder, "cpu.cfs_period_us", 0),
                cgroup);
    apply_quota(limit_in(folder, "cpu.max", 0), limit_in(folder, "cpu.max", 1), cgroup);
}

// Visits the folder of this process's group, and of each that encloses it. A container may know its
// group by the host's name for it, and see it at the top of the mount. Folders that do not exist
// hold no limit, so the same walk serves.
Cgroup cgroup_read(const char *root) {
    static const char *const CONTROLLERS[] = {"memory", "cpu", ""};
    Cgroup cgroup = {NO_MEMORY_LIMIT, NO_MEMORY_LIMIT, INT_MAX};
    for (int i = 0; i < COUNT_OF(CONTROLLERS); i++) {
        Path group;
        if (!find_group(root, CONTROLLERS[i], &group))
            continue;
        const Path mount = path_join(path_join(root, "sys/fs/cgroup").text, CONTROLLERS[i]);
        for (char *end = group.text + strlen(group.text); end; end = strrchr(group.text, '/')) {
            *end = '\0';
            apply_limits(path_join(mount.text, group.text).text, &cgroup);
        }
    }
    return cgroup;
}

uint64_t machine_room(const char *root) {
    const Contents meminfo = contents_of(root, "proc/meminfo");
    const int64_t available = statistic(&meminfo, "MemAvailable:");
    return available > 0 ? (uint64_t)(available + statistic(&meminfo, "SwapFree:")) * 1024
                         : NO_MEMORY_LIMIT;
}
