#include "duel/tasks/strip.h"

#include "ui/widgets/pebble.h"

namespace kavics {
namespace {

constexpr float kLargestSeat = 104;
constexpr float kLeastSeat = 60;

// Along the side that the board can spare.
Rect cut_strip(Rect& stage, float width, const Board& board) {
  const bool is_wide = stage.w > stage.h;
  const float length = stage.shorter() + width + kGap;
  if (board.is_square())
    stage = Rect::around(stage.centre(), std::min(stage.w, length), std::min(stage.h, length));
  return is_wide ? stage.cut_left(width, kGap) : stage.cut_top(width, kGap);
}

// The centre of one of `count` things in the middle of a strip.
Point place_in(Rect strip, int index, int count, float pitch) {
  const float along = (index - (count - 1) / 2.f) * pitch;
  return strip.centre() + (strip.w > strip.h ? Point{along, 0} : Point{0, along});
}

// Head and shoulders, to say which of the two faces is the person's.
void draw_person(Ui& ui, Point at, float radius) {
  ui.paint.disc(at, radius + 2, kWhite);
  ui.paint.disc(at, radius, kTeal);
  ui.paint.disc(at - Point{0, radius * 0.36f}, radius * 0.3f, kWhite);
  ui.paint.fill(Rect::around(at + Point{0, radius * 0.34f}, radius * 1.1f, radius * 0.56f), kWhite,
                radius * 0.25f);
}

}  // namespace

Action TurnScene::show(Ui& ui, Rect stage) const {
  const float size = std::clamp(stage.shorter() / 5, kLeastSeat, kLargestSeat);
  const Rect strip = cut_strip(stage, size, *game.board);
  Action action = game.show(ui, stage);
  const AnyMatch& match = game.board->match();
  const Side lit = match.is_over() ? match.winner() : match.mover();
  const bool is_wrong_side = match.is_over() && lit != game.you && game.clues.slip == 0;
  // Once she has tapped herself the question is answered, though Pebble can still be let begin.
  bool& is_hers = ui.motion.state<bool>(concat({"turn/hers/", is_choosing}));
  if (is_choosing && !is_hers) ui.paint.text(strip.centre(), "?", kDisplay, kWhite);
  for (const bool is_pebble : {false, true}) {
    const Side side = is_pebble ? other(game.you) : game.you;
    const Point at = place_in(strip, is_pebble ? 1 : 0, 2, size + kTouchSize);
    const Rect seat = Rect::around(at, size / 2);
    Touch touch;
    if (is_choosing) {
      // The board is live already, so choosing oneself needs no control: it only answers the tap.
      touch = ui.add({.id = is_pebble ? "go-second" : "go-first",
                      .role = is_pebble ? Role::button : Role::image,
                      .label = ui.say(is_pebble ? "task.win.pebble_begins" : "task.win.you_begin"),
                      .rect = seat,
                      .move = std::string(is_pebble ? kGoSecond : ""),
                      .tappable = !is_pebble});
    }
    if (touch && is_pebble) action = std::string(kGoSecond);
    is_hers = is_hers || (touch && !is_pebble);
    const bool is_chosen = is_hers && !is_pebble;
    const bool is_open = is_choosing && !is_hers;
    const bool is_blamed = is_wrong_side && side == Side::first;
    const float light =
        ui.motion.ease(concat({"turn/", is_pebble}), is_open || is_blamed || side == lit ? 1 : 0);
    const Painter::Fade fade(ui.paint, 0.45f + 0.55f * light);
    ui.paint.fill(seat, kWhite.faded(touch.pressed ? 0.8f : light), kCardRadius);
    const bool is_advised = is_choosing && advised == (is_pebble ? Side::second : Side::first);
    if (is_advised || is_chosen)
      ui.paint.stroke(seat, is_advised ? kGold : kBrightPlayers[0], kCardRadius, 6);
    const Point face = at - Point{0, size * 0.1f};
    pebble_face(ui, face, size * 0.33f, is_pebble ? kPebbleColour : kTeal,
                {.regret = match.is_over() && lit != game.you ? 1.f : 0});
    const Point foot = at + Point{0, size * 0.34f};
    if (!is_pebble) draw_person(ui, seat.at(0.07f, 0.16f), 13);
    if ((is_choosing && !is_chosen) || is_blamed) {
      ui.paint.fill(Rect::around(foot, size * 0.8f, size * 0.34f), is_blamed ? kRust : kGold, size * 0.17f);
      icon(ui, Icon::play, foot, size * 0.28f, is_blamed ? kWhite : kNavy);
      if (is_blamed) draw_cross(ui, seat.at(1, 0.75f), size * 0.17f);
    } else if (match.is_over() && side == lit) {
      star(ui, foot, size * 0.14f, kGold);
    }
  }
  return action;
}

Action TallyScene::show(Ui& ui, Rect stage) const {
  const float size = std::clamp(stage.shorter() / 8, kTouchSize, kLargestSeat);
  const Rect strip = cut_strip(stage, size, *game.board);
  const int marked = count_of(game.marks.all());
  const int count = std::max(wanted, marked);
  const float pitch = std::min(std::max(strip.w, strip.h) / std::max(count, 1), size * 1.15f);
  const float radius = pitch * 0.4f;
  for (int i = 0; i < count; ++i) {
    const Point at = place_in(strip, i, count, pitch);
    if (i >= wanted) {
      draw_cross(ui, at, radius * 0.5f);
      continue;
    }
    ui.paint.ring(at, radius, kWhite.faded(0.6f), 2);
    star(ui, at, radius * 0.75f, kWhite.faded(0.25f));
    if (i < marked) star(ui, at, radius * ease_back(ui.motion.appear(concat({"tally/", i}), kGentle)), kGold);
  }
  ui.describe("tally", Role::image, ui.say("task.mark.tally", {{"marked", marked}, {"wanted", wanted}}),
              strip);
  return game.show(ui, stage);
}

}  // namespace kavics
