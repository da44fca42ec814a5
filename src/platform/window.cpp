#include "platform/window.h"

#include <SDL.h>

#include <cstring>

namespace kavics {
namespace {

constexpr size_t kPayloadOffset = sizeof(SDL_CommonEvent);
static_assert(kPayloadOffset + sizeof(PointerEvent) <= sizeof(SDL_Event));

}  // namespace

bool Window::open() {
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  // The page's CSS sizes the canvas, and resize() gives it device pixels, so SDL never scales it.
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  return window_ && rebuild_graphics();
}

bool Window::rebuild_graphics() {
  if (context_) SDL_GL_DeleteContext(context_);
  context_ = SDL_GL_CreateContext(window_);
  if (context_) renderer_.emplace(upload_);
  return context_ != nullptr;
}

void Window::resize(int pixels_wide, int pixels_high) {
  int wide = 0;
  int high = 0;
  SDL_GetWindowSize(window_, &wide, &high);
  // Setting even the same size would wipe the canvas.
  if (pixels_wide > 0 && pixels_high > 0 && (pixels_wide != wide || pixels_high != high)) {
    SDL_SetWindowSize(window_, pixels_wide, pixels_high);
  }
}

std::string_view Window::present(App& app) {
  if (!context_) return {};
  ImDrawData& data = *app.ui().paint.draw_data();
  const Point pixels = app.ui().paint.pixels();
  resize(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
  const std::string_view unlinked = renderer_->render(data, app.background());
  SDL_GL_SwapWindow(window_);
  return unlinked;
}

void Window::post(const PointerEvent& event) {
  SDL_Event carrier{.type = SDL_USEREVENT};
  std::memcpy(carrier.padding + kPayloadOffset, &event, sizeof event);
  SDL_PushEvent(&carrier);
}

std::optional<PointerEvent> Window::poll() {
  for (SDL_Event carrier; SDL_PeepEvents(&carrier, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
    if (carrier.type != SDL_USEREVENT) continue;
    PointerEvent event;
    std::memcpy(&event, carrier.padding + kPayloadOffset, sizeof event);
    return event;
  }
  return std::nullopt;
}

}  // namespace kavics
