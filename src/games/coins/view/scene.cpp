#include "games/coins/view/scene.h"

#include <bit>

#include "games/coins/view/film.h"
#include "games/coins/view/glyphs.h"
#include "play/tally.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {
namespace {

constexpr float kReplayBeat = 1100;
constexpr float kWidestControls = 480;
constexpr float kTurnGap = 4;

// Takes the place of a button for each turn off `room`.
Rect cut_turn_buttons(Ui& ui, Rect& room, int n) {
  constexpr float kPitch = kTouchSize + kTurnGap;
  const int rows = n * kPitch > room.w + kTurnGap ? 2 : 1;
  const int across = (n + rows - 1) / rows;
  // Two rows would leave little of a low stage for the table, so there they stand beside it.
  if (rows == 2 && across > 2 && room.h < kTight) {
    const Rect side = room.cut_right(2 * kPitch - kTurnGap, kTurnGap);
    return Rect::around(side.centre(), side.w, across * kPitch - kTurnGap);
  }
  const Rect block = room.cut_bottom(rows * kPitch - kTurnGap, 4);
  const Rect caption = room.cut_bottom(20);
  if (!ui.on_paper) label(ui, caption, ui.say("coins.turn_by"), kCaption, kMist);
  return Rect::around(block.centre(), std::min(block.w, across * 76.f), block.h);
}

// How many steps clockwise a finger has dragged the table, from 0 up to n.
float dragged_steps(const Drag& drag, Point centre, int n) {
  const Point from = drag.from - centre;
  const Point to = drag.to - centre;
  const float angle = std::atan2(to.y, to.x) - std::atan2(from.y, from.x);
  return std::fmod(angle + 2 * kFullTurn, kFullTurn) / kFullTurn * n;
}

// The positions from which a flip wins, struck out, in the corners of the room.
void draw_danger(Ui& ui, Rect room, const Table& table, Coins flip) {
  const float size = room.shorter() * 0.2f;
  room = Rect::around(room.centre(), std::min(room.w, room.h + 2 * size), room.h).cut_top(size);
  for (const Coins coins : {flip, flip ^ table.all()}) {
    if (!table.is_won(coins ^ flip) || table.is_won(coins)) continue;
    const Rect tile = coins == flip ? room.cut_left(size) : room.cut_right(size);
    draw_pattern(ui, tile, table, coins);
    ui.paint.line(tile.at(0.05f, 0.95f), tile.at(0.95f, 0.05f), kRust, 4);
  }
}

Action show_turning(Ui& ui, Rect room, const CoinsScene& scene, Film& film) {
  const int n = scene.table.n;
  const bool is_on = scene.ply % 2 == 1 && !scene.table.is_won(scene.story.end(scene.table));
  const Rect buttons = cut_turn_buttons(ui, room, n);
  const TableView view = place_table(ui, room, scene.table);
  Pose pose = film.advance(ui, scene.table, scene.story, scene.ply);
  view.describe(scene.story.end(scene.table), is_on);

  std::optional<int> turn;
  if (const auto drag = ui.input.drag(kLyingId); drag && is_on) {
    pose.turn = dragged_steps(*drag, view.centre(), n);
    // Letting go where it began takes the turn back. Leaving the table still has its own button.
    const int steps = static_cast<int>(std::round(pose.turn)) % n;
    if (drag->released && steps != 0) {
      turn = steps;
      film.cut_to(scene.ply + 1);
    }
  }
  view.draw(pose);
  if (film.has_reached(scene.ply)) view.mark(scene.ringed, false);
  if (scene.shows_danger) draw_danger(ui, room, scene.table, scene.ringed);
  if (scene.advised_turn > 0) view.turn_arrow(corner_angle(n, 0), *scene.advised_turn * kFullTurn / n, kGold);

  const Ui::Group group(ui, {"coins/turns", Role::board, ui.say("coins.turn_by"), buttons});
  const std::vector<Rect> cells = cells_in(buttons.inset(-kTurnGap / 2), n);
  for (int steps = 0; steps < n; ++steps) {
    if (button(ui, cells[steps].inset(kTurnGap / 2),
               {.id = concat({"coins/turn/", steps}),
                .label = concat({steps}),
                .look = scene.advised_turn.value_or(steps) == steps ? Look::gold : Look::glass,
                .enabled = is_on,
                .move = concat({"t", steps}),
                .spoken = ui.say(steps == 0 ? "coins.no_turn" : "coins.turn", {{"count", steps}})})) {
      turn = steps;
    }
  }
  return turn ? concat({"t", *turn}) : "";
}

// The one thing to do, in the middle of `row`.
bool gold_button(Ui& ui, Rect row, Button spec) {
  const float width = std::max(button_width(ui, spec.label) + 2 * kGap, 220.f);
  spec.look = Look::gold;
  return button(ui, Rect::around(row.centre(), std::min(width, row.w), row.h), spec);
}

Action show_controls(Ui& ui, Rect row, const CoinsScene& scene) {
  const bool has_move = !scene.move.empty();
  if (!scene.room) {
    const int count = std::popcount<unsigned>(scene.ringed);
    const std::string name = ui.say(count == 0 ? "coins.choose" : "coins.flip", {{"count", count}});
    return gold_button(ui, row, {.id = "flip", .label = name, .enabled = has_move, .move = scene.move})
               ? scene.move
               : "";
  }
  const bool is_last = scene.room == 1;
  const Button check{"task/check", ui.say("task.check"), is_last ? Look::gold : Look::glass, Icon::check,
                     has_move};
  if (is_last && scene.strip->slots == 1) return gold_button(ui, row, check) ? scene.move : "";

  row = Rect::around(row.centre(), std::min(row.w, kWidestControls), row.h);
  Action action;
  if (button(ui, row.cut_left(row.h, kSmallGap),
             {"plan/remove", ui.say("coins.plan.remove"), Look::glass, Icon::undo, has_move}))
    action = Action::press("plan/remove");
  if (button(ui, row.column(0, 2, kSmallGap),
             {"plan/add", ui.say("coins.task.add"), Look::gold, Icon::plus, scene.ringed != 0 && !is_last}))
    action = Action::press("plan/add");
  return button(ui, row.column(1, 2, kSmallGap), check) ? Action(scene.move) : action;
}

struct Replay {
  // Goes on by itself, until it is stopped or stepped.
  void run(Ui& ui, int last) {
    if (is_running && shown < last && ui.motion.waited(concat({"replay/", shown}), kReplayBeat)) {
      ++shown;
      ui.again();
    }
    is_running = is_running && shown < last;
  }

