// How a path is shown.
#include "play/path.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kLevelPitch = 64;

bool show_level(Ui& ui, Rect cell, int level, bool is_solved, bool is_open) {
  const Touch touch = ui.add({.id = concat({"level/", level}),
                              .role = Role::toggle,
                              .label = ui.say(is_solved ? "path.solved" : "path.level", {{"level", level}}),
                              .rect = cell,
                              .on = is_open,
                              .current = is_open});
  const Point centre = cell.centre();
  const float radius = cell.shorter() * (touch.pressed ? 0.36f : 0.39f);
  if (is_open) ui.paint.ring(centre, radius + 4, ui.theme.ink, 2.5f);
  ui.paint.disc(centre, radius, is_solved ? kGold : ui.theme.well);
  ui.paint.text(centre, concat({level}), kHeading, is_solved ? kNavy : ui.theme.ink);
  // Gold alone would not do for a tick.
  if (is_solved) {
    ui.paint.disc(centre + polar(-kPi / 4, radius), 9, ui.theme.ink);
    icon(ui, Icon::check, centre + polar(-kPi / 4, radius), 12, ui.theme.card);
  }
  return static_cast<bool>(touch);
}

}  // namespace

void show_levels(Ui& ui, Flow& flow, std::string_view game, const Path& path, std::optional<int> current) {
  const int most_across = std::max(static_cast<int>(flow.width() / kLevelPitch), 1);
  const int rows = (path.count() + most_across - 1) / most_across;
  const int across = (path.count() + rows - 1) / rows;
  const Rect area = flow.row(rows * kLevelPitch);
  {
    const Ui::Group group(ui, {"levels", Role::board, ui.say("path.levels"), area});
    for (int level = 1; level <= path.count(); ++level) {
      const Rect cell = area.row((level - 1) / across, rows, 0).column((level - 1) % across, across, 0);
      if (show_level(ui, cell, level, path.is_solved(level), level == current))
        ui.navigate(Path::link_to(game, level));
    }
  }
  if (flow.button({.id = "level/free", .label = ui.say("path.free"), .on = current == Path::kFreePlay}))
    ui.navigate(Path::link_to(game, Path::kFreePlay));
}

void draw_levels(Ui& ui, Rect row, const Path& path, Colour open) {
  const float pitch = std::min(row.w / path.count(), row.h * 1.4f);
  const float radius = pitch * 0.34f;
  for (int level = 1; level <= path.count(); ++level) {
    const Point at{row.x + radius + (level - 1) * pitch, row.centre().y};
    if (path.is_solved(level)) {
      ui.paint.disc(at, radius, kGold);
    } else {
      ui.paint.ring(at, radius * 0.75f, open, 1.5f);
    }
  }
}

}  // namespace kavics
