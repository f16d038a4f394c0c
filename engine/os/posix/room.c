#include "engine/os/posix/room.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text.h"
#include "engine/os/file.h"

#include <string.h>

// Where a version of control groups keeps its numbers.
typedef struct {
    const char *controller; // as named in /proc/self/cgroup
    const char *mount;
    const char *limit_file;
    const char *private_key, *shared_key; // in memory.stat
} Hierarchy;

static const Hierarchy HIERARCHIES[] = {
    {"", "sys/fs/cgroup", "memory.max", "anon", "shmem"},
    {"memory", "sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss", "total_shmem"},
};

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

static void apply_limit(const Hierarchy *hierarchy, const char *folder, CgroupMemory *memory) {
    const Contents setting = contents_of(folder, hierarchy->limit_file);
    int64_t limit = 0;
    if (!text_to_integer(text_trim(text_of(setting.text)), &limit) || limit < 0 ||
        limit > LARGEST_REAL_LIMIT)
        return;
    const Contents statistics = contents_of(folder, "memory.stat");
    const int64_t room = max_int64(0, limit - statistic(&statistics, hierarchy->private_key) -
                                          statistic(&statistics, hierarchy->shared_key));
    if ((uint64_t)limit < memory->limit)
        memory->limit = (uint64_t)limit;
    if ((uint64_t)room < memory->room)
        memory->room = (uint64_t)room;
}

// A container may know its group by the host's name for it, and see it at the top of the mount.
// Folders that do not exist hold no limit, so the same walk serves.
static void apply_limits_upwards(const Hierarchy *hierarchy, const char *root, char *group,
                                 CgroupMemory *memory) {
    const Path mount = path_join(root, hierarchy->mount);
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        apply_limit(hierarchy, path_join(mount.text, group).text, memory);
    }
}

// Each line of the list is NUMBER:CONTROLLER:GROUP. Ends the list after the group that it returns.
static char *find_group(Contents *list, const char *controller) {
    char pattern[16];
    snprintf(pattern, sizeof pattern, ":%s:/", controller);
    char *group = strstr(list->text, pattern);
    if (!group)
        return NULL;
    group[strcspn(group, "\n")] = '\0';
    return strchr(group, '/');
}

CgroupMemory cgroup_memory(const char *root) {
    CgroupMemory memory = {NO_MEMORY_LIMIT, NO_MEMORY_LIMIT};
    for (int i = 0; i < COUNT_OF(HIERARCHIES); i++) {
        Contents list = contents_of(root, "proc/self/cgroup");
        char *group = find_group(&list, HIERARCHIES[i].controller);
        if (group)
            apply_limits_upwards(&HIERARCHIES[i], root, group, &memory);
    }
    return memory;
}

uint64_t machine_room(const char *root) {
    const Contents parsed = contents_of(root, "proc/meminfo");
    const int64_t available = statistic(&parsed, "MemAvailable:");
    return available > 0 ? (uint64_t)(available + statistic(&parsed, "SwapFree:")) * 1024
                         : NO_MEMORY_LIMIT;
}