  Film film;
  int shown = 0;
  bool is_running = true;
};

std::string narration(const Catalogue& strings, const CoinsScene& scene, int shown) {
  if (shown == 0) return strings.say("coins.replay.start");
  const int move = scene.story.moves[shown - 1];
  if (!Story::is_flip(shown - 1))
    return strings.say(move == 0 ? "coins.replay.still" : "coins.replay.turn", {{"count", move}});
  const bool won = scene.table.is_won(scene.story.after(scene.table, shown));
  return strings.say(won ? "coins.replay.won" : "coins.replay.flip", {{"number", (shown + 1) / 2}});
}

void show_replay(Ui& ui, Rect room, const CoinsScene& scene, Replay& replay) {
  const int last = scene.ply;
  const Font font = room.w < kCompact ? kSmall : kStrong;
  const Rect line = room.cut_top(font.line_height() * (room.w < kTight ? 2 : 1));
  const std::string said = narration(ui, scene, replay.shown);
  paragraph(ui, line, said, font, kWhite, kCentre);
  ui.describe("coins/narration", Role::status, said, line);

  const Rect controls =
      Rect::around(room.cut_bottom(kButtonHeight, 2).centre(), 3 * 60 + 2 * kSmallGap, kButtonHeight);
  const TableView view = place_table(ui, room, scene.table);
  view.draw(replay.film.advance(ui, scene.table, scene.story, replay.shown));
  const int marked = replay.film.has_reached(replay.shown) ? replay.shown : replay.shown - 1;
  if (marked < last && Story::is_flip(marked)) view.mark(scene.story.moves[marked], false);
  view.describe(scene.story.after(scene.table, replay.shown));

  const auto pressed = [&](int place, std::string_view name, Icon sign, bool enabled) {
    return button(ui, controls.column(place, 3, kSmallGap),
                  {concat({"replay/", place == 1 ? "run" : name}), ui.say(concat({"coins.replay.", name})),
                   place == 1 ? Look::gold : Look::glass, sign, enabled});
  };
  int step = pressed(0, "back", Icon::back, replay.shown > 0) ? -1 : 0;
  if (pressed(1, replay.is_running ? "pause" : "run", replay.is_running ? Icon::pause : Icon::play,
              last > 0)) {
    replay.is_running = !replay.is_running;
    if (replay.shown == last) replay.shown = 0;
  }
  if (pressed(2, "next", Icon::forward, replay.shown < last)) step = 1;
  replay.shown += step;
  replay.is_running = replay.is_running && step == 0;
}

}  // namespace

