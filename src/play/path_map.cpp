// How a path is shown.
#include "play/path.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kLevelPitch = 50;
constexpr float kLeastTitle = 150;
constexpr float kDotPitch = 22;

bool show_level(Ui& ui, Rect cell, int level, std::string_view chapter, bool is_solved, bool is_open) {
  const std::string name =
      ui.say(is_solved ? "path.solved" : "path.level", {{"level", level}, {"chapter", chapter}});
  const Touch touch = ui.add({.id = concat({"level/", level}),
                              .role = Role::toggle,
                              .label = name,
                              .rect = cell,
                              .on = is_open,
                              .current = is_open});
  const Point centre = cell.centre();
  const float radius = cell.shorter() * (touch.pressed ? 0.32f : 0.36f);
  if (is_open) ui.paint.ring(centre, radius + 4, ui.theme.ink, 2.5f);
  ui.paint.disc(centre, radius, is_solved ? kGold : ui.theme.well);
  if (is_solved) {
    icon(ui, Icon::check, centre, radius * 1.2f, kNavy);
  } else {
    ui.paint.ring(centre, radius - 1, ui.theme.muted.faded(0.6f), 1.5f);
  }
  return static_cast<bool>(touch);
}

// Its title beside its levels, or above them where the page is narrow. It takes its room off `page`, and
// returns the row of the levels.
Rect show_title(Ui& ui, Rect& page, std::string_view title) {
  constexpr float kLevelsWidth = Chapter::kMostLevels * kLevelPitch;
  const bool is_beside = page.w >= kLevelsWidth + kLeastTitle;
  const float width = is_beside ? page.w - kLevelsWidth - kSmallGap : page.w;
  const float height = paragraph_height(ui, title, kStrong, width);
  Rect row = page.cut_top(is_beside ? std::max(height, kLevelPitch) : height + kLevelPitch, 4);
  const Rect words = is_beside ? row.cut_left(width, kSmallGap) : row.cut_top(height);
  paragraph(ui, words.inset(0, (words.h - height) / 2), title, kStrong, ui.theme.ink);
  return row;
}

}  // namespace

void show_chapters(Ui& ui, Flow& flow, const Game& game, const Path& path, std::optional<int> current,
                   float room) {
  if (flow.button({.id = "level/free", .label = ui.say("path.free"), .on = current == Path::kFreePlay}))
    ui.navigate(Path::link_to(game.id, Path::kFreePlay));
  // They scroll by themselves, so that the ways to the other views stay in sight.
  const Rect list = flow.row(std::max(room - flow.height() - kGap, 2 * kLevelPitch));
  Scroll scroll(ui, "levels", ui.say("path.levels"), list);
  Rect page{list.x, scroll.top(), list.w - kGap, 1e4f};
  int part = 1;
  for (const Chapter& chapter : game.chapters) {
    if (std::exchange(part, chapter.part) != chapter.part)
      label(ui, page.cut_top(kTouchSize).cut_bottom(kPadding + kSmallGap), ui.say("path.second_part"),
            kCaption, ui.theme.muted, kLeft);
    const std::string title = title_of(ui, game, chapter);
    Rect row = show_title(ui, page, title);
    const Rect last = Rect{row}.cut_left(count_of(chapter.levels()) * kLevelPitch).cut_right(kLevelPitch);
    ui.paint.line(row.at(0, 0.5f) + Point{kLevelPitch / 2, 0}, last.centre(), ui.theme.muted.faded(0.3f), 3);
    const Ui::Group group(ui, {concat({"chapter/", chapter.name}), Role::board, title, row});
    for (const int level : chapter.levels()) {
      const Rect cell = row.cut_left(kLevelPitch);
      if (level == current) scroll.start_at(cell);
      if (show_level(ui, cell, level, title, path.is_solved(level), level == current))
        ui.navigate(Path::link_to(game.id, level));
    }
  }
  scroll.set_height(page.y - scroll.top());
}

void draw_chapter(Ui& ui, Rect row, const Game& game, const Path& path, int current) {
  const std::span<const uint8_t> levels = chapter_of(game, current).levels();
  const float scale = std::min(row.w / (count_of(levels) * kDotPitch), 1.f);
  if (scale < 0.5f) return;
  row = row.cut_right(count_of(levels) * kDotPitch * scale);
  for (const int level : levels) {
    const Point at = row.cut_left(kDotPitch * scale).centre();
    if (path.is_solved(level)) ui.paint.disc(at, 7 * scale, kGold);
    if (level == current) {
      ui.paint.ring(at, 7.5f * scale, kWhite, 2);
    } else if (!path.is_solved(level)) {
      ui.paint.ring(at, 5.5f * scale, kMist.faded(0.7f), 2 * scale);
    }
  }
}

void draw_progress(Ui& ui, Rect bar, const Path& path) {
  ui.paint.fill(bar, ui.theme.well, bar.h / 2);
  if (path.count_solved() > 0)
    ui.paint.fill(bar.cut_left(std::max(bar.w * path.count_solved() / path.count(), bar.h)), kGold,
                  bar.h / 2);
}

}  // namespace kavics
