#include "games/race/view/board.h"
#include "ui/grab.h"
#include "ui/widgets/axis.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"

namespace kavics::race {
namespace {

// Up to here every number has a stop of its own.
constexpr int kMostStops = 100;

}  // namespace

Point RaceBoard::size_on_paper() const {
  if (pebbles_) return Board::size_on_paper();
  return {400,
          target() > kMostStops ? 240 : std::min(std::ceil(target() / 10.f) * 40 + kPadding, kTight + kGap)};
}

std::string RaceBoard::show_line(Ui& ui, const DuelScene& scene) {
  card(ui, scene.stage, ui.theme.card);
  Rect area = inside_stage(scene.stage);
  if (target() <= kMostStops) {
    if (area.h >= kTight) draw_overview(ui, area.cut_top(area.h < kCompact ? 56 : 104, 4), scene);
    return show_stops(ui, area, scene);
  }

  const Ui::Group group(ui, {"stage", Role::group, ui.say("race.line"), scene.stage});
  const int said = match_.position();
  if (std::exchange(shown_ply_, match_.ply()) != match_.ply())
    amount_.pick(highest() == said + 1 ? highest() : 0);
  if (!scene.suggested.empty() && ui.motion.is_new(concat({"race/hint/", scene.suggested[0]}))) {
    amount_.pick(static_cast<int>(*parse_count(scene.suggested[0])));
  }
  const Rect controls = scene.has_controls ? Amount::cut_room(area, true) : Rect{};
  if (const float height = area.h * 0.2f; height >= kDisplay.line_height()) {
    const std::string progress = concat({ui.catalogue.integer(said), " / ", ui.catalogue.integer(target())});
    label(ui, area.cut_top(height), progress, kDisplay, ui.theme.ink);
  }
  const auto tray = [&](Rect rect, std::string_view key) {
    const float caption = std::clamp(rect.h / 4, kPadding, 32.f);
    if (rect.h < caption + kTouchSize) return rect;
    ui.paint.fill(rect, ui.theme.paper, kButtonRadius);
    rect = rect.inset(kSmallGap, 2);
    label(ui, rect.cut_top(caption), ui.say(key), kCaption, ui.theme.muted, kLeft);
    return rect;
  };
  draw_overview(ui, tray(area.cut_top(area.h * 0.46f, kSmallGap), "race.whole"), scene);
  if (!match_.is_over() && !ui.on_paper) show_reach(ui, tray(area, "race.in_reach"), scene);
  if (controls.empty()) return {};
  const auto confirm = [&](int number) {
    return Button{.label = ui.say(number > 0 ? "race.say" : "race.choose", {{"number", number}}),
                  .move = concat({number})};
  };
  return amount_.show(
      ui, controls, {ui.say("race.number"), said + 1, highest(), scene.mode == Mode::moving, true, confirm});
}

void RaceBoard::draw_overview(Ui& ui, Rect rect, const DuelScene& scene) const {
  const Axis axis{{rect.x + kGap, rect.bottom() - 28}, rect.w - 2 * kGap, 0, static_cast<double>(target())};
  axis.draw(ui);
  const int said = match_.position();
  if (scene.mode == Mode::moving) {
    ui.paint.line(axis.at(said), axis.at(highest()), ui.theme.of(match_.mover()).faded(0.35f), 10);
  }
  const float front = ui.motion.ease("race/front", static_cast<float>(said), kSlow);
  for (int ply = 1; ply <= match_.ply(); ++ply) {
    const float from = match_.position(ply - 1);
    const float to = std::min<float>(match_.position(ply), front);
    if (to > from) axis.hop(ui, from, to, std::min(rect.h - 32, 120.f), ui.theme.of(mover_at(ply - 1)));
  }
  for (const int mark : scene.marks.all()) star(ui, axis.at(mark) - Point{0, 13}, 7, kGold);
  draw_goal(ui, Rect::around(axis.at(target()), 11), 11, match_.last());
  if (said > 0) player_mark(ui, other(match_.mover()), axis.at(front), 7, ui.theme.of(other(match_.mover())));
}

// The line again, folded into rows.
std::string RaceBoard::show_stops(Ui& ui, Rect rect, const DuelScene& scene) const {
  const int said = match_.position();
  const Ui::Group group(
      ui, {.id = "stage", .role = Role::board, .label = ui.say("race.line"), .rect = rect, .tappable = true});
  const NumberGrid grid(ui, rect, 1, target());
  std::vector<Chip> looks(target() + 1, Chip::faint);
  for (int ply = said > 0 && match_.position(0) > 0 ? 0 : 1; ply <= match_.ply(); ++ply) {
    looks[match_.position(ply)] = mover_at(ply + 1) == Side::first ? Chip::first : Chip::second;
  }
  for (int first = 1; first <= target(); first += grid.across()) {
    ui.paint.line(grid.cell(first).centre(),
                  grid.cell(std::min(first + grid.across() - 1, target())).centre(), ui.theme.line, 2);
  }

  std::string move;
  const Colour colour = ui.theme.of(match_.mover());
  const float wave = scene.mode == Mode::moving ? ui.motion.appear(concat({"race/reach/", said}), kSlow) : 0;
  for (int number = 1; number <= target(); ++number) {
    const Rect cell = grid.cell(number);
    const std::string text = concat({number});
    const bool legal = scene.mode == Mode::moving && number > said && number <= highest();
    const bool is_goal = number == target() && said < number;
    const bool is_prize = is_goal && match_.last() == Last::wins;
    grid.chip(number, is_prize ? Chip::gold : legal || is_goal ? Chip::plain : looks[number]);
    const float radius = chip_height(cell) / 2;
    if (is_goal && !is_prize)
      draw_goal(ui, Rect::around(cell.at(0.8f, 0.2f), radius * 0.45f), radius, Last::loses);
    if (scene.suggests(text)) ui.paint.ring(cell.centre(), radius + 3, kGold, 4);
    if (scene.marks.has(number) && !is_goal)
      star(ui, cell.at(0.82f, 0.18f), std::max(radius * 0.4f, 5.f), kGold);
    if (const Tap* miss = group.touch().tap; miss && miss->at && cell.contains(*miss->at)) move = text;
    if (!legal) continue;
    const Touch touch = ui.add({.id = concat({"race/", number}),
                                .label = ui.say("race.say", {{"number", number}}),
                                .rect = cell,
                                .move = text});
    // The stops light up one after another, which shows how far the reach goes.
    const float lit = unit_clamp(1 + (wave * (highest() - said + 1) - (number - said)));
    if (!is_goal) ui.paint.disc(cell.centre(), radius, colour.faded(0.16f * lit));
    ui.paint.ring(cell.centre(), radius, colour.faded(lit), touch.pressed || touch.hovered ? 4 : 2);
    if (touch) move = text;
  }
  return move;
}

// Only what can be said now, stretched to the whole width.
void RaceBoard::show_reach(Ui& ui, Rect rect, const DuelScene& scene) {
  const int said = match_.position();
  const bool moving = scene.mode == Mode::moving;
  const Axis axis{{rect.x + kGap, rect.centre().y + 4},
                  rect.w - 2 * kGap,
                  static_cast<double>(said),
                  static_cast<double>(highest())};
  const Touch touch = ui.add({.id = "race/reach",
                              .role = Role::image,
                              .label = prompt(ui),
                              .rect = rect,
                              .draggable = moving,
                              .tappable = moving});
  std::optional<Point> finger = touch ? touch.tap->at : std::nullopt;
  if (const auto drag = grab(ui, "race/reach", amount_)) finger = drag->to;
  if (finger)
    amount_.pick(std::clamp(static_cast<int>(std::lround(axis.value_at(*finger))), said + 1, highest()));

  const Colour colour = ui.theme.of(match_.mover());
  axis.draw(ui);
  ui.paint.line(axis.at(said), axis.at(highest()), colour.faded(0.35f), 10);
  if (said > 0) player_mark(ui, other(match_.mover()), axis.at(said), 8, ui.theme.of(other(match_.mover())));
  const int picked = amount_.value();
  if (picked <= said || picked > highest()) return;
  player_mark(ui, match_.mover(), axis.at(picked), 11, colour);
  bubble(ui, axis.at(picked) - Point{0, 32}, ui.catalogue.integer(picked), scene.stage.inset(kSmallGap));
}

}  // namespace kavics::race