TableView place_table(Ui& ui, Rect room, const Table& table) {
  constexpr int kDots = 60;
  room = room.square();
  for (int i = 0; i < kDots; ++i) {
    ui.paint.disc(room.centre() + polar(kFullTurn * i / kDots, room.w * 0.485f), 1.4f, kWhite.faded(0.2f));
  }
  return {ui, room.inset(room.w * 0.03f), table};
}

Action CoinsScene::show(Ui& ui, Rect area) const {
  const Stage stage(ui, area, ui.say("coins.title"), kFelt);
  if (doing == Doing::replaying) {
    Replay& replay = ui.motion.state<Replay>(join_numbers(story.moves, "."));
    replay.run(ui, ply);
    Strip lit = *strip;
    lit.lit = (replay.shown + 1) / 2;
    show_strip(ui, area, table, lit);
    show_replay(ui, area, *this, replay);
    return {};
  }
  if (strip) show_strip(ui, area, table, *strip);
  // On paper a plan is made in the strip alone.
  if (room && ui.on_paper) return {};
  if (rounds > 0)
    show_tally(ui, area.cut_top(kTallyHeight), survived, rounds,
               ui.say("coins.task.holdout.tally", {{"done", survived}, {"all", rounds}}));
  Film& film = ui.motion.state<Film>("coins");
  if (doing == Doing::turning) return show_turning(ui, area, *this, film);

  const Rect controls = area.cut_bottom(kButtonHeight, 2);
  const TableView view = place_table(ui, area, table);
  Pose pose = film.advance(ui, table, story, ply);
  pose.blindfold = is_covered ? 1 : was_covered ? 1 - ui.motion.appear("coins/reveal", kSlow, kGentle) : 0;
  {
    const Painter::Fade fade(ui.paint, doing == Doing::passing ? 0.35f : 1);
    view.draw(pose);
  }
  if (doing == Doing::looking) {
    if (!is_covered) view.describe(story.end(table));
    return {};
  }
  if (doing == Doing::passing) {
    // Away from the buttons that ended the last turn, so that a double tap shows nothing.
    if (!gold_button(ui, {controls.x, view.centre().y - 28, controls.w, 56}, {"ready", ui.say(ready)}))
      return {};
    film.cut_to(ply);
    return Action::press("ready");
  }

  for (int half = 0; shows_turning && half < 2; ++half)
    view.turn_arrow((half - 0.2f) * kPi, 0.4f * kPi, kGold);
  view.mark(ringed, true);
  for (int i = 0; is_numbered && i < table.n; ++i) bubble(ui, view.corner(i), concat({i + 1}), area);
  const Coins ticked = view.choose(ringed, 0, table.all());
  Action action = show_controls(ui, controls, *this);
  if (action && action.text != "plan/remove") ui.focus("coins/table");
  return ticked == ringed ? action : Action::edit(table.write(ticked));
}

}  // namespace kavics::coins
