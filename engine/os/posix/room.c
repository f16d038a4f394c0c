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

// Negative if the next word is no number, as for "max".
static int64_t take_limit(Text *rest) {
    int64_t limit = 0;
    return text_to_integer(text_take_word(rest), &limit) && limit <= LARGEST_REAL_LIMIT ? limit
                                                                                        : -1;
}

static int64_t limit_in(const char *folder, const char *name) {
    const Contents contents = contents_of(folder, name);
    Text rest = text_of(contents.text);
    return take_limit(&rest);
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

typedef void Visit(const char *folder, void *findings);

// Visits the folder of this process's group, and of each that encloses it. A container may know its
// group by the host's name for it, and see it at the top of the mount. Folders that do not exist
// hold no limit, so the same walk serves.
static void visit_groups(const char *root, const char *controller, Visit *visit, void *findings) {
    Path group;
    if (!find_group(root, controller, &group))
        return;
    const Path mount = path_join(path_join(root, "sys/fs/cgroup").text, controller);
    for (char *end = group.text + strlen(group.text); end; end = strrchr(group.text, '/')) {
        *end = '\0';
        visit(path_join(mount.text, group.text).text, findings);
    }
}

static void apply_memory_limit(const char *folder, const char *limit_file, const char *private_key,
                               const char *shared_key, CgroupMemory *memory) {
    const int64_t limit = limit_in(folder, limit_file);
    if (limit < 0)
        return;
    const Contents statistics = contents_of(folder, "memory.stat");
    const int64_t room = max_int64(0, limit - statistic(&statistics, private_key) -
                                          statistic(&statistics, shared_key));
    if ((uint64_t)limit < memory->limit)
        memory->limit = (uint64_t)limit;
    if ((uint64_t)room < memory->room)
        memory->room = (uint64_t)room;
}

static void read_memory_v1(const char *folder, void *memory) {
    apply_memory_limit(folder, "memory.limit_in_bytes", "total_rss", "total_shmem", memory);
}

static void read_memory_v2(const char *folder, void *memory) {
    apply_memory_limit(folder, "memory.max", "anon", "shmem", memory);
}

CgroupMemory cgroup_memory(const char *root) {
    CgroupMemory memory = {NO_MEMORY_LIMIT, NO_MEMORY_LIMIT};
    visit_groups(root, "memory", read_memory_v1, &memory);
    visit_groups(root, "", read_memory_v2, &memory);
    return memory;
}

static void apply_quota(int64_t quota, int64_t period, int *cpus) {
    if (quota > 0 && period > 0)
        *cpus = (int)min_int64(*cpus, (quota + period - 1) / period);
}

static void read_quota_v1(const char *folder, void *cpus) {
    apply_quota(limit_in(folder, "cpu.cfs_quota_us"), limit_in(folder, "cpu.cfs_period_us"), cpus);
}

static void read_quota_v2(const char *folder, void *cpus) {
    const Contents setting = contents_of(folder, "cpu.max");
    Text rest = text_of(setting.text);
    const int64_t quota = take_limit(&rest);
    apply_quota(quota, take_limit(&rest), cpus);
}

int cgroup_cpus(const char *root) {
    int cpus = INT_MAX;
    visit_groups(root, "cpu", read_quota_v1, &cpus);
    visit_groups(root, "", read_quota_v2, &cpus);
    return cpus;
}

uint64_t machine_room(const char *root) {
    const Contents meminfo = contents_of(root, "proc/meminfo");
    const int64_t available = statistic(&meminfo, "MemAvailable:");
    return available > 0 ? (uint64_t)(available + statistic(&meminfo, "SwapFree:")) * 1024
                         : NO_MEMORY_LIMIT;
}
