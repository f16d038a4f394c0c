// Where a program starts on Windows. It gives `main` what it would get elsewhere: arguments in
// UTF-8, and standard streams that pass bytes unchanged.
#include "engine/os/windows/translate.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

int main(int argc, char **argv);
int wmain(int count, wchar_t **wide_words);

// In text mode the byte 0x1A ends the input. That is wanted only from a keyboard, as Ctrl+Z.
static void pass_bytes_unchanged(int descriptor) {
    if (!_isatty(descriptor))
        _setmode(descriptor, _O_BINARY);
}

int wmain(int count, wchar_t **wide_words) {
    pass_bytes_unchanged(STDIN_FILENO);
    pass_bytes_unchanged(STDOUT_FILENO);
    // Like any arguments, these last as long as the program.
    static char **words;
    words = calloc((size_t)count + 1, sizeof *words);
    if (!words)
        return EXIT_FAILURE;
    for (int i = 0; i < count; i++) {
        words[i] = narrow(wide_words[i]);
        if (!words[i])
            return EXIT_FAILURE;
    }
    return main(count, words);
}
