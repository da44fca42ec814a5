#pragma once

#include <optional>

#include "app/app.h"
#include "gfx/gl/renderer.h"

struct SDL_Window;

namespace kavics {

// The SDL window, its GL context and its event queue.
class Window {
 public:
  explicit Window(Renderer::PictureUpload upload) : upload_(upload) {}

  // False when there is no WebGL.
  bool open();

  // After a lost context has come back, or the page has put a new canvas in its place.
  bool rebuild_graphics();
  void prepare(PictureId picture) { renderer_->prepare(picture); }
  void forget(PictureId picture) { renderer_->forget(picture); }
  // Returns what Renderer::render does.
  std::string_view present(App& app);
  // Into the framebuffer that the page has bound.
  void render_poster(const Painter& paint) { renderer_->render(paint, kWhite); }

  static void post(const PointerEvent& event);
  static std::optional<PointerEvent> poll(double now);

 private:
  void resize(int pixels_wide, int pixels_high);

  Renderer::PictureUpload upload_;
  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  std::optional<Renderer> renderer_;
};

}  // namespace kavics
