#include "search/syzygy/tablebases.h"

#include "engine/os/file.h"
#include "engine/os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// Three to seven pieces make 1,511 materials, so the hash table never fills.
enum { SLOT_COUNT = 4096 };

typedef struct {
    MappedFile mapping;
    Layout layout;
} OpenFile;

typedef struct Copy {
    struct Copy *next;
    char path[];
} Copy;

typedef struct {
    Copy *copies;      // in the order of the folders; NULL if there is no such file
    atomic_bool tried; // while this is set, `open` does not change
    OpenFile *open;
} TableFile;

typedef struct {
    Material key; // 0 in an empty slot
    TableFile entries[FILE_KIND_COUNT];
} Slot;

struct Tablebases {
    FaultListener listener;
    Monitor opening;
    int max_pieces;
    int file_counts[FILE_KIND_COUNT];
    Slot slots[SLOT_COUNT];
};

// The material's slot, or the empty one where it would go.
static Slot *slot_for(Tablebases *tablebases, Material material) {
    const Material key = material_key(material);
    size_t i = scramble(key) % SLOT_COUNT;
    while (tablebases->slots[i].key != key && tablebases->slots[i].key != 0)
        i = (i + 1) % SLOT_COUNT;
    return &tablebases->slots[i];
}

static void report(const Tablebases *tablebases, Status status) {
    if (!status.ok && tablebases->listener.on_fault)
        tablebases->listener.on_fault(tablebases->listener.context, status.cause);
}

static Status naming(const char *path, Status status) {
    return status.ok ? status : failure("%.380s is left out: %s", path, status.cause);
}

static void close_file(OpenFile *file) {
    if (!file)
        return;
    for (int i = 0; i < file->layout.section_count; i++)
        packed_release(&file->layout.sections[i].values);
    file_unmap(&file->mapping);
    free(file);
}

// Reports why, if it returns NULL.
static OpenFile *open_file(const Tablebases *tablebases, const char *path, Material material,
                           FileKind kind) {
    OpenFile *file = calloc(1, sizeof *file);
    if (!file) {
        report(tablebases, naming(path, failure("there is no memory for it")));
        return NULL;
    }
    Status status = file_map(path, &file->mapping);
    if (status.ok) {
        file_expect_jumps(&file->mapping);
        status = naming(path, layout_of_file(file->mapping.bytes, file->mapping.size, kind,
                                             material, &file->layout));
    }
    for (int i = 0; status.ok && i < file->layout.section_count; i++)
        status = naming(path, packed_prepare(&file->layout.sections[i].values));
    if (status.ok)
        return file;
    report(tablebases, status);
    close_file(file);
    return NULL;
}

const Layout *tablebases_file(Tablebases *tablebases, Material material, FileKind kind) {
    TableFile *entry = &slot_for(tablebases, material)->entries[kind];
    if (!entry->copies)
        return NULL;
    if (!atomic_load(&entry->tried)) {
        monitor_enter(&tablebases->opening);
        for (const Copy *copy = entry->copies; copy && !atomic_load(&entry->tried) && !entry->open;
             copy = copy->next)
            entry->open = open_file(tablebases, copy->path, material, kind);
        atomic_store(&entry->tried, true);
        monitor_leave(&tablebases->opening);
    }
    return entry->open ? &entry->open->layout : NULL;
}

static bool parse_file_name(const char *name, Material *material, FileKind *kind) {
    const Text stem = {name, strcspn(name, ".")}, extension = text_of(name + stem.length);
    *kind = text_is(extension, ".rtbz") ? DTZ_FILE : WDL_FILE;
    return (*kind == DTZ_FILE || text_is(extension, ".rtbw")) && material_from_name(stem, material);
}

typedef struct {
    Tablebases *tablebases;
    Path folder;
} Visit;

static Status add_file(void *context, const char *name) {
    const Visit *visit = context;
    Tablebases *tablebases = visit->tablebases;
    Material material;
    FileKind kind;
    if (!parse_file_name(name, &material, &kind))
        return success();
    Slot *slot = slot_for(tablebases, material);
    const Path path = path_join(visit->folder.text, name);
    if (!path.text[0])
        return failure("the paths of the tables in %.80s... are over %d bytes long",
                       visit->folder.text, MAX_PATH_BYTES - 1);
    const size_t size = strlen(path.text) + 1;
    Copy *copy = calloc(1, sizeof *copy + size), **end = &slot->entries[kind].copies;
    if (!copy)
        return failure("no memory to list the tables in %.400s", visit->folder.text);
    memcpy(copy->path, path.text, size);
    slot->key = material_key(material);
    tablebases->file_counts[kind] += *end == NULL;
    while (*end)
        end = &(*end)->next;
    *end = copy;
    if (kind == WDL_FILE)
        tablebases->max_pieces = max_int(tablebases->max_pieces, material_piece_count(material));
    return success();
}

static Status add_folder(Tablebases *tablebases, Text folder) {
    Visit visit = {tablebases};
    if (folder.length >= sizeof visit.folder.text)
        return failure("the path that begins %.*s is too long", QUOTED(folder));
    memcpy(visit.folder.text, folder.start, folder.length);
    return folder.length > 0 ? folder_visit(visit.folder.text, add_file, &visit) : success();
}

Status tablebases_open(const char *folders, FaultListener listener, Tablebases **tablebases) {
    Tablebases *created = calloc(1, sizeof *created);
    if (!created)
        return failure("no memory for the tablebases");
    created->opening = (Monitor)NEW_MONITOR;
    created->listener = listener;
    for (Text rest = text_of(folders); rest.length > 0;)
        report(created, add_folder(created, text_trim(text_take_before(&rest, *FOLDER_SEPARATOR))));
    *tablebases = created;
    return success();
}

void tablebases_unmap(Tablebases *tablebases) {
    for (int i = 0; tablebases && i < SLOT_COUNT * FILE_KIND_COUNT; i++) {
        TableFile *entry = &tablebases->slots[i / FILE_KIND_COUNT].entries[i % FILE_KIND_COUNT];
        if (!entry->open)
            continue;
        close_file(entry->open);
        entry->open = NULL;
        atomic_store(&entry->tried, false);
    }
}

static void free_copies(Copy *copy) {
    while (copy) {
        Copy *next = copy->next;
        free(copy);
        copy = next;
    }
}

void tablebases_close(Tablebases *tablebases) {
    if (!tablebases)
        return;
    tablebases_unmap(tablebases);
    for (int i = 0; i < SLOT_COUNT; i++)
        for (int kind = 0; kind < FILE_KIND_COUNT; kind++)
            free_copies(tablebases->slots[i].entries[kind].copies);
    free(tablebases);
}

int tablebases_max_pieces(const Tablebases *tablebases) {
    return tablebases ? tablebases->max_pieces : 0;
}

int tablebases_file_count(const Tablebases *tablebases, FileKind kind) {
    return tablebases->file_counts[kind];
}
