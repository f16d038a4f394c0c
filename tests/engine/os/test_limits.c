// What the system allows this process: a container's memory and quota, and its affinity mask.
#include "tests/support/client.h"

#include "engine/os/memory.h"
#include "engine/os/posix/room.h"

#include <limits.h>
#include <string.h>

#define NONE NO_MEMORY_LIMIT
#define V1 "sys/fs/cgroup/memory/"
#define V1_CPU "sys/fs/cgroup/cpu/"
#define V2 "sys/fs/cgroup/"

typedef struct {
    const char *path, *text;
} MadeFile;

static void write_with_folders(const Path *root, MadeFile file) {
    Path path = path_join(root->text, file.path);
    for (char *slash = path.text + strlen(root->text); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        assert_ok(folder_create(path.text));
        *slash = '/';
    }
    assert_ok(file_replace(path.text, file.text, strlen(file.text)));
}

// A folder that stands for "/". The list of files ends with an empty one.
static Path make_root(const char *name, const char *groups, const MadeFile *files) {
    const Path root = scratch_folder(name);
    write_with_folders(&root, (MadeFile){"proc/self/cgroup", groups});
    for (const MadeFile *file = files; file->path; file++)
        write_with_folders(&root, *file);
    return root;
}

static const struct {
    const char *name, *groups;
    MadeFile files[4];
    Cgroup expected;
} CGROUPS[] = {
    {"no_control_groups", "", {{0}}, {NONE, NONE}},
    {"v2_unlimited", "0::/a\n", {{V2 "a/memory.max", "max\n"}}, {NONE, NONE}},
    {"v2_cached_files_give_way",
     "0::/\n",
     {{V2 "memory.max", "1000\n"},
      {V2 "memory.stat", "anon_thp 7\nanon 100\nfile 800\nshmem 50\n"}},
     {1000, 850}},
    {"v2_parent_is_fuller",
     "0::/a/b\n",
     {{V2 "a/b/memory.max", "1000\n"},
      {V2 "a/memory.max", "5000\n"},
      {V2 "a/memory.stat", "anon 4700\n"}},
     {1000, 300}},
    {"v2_over_its_limit",
     "0::/\n",
     {{V2 "memory.max", "1000\n"}, {V2 "memory.stat", "anon 1200\n"}},
     {1000, 0}},
    {"v2_sibling_does_not_count", "0::/a\n", {{V2 "b/memory.max", "1000\n"}}, {NONE, NONE}},
    {"v1_unlimited",
     "4:memory:/\n",
     {{V1 "memory.limit_in_bytes", "9223372036854771712\n"}},
     {NONE, NONE}},
    {"v1_under_the_hosts_name",
     "5:cpu:/x\n4:memory:/docker/abc\n0::/\n",
     {{V1 "memory.limit_in_bytes", "2000\n"}, {V1 "memory.stat", "rss 1\ntotal_rss 500\n"}},
     {2000, 1500}},
};

static void the_tightest_enclosing_group_sets_the_room(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(CGROUPS); i++) {
        const Path root = make_root("cgroups", CGROUPS[i].groups, CGROUPS[i].files);
        const Cgroup found = cgroup_read(root.text);
        if (found.limit != CGROUPS[i].expected.limit || found.room != CGROUPS[i].expected.room)
            fail_msg("%s: limit %llu, room %llu", CGROUPS[i].name, (unsigned long long)found.limit,
                     (unsigned long long)found.room);
    }
}

static void the_tightest_quota_sets_the_processors(void **state) {
    (void)state;
    static const struct {
        const char *groups;
        MadeFile files[3];
        int cpus;
    } CASES[] = {
        {"", {{0}}, INT_MAX},
        {"0::/\n", {{V2 "cpu.max", "max 100000\n"}}, INT_MAX},
        {"0::/\n", {{V2 "cpu.max", "200000 100000\n"}}, 2},
        {"0::/\n", {{V2 "cpu.max", "10000 100000\n"}}, 1},
        {"0::/a/b\n", {{V2 "a/b/cpu.max", "800 100\n"}, {V2 "a/cpu.max", "250 100\n"}}, 3},
        {"3:cpuset:/x\n2:cpuacct,cpu:/docker/abc\n",
         {{V1_CPU "cpu.cfs_quota_us", "400000\n"}, {V1_CPU "cpu.cfs_period_us", "100000\n"}},
         4},
        {"1:cpu:/\n",
         {{V1_CPU "cpu.cfs_quota_us", "-1\n"}, {V1_CPU "cpu.cfs_period_us", "100000\n"}},
         INT_MAX},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(
            cgroup_read(make_root("quotas", CASES[i].groups, CASES[i].files).text).cpus,
            CASES[i].cpus);
}

static void other_processes_take_from_the_machines_room(void **state) {
    (void)state;
    const Path root = scratch_folder("meminfo");
    write_with_folders(&root, (MadeFile){"proc/meminfo", "MemTotal: 900 kB\n"});
    assert_int_equal(machine_room(root.text), NONE);
    write_with_folders(
        &root,
        (MadeFile){"proc/meminfo", "MemTotal: 900 kB\nMemAvailable:  70 kB\nSwapFree: 5 kB\n"});
    assert_int_equal(machine_room(root.text), 75 * 1024);
}

static void more_memory_than_there_is_is_refused(void **state) {
    (void)state;
    assert_null(memory_acquire(memory_installed() + 1));
    assert_null(memory_acquire(SIZE_MAX));
    assert_in_range(memory_available(), 1, memory_installed());
}

static void default_threads_follow_the_affinity_mask(void **state) {
    (void)state;
    if (!path_exists("/usr/bin/taskset"))
        skip();
    client_start_shell("first=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//') && "
                       "taskset -c $first \"$0\" perft 5 2>&1");
    assert_holds(client_await_exit(0), " 1 thread,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tightest_enclosing_group_sets_the_room),
        cmocka_unit_test(the_tightest_quota_sets_the_processors),
        cmocka_unit_test(other_processes_take_from_the_machines_room),
        cmocka_unit_test(more_memory_than_there_is_is_refused),
        cmocka_unit_test(default_threads_follow_the_affinity_mask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
