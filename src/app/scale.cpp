#include "app/scale.h"

#include "core/strings.h"

namespace kavics {
namespace {

// What a hidden page is laid out on, so that it still answers.
constexpr Point kStandIn{1024, 768};
// A portrait page that scrolls anyway may as well have a whole board and a whole panel.
constexpr float kScrollingHeight = 800;
// What a panel needs more for sentences of twice the size.
constexpr float kReadingRoom = 400;
// From this width a screen is read from the back of a room. At 1920 × 1080 body text is 30 px.
constexpr float kProjectorFrom = 1800;
constexpr std::string_view kTextSizeKey = "text-size";

// Large screens are watched from further away, so everything on them is drawn larger.
float zoom_for_distance(Point window) {
  const auto [shorter, longer] = std::minmax(window.x, window.y);
  const Point least = longer >= kProjectorFrom ? Point{1080, 600} : Point{1200, 780};
  return std::max(std::floor(std::min(longer / least.x, shorter / least.y) * 8) / 8, 1.f);
}

}  // namespace

Scale scale_for(Point window, int text_percent, bool is_round) {
  if (window.x < 1 || window.y < 1) return {1, kStandIn};
  const float zoom = zoom_for_distance(window) * text_percent / 100;
  const Point room = window / zoom;
  if (is_round && room.x >= kLeastSquare.x && room.y >= kLeastSquare.y) return {zoom, room};
  const Point least = room.x > room.y ? kLeastLandscape : kLeastPortrait;
  if (text_percent > 100 && room.x < least.x) {
    const float fitted = std::max(window.x / least.x, 1.f);
    const float reading = zoom / fitted;
    const float height = least == kLeastPortrait ? kScrollingHeight + kReadingRoom * (reading - 1) : least.y;
    return {
        fitted, {std::max(window.x / fitted, least.x), std::max(window.y / fitted, height)}, true, reading};
  }
  // Losing a little size is better than scrolling by a finger's width.
  const float fitting = std::min({room.x / least.x, room.y / least.y, 1.f});
  if (fitting >= (text_percent > 100 ? 1 : 0.87f)) return {zoom * fitting, room / fitting};
  const float height =
      least == kLeastPortrait && room.y < least.y ? kScrollingHeight : std::max(room.y, least.y);
  return {zoom, {std::max(room.x, least.x), height}, true};
}

Scale scale_for_figure(Point window, int text_percent) {
  constexpr float kLeastWidth = 340;
  if (window.x < 1 || window.y < 1) return {1, kStandIn};
  const float zoom = std::min(zoom_for_distance(window) * text_percent / 100, window.x / kLeastWidth);
  return {zoom, window / zoom};
}

int text_size(const Host& host) {
  const std::string stored = host.setting(kTextSizeKey);
  return stored == "200" ? 200 : stored == "150" ? 150 : 100;
}

void choose_next_text_size(int percent, Store& store) {
  store.write(kTextSizeKey, concat({percent == 200 ? 100 : percent + 50}));
}

}  // namespace kavics
