/* On Windows: the add-on's library loads with nothing beside it, and has its entry point. */
#include <windows.h>

int main(void) {
    const HMODULE library = LoadLibraryA("undercroft.windows.x86_64.dll");
    return library != NULL && GetProcAddress(library, "undercroft_godot_init") != NULL ? 0 : 1;
}
