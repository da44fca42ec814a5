// Parts of SDL, Dear ImGui and Emscripten that the link replaces with nothing.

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

// Only ImGui's settings file is read this way, and there is none.
int __wrap_sscanf(const char*, const char*, ...) { return 0; }
int __wrap_vsscanf(const char*, const char*, void*) { return 0; }

// ImGui's frame reaches these to close or draw widgets that Kavics never opens.
void __wrap__ZN5ImGui8EndTableEv() {}
void __wrap__ZN5ImGui9EndTabBarEv() {}
void __wrap__ZN5ImGui10EndMenuBarEv() {}
void __wrap__ZN5ImGui7TreePopEv() {}
void* __wrap__ZN5ImGui14EndMultiSelectEv() { return nullptr; }
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
void __wrap__ZN5ImGui9ScrollbarE9ImGuiAxis(int) {}
bool __wrap__ZN5ImGui10SelectableEPKcbiRK6ImVec2(const char*, bool, int, const void*) { return false; }
}
// NOLINTEND(readability-identifier-naming)
