#include "duel/targets.h"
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

RaceBoard::Ladder RaceBoard::ladder_on_show(const DuelScene& scene) const {
  Ladder shown{.rungs = scene.marks.all()};
  for (const int rung : scene.known.all()) {
    if (rung > match_.position()) shown.rungs.push_back(rung);
  }
  // The first part shows unasked why the last rung is one: where it is gold, and after a wrong move.
  const bool tells_why = scene.is_plain && (!shown.rungs.empty() || is_second_try(scene));
  for (const int rung : scene.clues.step > 0 || tells_why ? rungs_ahead() : std::vector<int>()) {
    const int from = std::max(rung_below(rung, match_.rules().times), match_.position()) + 1;
    if (from < rung) shown.dangers.push_back({from, rung - 1});
    if (scene.clues.step < 2) break;
    if (rung > highest()) shown.rungs.push_back(rung);
  }
  return shown;
}

Point RaceBoard::size_on_paper() const {
  if (pebbles_) return Board::size_on_paper();
  return {400,
          target() > kMostStops ? 240 : std::min(std::ceil(target() / 10.f) * 40 + kPadding, kTight + kGap)};
}

std::string RaceBoard::show_line(Ui& ui, const DuelScene& scene) {
  const float head = inside_stage(scene.stage).h < kCompact ? 56 : 96;
  const Rect place = scene.is_plain ? Track::snug_card(scene.stage, target(), head + 4) : scene.stage;
  card(ui, place, ui.theme.card);
  Rect area = inside_stage(place);
  if (target() <= kMostStops) {
    Rect stops = area;
    const Rect overview = stops.cut_top(head, 4);
    const bool has_room =
        scene.stage.h >= kTight + kPadding &&
        Track::filling(stops, target()).pitch >= std::min(Track::filling(area, target()).pitch, kTouchSize);
    if (has_room) draw_overview(ui, overview, scene);
    return show_stops(ui, has_room ? stops : area, scene);
  }

  const Ui::Group group(ui, {"stage", Role::group, ui.say("race.line"), scene.stage});
  const int said = match_.position();
  if (std::exchange(shown_ply_, match_.ply()) != match_.ply())
    amount_.pick(highest() == said + 1 ? highest() : 0);
  if (!scene.clues.suggested.empty() && ui.motion.is_new(concat({"race/hint/", scene.clues.suggested[0]}))) {
    amount_.pick(static_cast<int>(*parse_count(scene.clues.suggested[0])));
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
  draw_written_clues(ui, scene);
  if (controls.empty()) return {};
  const int number = amount_.value();
  const std::string name = ui.say(number > 0 ? "race.say" : "race.choose", {{"number", number}});
  return amount_.show(
      ui, controls,
      {ui.say("race.number"), said + 1, highest(), scene.mode == Mode::moving, true, name, concat({number})});
}

void RaceBoard::draw_overview(Ui& ui, Rect rect, const DuelScene& scene) const {
  const Axis axis{{rect.x + kGap, rect.bottom() - 28}, rect.w - 2 * kGap, 0, static_cast<double>(target())};
  axis.draw(ui);
  const Side mover = scene.look_of_mover(match_.ply());
  const int said = match_.position();
  const Ladder shown = ladder_on_show(scene);
  for (const auto [from, to] : shown.dangers)
    ui.paint.line(axis.at(from), axis.at(to), ui.theme.of(other(mover)).faded(0.6f), 4);
  if (!match_.is_over() && scene.mode != Mode::setting) {
    ui.paint.line(axis.at(said), axis.at(highest()), ui.theme.of(mover).faded(0.35f), 12);
    const int times = match_.rules().times;
    // A product beyond the goal would point at nothing.
    if (said > 0 && said * times <= target() && target() <= kMostStops && rect.h > kSmallCell) {
      ui.paint.text(rect.at(0.5f, 0) + Point{0, kGap}, concat({said, " × ", times, " = ", said * times}),
                    kHeading, ui.theme.of(mover));
    }
  }
  const float height = std::min(rect.h - 32, target() <= kMostStops ? 36.f : 120.f);
  const float front = ui.motion.ease("race/front", static_cast<float>(said), kSlow);
  for (int ply = 1; ply <= match_.ply(); ++ply) {
    const float from = match_.position(ply - 1);
    const float to = std::min<float>(match_.position(ply), front);
    if (to > from) axis.hop(ui, from, to, height, ui.theme.of(scene.look_of_mover(ply - 1)));
  }
  // From each gold number Pebble's longest jump falls just short of the next.
  for (const int rung : scene.is_plain ? shown.rungs : std::vector<int>()) {
    if (rung < target())
      axis.hop(ui, rung, match_.rules().highest(rung), height, ui.theme.of(Side::second).faded(0.45f));
  }
  for (const int rung : shown.rungs) star(ui, axis.at(rung) - Point{0, 13}, 7, kGold);
  if (scene.clues.step > 0) ui.paint.ring(axis.at(target()), 15, kGold, 2);
  draw_goal(ui, Rect::around(axis.at(target()), 11), 11, match_.last());
  if (said > 0) player_mark(ui, other(mover), axis.at(front), 7, ui.theme.of(other(mover)));
}

// The line again, folded. A band lies under the numbers that the mover can reach.
std::string RaceBoard::show_stops(Ui& ui, Rect area, const DuelScene& scene) const {
  const int said = match_.position();
  const Ui::Group group(
      ui, {.id = "stage", .role = Role::board, .label = ui.say("race.line"), .rect = area, .tappable = true});
  Targets targets(ui, scene, match_.ply());
  if (Track::filling(area, target()).pitch < kTouchSize) targets.ask_to_confirm(area, ui.say("race.choose"));
  const Track track = Track::filling(area, target());
  const float pitch = track.pitch;
  const auto cell = [&](int number) { return track.cell(number - 1); };

  std::string missed;
  int pointed = 0;
  for (int number = 1; number <= target(); ++number) {
    const std::string text = concat({number});
    if (const Tap* miss = group.touch().tap; miss && miss->at && cell(number).contains(*miss->at))
      missed = text;
    if (number > said && number <= highest() &&
        targets.add({.id = concat({"race/", number}),
                     .label = ui.say("race.say", {{"number", number}}),
                     .rect = cell(number),
                     .move = text},
                    text))
      pointed = number;
  }

  const Theme& theme = ui.theme;
  const Side mover = scene.look_of_mover(match_.ply());
  const auto tint = [&](Side side) { return theme.card.towards(theme.of(side), 0.35f); };
  const int reach = match_.is_over() || scene.mode == Mode::setting ? said : highest();
  const float spread = ease_out(ui.motion.appear(concat({"race/reach/", said}), kSlow));
  track.band(ui, 0, target() - 1, theme.line, 0.12f);
  const Ladder shown = ladder_on_show(scene);
  for (const auto [from, to] : shown.dangers) track.band(ui, from - 1, to - 1, tint(other(mover)), 0.94f);
  if (reach > said)
    track.band(ui, said, mix(said, reach - 1, spread), tint(mover), shown.dangers.empty() ? 0.94f : 0.5f);
  if (pointed > 0) track.band(ui, pointed, match_.rules().highest(pointed) - 1, tint(other(mover)), 0.94f);

  std::vector<Chip> looks(target() + 1, Chip::faint);
  for (const int rung : shown.rungs) looks[rung] = Chip::gold;
  for (int ply = said > 0 && match_.position(0) > 0 ? 0 : 1; ply <= match_.ply(); ++ply)
    looks[match_.position(ply)] = scene.look_of_mover(ply + 1) == Side::first ? Chip::first : Chip::second;
  // A start that is a trap belongs to neither player, since the question is who should move from it.
  const bool is_in_trap = match_.ply() == 0 && said > 0 && scene.known.has(said);
  if (is_in_trap) {
    looks[said] = Chip::gold;
    ui.paint.disc(cell(said).centre(), pitch * 0.48f, theme.ink);
  }
  if (pointed > 0) looks[pointed] = mover == Side::first ? Chip::first : Chip::second;
  for (int number = 1; number < target(); ++number) {
    const bool is_in_reach = number > said && number <= reach;
    const Rect place = cell(number).inset(pitch < kTouchSize ? 0 : pitch * 0.05f);
    chip(ui, place, number, is_in_reach && looks[number] == Chip::faint ? Chip::plain : looks[number]);
    if (is_in_reach) ui.paint.ring(place.centre(), chip_height(place) / 2, theme.of(mover), 2);
    if (number <= said && looks[number] != Chip::faint && scene.known.has(number) && !is_in_trap)
      star(ui, place.at(0.85f, 0.15f), pitch * 0.2f, kGold);
    if (scene.clues.places.has(number)) ui.paint.ring(place.centre(), pitch * 0.46f, kGold, 4);
    const bool is_slip = scene.clues.slip > 0 && match_.position(scene.clues.slip) == number;
    if (is_slip || (is_in_reach && is_crossed_out(scene, concat({number}))))
      draw_cross(ui, place.at(0.8f, 0.2f), pitch * 0.12f);
  }

  const Point goal = cell(target()).centre();
  // The last move runs along the line.
  const float front = ui.motion.ease("race/runner", std::max(said - 1.f, 0.f), scene.arrived ? 0 : kSlow);
  const bool is_won = said == target() && front == said - 1;
  if (front < said - 1) player_mark(ui, other(mover), track.at(front), pitch * 0.3f, theme.of(other(mover)));
  if (is_won || pointed == target())
    ui.paint.disc(goal, pitch * 0.54f, theme.of(is_won ? other(mover) : mover));
  draw_goal(ui, Rect::around(goal, pitch * 0.42f), pitch * 0.42f, match_.last());
  if (is_won) draw_winner(ui, goal, pitch, other(mover));
  if (scene.clues.step > 0) ui.paint.ring(goal, pitch * 0.52f, kGold, scene.clues.step > 1 ? 6 : 3);
  if (pitch >= kTouchSize) draw_count(ui, track, target() - 1, target());
  for (const std::string& move : scene.clues.suggested)
    draw_suggestion(ui, cell(static_cast<int>(*parse_count(move))).centre(), pitch);
  const std::string move = targets.finish();
  return move.empty() ? missed : move;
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
  for (const std::string& move : scene.clues.suggested)
    draw_suggestion(ui, axis.at(*parse_count(move)), kTouchSize);
  const int picked = amount_.value();
  if (picked <= said || picked > highest()) return;
  player_mark(ui, match_.mover(), axis.at(picked), 11, colour);
  bubble(ui, axis.at(picked) - Point{0, 32}, ui.catalogue.integer(picked), scene.stage.inset(kSmallGap));
}

}  // namespace kavics::race
