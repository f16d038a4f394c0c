// Makes a libFuzzer program of a target.
#include "tests/fuzz/target.h"

#include <stdlib.h>

int LLVMFuzzerInitialize(int *argument_count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerInitialize(int *argument_count, char ***arguments) {
    (void)argument_count, (void)arguments;
    target_start("libfuzzer", &FUZZ_TARGET);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FUZZ_TARGET.run((Bytes){bytes, size});
    return 0;
}

// The address sanitizer cannot see a read past the end of a mapped file, nor a mapping that is
// never released. So the linker's --wrap, which dictates these names, puts each file on the heap.
// NOLINTBEGIN(bugprone-reserved-identifier)
Status __real_file_map(const char *path, MappedFile *file);
Status __wrap_file_map(const char *path, MappedFile *file);
void __real_file_unmap(MappedFile *file);
void __wrap_file_unmap(MappedFile *file);

Status __wrap_file_map(const char *path, MappedFile *file) {
    MappedFile mapped;
    const Status status = __real_file_map(path, &mapped);
    if (!status.ok)
        return status;
    *file = (MappedFile){mapped.bytes ? copy_of((Bytes){mapped.bytes, mapped.size}) : NULL,
                         mapped.size};
    __real_file_unmap(&mapped);
    return status;
}

void __wrap_file_unmap(MappedFile *file) {
    free((void *)file->bytes);
    *file = (MappedFile){0};
}
// NOLINTEND(bugprone-reserved-identifier)
