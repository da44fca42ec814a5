#include "ui/widgets/choice.h"

#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kRim = 3;
constexpr Font kOptionFont{16, true};

float widest(const Ui& ui, const Choice& spec, Font font) {
  float width = 0;
  for (const Option& option : spec.options) width = std::max(width, ui.paint.width(option.label, font));
  return width;
}

int rows_needed(const Ui& ui, const Choice& spec, float width) {
  const float least = std::max(widest(ui, spec, kCaption) + kGap, kTouchSize);
  const int across = std::max(static_cast<int>(width / least), 1);
  return (count_of(spec.options) + across - 1) / across;
}

}  // namespace

Choice choice_of(const Catalogue& strings, std::string_view id, std::string_view key, Words words,
                 int chosen) {
  Choice spec{.id = std::string(id), .label = strings.say(key), .chosen = chosen};
  for (const std::string_view word : words) {
    spec.options.push_back({std::string(word), strings.say(concat({key, ".", word}))});
  }
  return spec;
}

float choice_width(const Ui& ui, const Choice& spec) {
  return (widest(ui, spec, kOptionFont) + 2 * kGap) * count_of(spec.options);
}

float choice_height(const Ui& ui, const Choice& spec, float width) {
  return rows_needed(ui, spec, width) * kTouchSize;
}

std::optional<int> choice(Ui& ui, Rect rect, const Choice& spec) {
  const Ui::Group group(ui, {spec.id, spec.tabs ? Role::tablist : Role::radiogroup, spec.label, rect});
  const int count = count_of(spec.options);
  const int rows = rect.h < 2 * kTouchSize ? 1 : rows_needed(ui, spec, rect.w);
  const int across = (count + rows - 1) / rows;
  const auto cell = [&](int index) {
    const int row = index / across;
    return rect.row(row, rows, 0).column(index % across, std::min(across, count - row * across), 0);
  };

  ui.paint.fill(rect, ui.theme.well, kButtonRadius);
  if (spec.chosen >= 0) {
    const Rect home = cell(spec.chosen);
    // As shares of the whole, so that it keeps its place when the switch scrolls.
    const int row = spec.chosen / across;
    const Point goal{(spec.chosen % across + 0.5f) / std::min(across, count - row * across),
                     (row + 0.5f) / rows};
    const Point place = ui.motion.ease(spec.id, goal, kQuick);
    const Rect thumb = Rect::around(rect.at(place.x, place.y), home.w, home.h).clipped(rect).inset(kRim);
    ui.paint.shadow(thumb.moved({0, 1}), kButtonRadius, 4, ui.theme.shadow);
    ui.paint.fill(thumb, ui.theme.raised, kButtonRadius - kRim);
  }

  // All labels share the size at which the widest fits.
  const float room = cell(0).w - kGap;
  Font font = kOptionFont;
  while (font.size > kCaption.size && widest(ui, spec, font) > room) --font.size;
  std::optional<int> picked;
  for (int i = 0; i < count; ++i) {
    const Option& option = spec.options[i];
    const bool chosen = i == spec.chosen;
    const Touch touch = ui.add({.id = concat({spec.id, "/", option.id}),
                                .role = spec.tabs ? Role::tab : Role::radio,
                                .label = option.label,
                                .rect = cell(i),
                                .on = chosen});
    const bool lit = chosen || touch.pressed || touch.hovered;
    label(ui, cell(i).inset(kRim), option.label, font, lit ? ui.theme.ink : ui.theme.muted);
    if (touch && !chosen) picked = i;
  }
  return picked;
}

}  // namespace kavics
