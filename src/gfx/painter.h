#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.h"
#include "gfx/effect.h"

struct ImDrawData;
struct ImDrawList;
struct ImFont;

namespace kavics {

struct Font {
  float size = 0;  // the em, as in CSS
  bool bold = false;

  float line_height() const { return std::round(size * (size > 20 ? 1.2f : 1.38f)); }
};

using Outline = std::span<const Point>;

// Draws in CSS pixels into a Dear ImGui draw list, which it keeps in device pixels so that text and edges
// are sharp at any ratio. It owns the font atlas, and needs no GL: tests run it headless.
class Painter {
 public:
  Painter();
  ~Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  void add_font(bool bold, std::string_view ttf);
  // Without `draws` it only measures and clips, and leaves the last picture as it is.
  void begin(Point size, float pixel_ratio, bool draws);
  void end();
  // A view may skip whatever only makes the picture.
  bool draws() const { return list_ != nullptr; }
  // How many whole pictures it has begun.
  int pictures_drawn() const { return pictures_drawn_; }
  ImDrawData* draw_data() const;
  // Keeps the owner of the picture's tables alive until the next picture begins.
  void hold(std::shared_ptr<const void> owner) { held_ = std::move(owner); }

  // A picture may have three layers. The middle one can be drawn again, while the other two stay.
  // Each of these two goes on to the next layer. There is none to go on to from inside a Turn.
  bool begin_middle();
  void end_middle();
  // In place of begin(). It refuses if the font atlas has been rebuilt, since the other layers point into it.
  bool begin_middle_again();
  // The one list of draw_data() that has changed, or null if they all have.
  const ImDrawList* redrawn() const { return redrawn_; }

  // The size of the picture, in device pixels.
  Point pixels() const;

  // While it has a list, it also writes there each shape that it draws, as JSON. The site's build makes a
  // figure's poster from those, in web/build/read/svg.ts.
  void sketch_into(std::vector<std::string>* shapes) { sketch_ = shapes; }

  void fill(Rect rect, Colour colour, float radius = 0);
  void stroke(Rect rect, Colour colour, float radius, float width);
  void disc(Point centre, float radius, Colour colour);
  void ring(Point centre, float radius, Colour colour, float width);
  void arc(Point centre, float radius, float from, float to, Colour colour, float width);
  // With round ends.
  void line(Point from, Point to, Colour colour, float width);
  void dashes(Point from, Point to, Colour colour, float width);
  void arrow(Point from, Point to, Colour colour, float width);
  void polyline(Outline points, Colour colour, float width, bool closed = false);
  // Concave or convex, in either direction.
  void polygon(Outline points, Colour colour);
  void shadow(Rect rect, float radius, float blur, Colour colour);
  void effect(Rect rect, const Effect& effect);
  void picture(PictureId picture, Point centre, float size, float angle);

  // One line. `align` runs from 0, which starts it at `at`, to 1, which ends it there; at.y is its middle.
  void text(Point at, std::string_view text, Font font, Colour colour, float align = 0.5f);
  float width(std::string_view text, Font font) const;
  std::vector<std::string_view> wrap(std::string_view text, Font font, float limit) const;
  bool has_glyphs(std::string_view text) const;

  // Each of these lasts until it goes out of scope.
  class Clip {
   public:
    Clip(Painter& painter, Rect rect);
    ~Clip();

   private:
    Painter& painter_;
    Rect outer_;
  };
  class Fade {
   public:
    Fade(Painter& painter, float opacity) : painter_(painter), outer_(painter.opacity_) {
      painter.opacity_ *= opacity;
    }
    ~Fade() { painter_.opacity_ = outer_; }

   private:
    Painter& painter_;
    float outer_;
  };
  // Turns and scales what is drawn about a point. Hit areas stay where they are.
  class Turn {
   public:
    Turn(Painter& painter, Point pivot, float angle, Point scale = {1, 1});
    ~Turn();

   private:
    Painter& painter_;
    Point pivot_;
    float angle_;
    Point scale_;
    int first_vertex_;
  };

  // Multiplies every length. Unlike a Turn, it takes clips along and keeps text sharp.
  class Zoom {
   public:
    Zoom(Painter& painter, float factor);
    ~Zoom();

   private:
    Painter& painter_;
    float ratio_;
    Rect clip_;
  };

  Rect clip() const { return clip_; }
  float pixel() const { return 1 / ratio_; }

 private:
  void sketch(std::string_view kind, Colour colour, std::initializer_list<float> numbers, Outline points = {},
              std::string_view text = {});
  void trace(Outline points);
  void trace_arc(Point centre, float radius, float from, float to);
  void set_clip(Rect rect);
  void begin_layer(int layer);
  uint32_t packed(Colour colour) const;
  float pixel_size(Font font) const;

  struct Sheet;
  std::unique_ptr<Sheet> sheet_;
  std::shared_ptr<const void> held_;
  // Null unless it draws.
  ImDrawList* list_ = nullptr;
  const ImDrawList* redrawn_ = nullptr;
  int open_turns_ = 0;
  std::vector<std::string>* sketch_ = nullptr;
  int pictures_drawn_ = 0;
  ImFont* fonts_[2] = {};
  float ratio_ = 1;
  float opacity_ = 1;
  Rect clip_;
};

}  // namespace kavics
