// Parts of SDL and Emscripten that the link replaces with nothing.

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

// SDL's listeners would take Tab and the wheel from the page, report a cancelled touch as a tap, and lose
// the time of each touch. The page listens instead, and posts to SDL's queue.
void __wrap_Emscripten_RegisterEventHandlers(void*) {}
void __wrap_Emscripten_UnregisterEventHandlers(void*) {}

// Kavics never locks the pointer, and full screen is the embedding element's.
int __wrap_emscripten_request_pointerlock(const char*, int) { return 0; }
int __wrap_emscripten_exit_pointerlock() { return 0; }
int __wrap_emscripten_request_fullscreen_strategy(const char*, int, const void*) { return 0; }
int __wrap_emscripten_exit_fullscreen() { return 0; }

// Looking GL functions up by name would keep every one of them in the download.
void* __wrap_eglGetProcAddress(const char*) { return nullptr; }

// SDL converts and copies surfaces only for cursors and software framebuffers.
void* __wrap_SDL_ConvertSurfaceFormat(void*, unsigned, unsigned) { return nullptr; }
void* __wrap_SDL_CreateRGBSurface(unsigned, int, int, int, unsigned, unsigned, unsigned, unsigned) {
  return nullptr;
}
void __wrap_SDL_FreeSurface(void*) {}
void __wrap_SDL_DestroyTexture(void*) {}
void __wrap_SDL_DestroyRenderer(void*) {}
void __wrap_SDL_DestroyRendererWithoutFreeing(void*) {}

// SDL reads fractions and sizes only from hints, and Kavics gives none.
double __wrap_SDL_atof(const char*) { return 0; }
int __wrap_sscanf(const char*, const char*, ...) { return 0; }
int __wrap_vsscanf(const char*, const char*, void*) { return 0; }

// SDL formats text only for its errors and its log, which nothing reads.
int __wrap_SDL_SetError(const char*, ...) { return -1; }
int __wrap_SDL_snprintf(char*, unsigned long, const char*, ...) { return 0; }
int __wrap_SDL_vsnprintf(char*, unsigned long, const char*, void*) { return 0; }
void __wrap_SDL_Log(const char*, ...) {}

// Kavics follows each finger itself, and the page has the focus and the cursor.
void __wrap_SDL_GestureProcessEvent(void*) {}
void __wrap_SDL_TouchQuit() {}
int __wrap_SDL_MousePreInit() { return 0; }
void __wrap_SDL_MousePostInit() {}
void __wrap_SDL_MouseQuit() {}
void __wrap_Emscripten_InitMouse() {}
void __wrap_Emscripten_FiniMouse() {}
void __wrap_SDL_SetMouseFocus(void*) {}
void __wrap_SDL_SetKeyboardFocus(void*) {}
int __wrap_SDL_UpdateMouseCapture(int) { return 0; }
void __wrap_SDL_WarpMouseInWindow(void*, int, int) {}
void __wrap_SDL_PerformWarpMouseInWindow(void*, int, int, int) {}
}
// NOLINTEND(readability-identifier-naming)
