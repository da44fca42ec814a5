// How a path is shown.
#include "play/path.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kLowRow = 34;
constexpr float kLargestDot = 18;

// Gold alone would not do for a tick, so a solved dot has one at its shoulder.
void draw_tick(Ui& ui, Point at, float radius) {
  ui.paint.disc(at, radius, ui.theme.ink);
  icon(ui, Icon::check, at, radius * 1.35f, ui.theme.card);
}

Touch show_dot(Ui& ui, Rect cell, const Path& path, int level, bool is_open) {
  const bool is_free = level == Path::kFreePlay;
  const bool is_solved = !is_free && path.is_solved(level);
  const std::string name = ui.say(is_free     ? "path.free"
                                  : is_solved ? "path.solved"
                                              : "path.level",
                                  {{"level", level}});
  const Touch touch = ui.add({.id = is_free ? "level/free" : concat({"level/", level}),
                              .role = Role::toggle,
                              .label = name,
                              .rect = cell,
                              .on = is_open,
                              .current = is_open});
  const float radius = std::min(cell.shorter() * 0.45f, kLargestDot) * (touch.pressed ? 0.9f : 1);
  const bool has_words = is_free && ui.paint.width(name, kCaption) + kGap <= cell.w;
  const Rect shape = Rect::around(cell.centre(), has_words ? cell.w - kSmallGap : 2 * radius, 2 * radius);
  const Colour ink = is_open ? ui.theme.card : is_solved ? kNavy : ui.theme.ink;
  ui.paint.fill(shape, is_open ? ui.theme.ink : is_solved ? kGold : ui.theme.raised, radius);
  if (!is_open && !is_solved) ui.paint.stroke(shape, ui.theme.line, radius, 1.5f);
  if (is_free && !has_words) {
    icon(ui, Icon::play, cell.centre(), radius, ink);
  } else {
    ui.paint.text(cell.centre(), is_free ? name : concat({level}), kCaption, ink);
  }
  if (is_solved) draw_tick(ui, shape.at(0.9f, 0.12f), std::max(radius * 0.4f, 5.f));
  return touch;
}

}  // namespace

void show_levels(Ui& ui, Panel& panel, const Path& path, std::optional<int> current) {
  // With two rows each dot is as large as a finger, and free play has room for its name.
  const int rows = panel.has_room_to_spare() ? 2 : 1;
  const int across = rows == 1 ? path.count() + 1 : (path.count() + 3) / 2;
  const Rect area = panel.cut_strip(rows == 1 ? kLowRow : 2 * kTouchSize);
  const Ui::Group group(ui, {"levels", Role::board, ui.say("path.levels"), area});
  for (int index = 0; index <= path.count(); ++index) {
    const int level = index < path.count() ? index + 1 : Path::kFreePlay;
    Rect cell = area.row(index / across, rows, 0).column(index % across, across, 0);
    if (level == Path::kFreePlay) cell.w = area.right() - cell.x;
    if (show_dot(ui, cell, path, level, level == current) && level != current)
      ui.navigate(path.link_to(level));
  }
}

void draw_levels(Ui& ui, Rect row, const Path& path) {
  const float pitch = std::min(row.w / path.count(), row.h * 1.4f);
  const float radius = pitch * 0.34f;
  for (int level = 1; level <= path.count(); ++level) {
    const Point at{row.x + radius + (level - 1) * pitch, row.centre().y};
    if (path.is_solved(level)) {
      ui.paint.disc(at, radius, kGold);
    } else {
      ui.paint.ring(at, radius * 0.75f, ui.theme.muted.faded(0.5f), 1.5f);
    }
  }
}

}  // namespace kavics
