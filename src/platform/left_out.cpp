// Parts of SDL and Emscripten that the link replaces with nothing.

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

// SDL's listeners would take Tab and the wheel from the page, report a cancelled touch as a tap, and lose
// the time of each touch. The page listens instead, and posts to SDL's queue.
void __wrap_Emscripten_RegisterEventHandlers(void*) {}
void __wrap_Emscripten_UnregisterEventHandlers(void*) {}

// Looking GL functions up by name would keep every one of them in the download.
void* __wrap_eglGetProcAddress(const char*) { return nullptr; }
}
// NOLINTEND(readability-identifier-naming)
