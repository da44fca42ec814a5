#include "platform/window.h"

#include <SDL.h>

#include <algorithm>

namespace kavics {
namespace {

// By PointerEvent::Phase. SDL2 has no type for a touch that is cancelled.
constexpr Uint32 kEventTypes[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP, SDL_USEREVENT};

Uint32 low_bits(double milliseconds) { return static_cast<Uint32>(static_cast<int64_t>(milliseconds)); }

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
  const Point pixels = app.ui().paint.pixels();
  resize(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
  const std::string_view unlinked = renderer_->render(app.ui().paint, app.background());
  SDL_GL_SwapWindow(window_);
  return unlinked;
}

// A mouse goes as a finger too, since SDL's mouse events hold only whole pixels. Places stay in CSS pixels.
void Window::post(const PointerEvent& event) {
  SDL_Event queued{.tfinger = {.type = kEventTypes[static_cast<int>(event.phase)],
                               .timestamp = low_bits(event.time),
                               .touchId = event.mouse ? SDL_MOUSE_TOUCHID : 0,
                               .fingerId = event.id,
                               .x = event.at.x,
                               .y = event.at.y}};
  // SDL_PushEvent would replace the event's own time.
  SDL_PeepEvents(&queued, 1, SDL_ADDEVENT, 0, 0);
}

std::optional<PointerEvent> Window::poll(double now) {
  for (SDL_Event queued; SDL_PeepEvents(&queued, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
    const Uint32* type = std::ranges::find(kEventTypes, queued.type);
    if (type == std::end(kEventTypes)) continue;
    const SDL_TouchFingerEvent& finger = queued.tfinger;
    // The timestamp wraps after 49 days, and an event's age does not.
    const auto age = static_cast<Sint32>(low_bits(now) - finger.timestamp);
    return PointerEvent{static_cast<PointerEvent::Phase>(type - kEventTypes),
                        finger.touchId == SDL_MOUSE_TOUCHID,
                        static_cast<int>(finger.fingerId),
                        {finger.x, finger.y},
                        std::floor(now) - age};
  }
  return std::nullopt;
}

}  // namespace kavics
