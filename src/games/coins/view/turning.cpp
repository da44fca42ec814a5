#include "games/coins/view/turning.h"

#include <algorithm>
#include <cmath>

#include "games/coins/view/felt.h"
#include "ui/widgets/label.h"

namespace kavics::coins {
namespace {

constexpr float kTurnGap = 4;

// A button for each turn. They take their place off `room`.
class TurnButtons {
 public:
  TurnButtons(Rect& room, int n);
  std::optional<int> show(Ui& ui, bool enabled) const;

 private:
  int n_;
  int across_;
  int rows_ = 1;
  Rect caption_;
  Rect block_;
};

TurnButtons::TurnButtons(Rect& room, int n) : n_(n), across_(n) {
  constexpr float kPitch = kTouchSize + kTurnGap;
  if (n * kPitch > room.w + kTurnGap) {
    // Two rows would leave little of a low stage for the table, so there they stand beside it.
    across_ = room.h < kTight ? 2 : (n + 1) / 2;
    rows_ = (n + across_ - 1) / across_;
  }
  const float height = rows_ * kPitch - kTurnGap;
  if (rows_ > 2) {
    const Rect side = room.cut_right(2 * kPitch - kTurnGap, kTurnGap);
    block_ = Rect::around(side.centre(), side.w, height);
    return;
  }
  block_ = Rect::around(room.cut_bottom(height, 4).centre(), std::min(room.w, across_ * 76.f), height);
  caption_ = room.cut_bottom(20);
}

std::optional<int> TurnButtons::show(Ui& ui, bool enabled) const {
  const std::string caption = ui.say("coins.turn_by");
  if (!caption_.empty()) label(ui, caption_, caption, kCaption, kMist);
  const Ui::Group group(ui, {"coins/turns", Role::board, caption, block_});
  std::optional<int> turn;
  for (int steps = 0; steps < n_; ++steps) {
    if (button(ui, block_.row(steps / across_, rows_, kTurnGap).column(steps % across_, across_, kTurnGap),
               {.id = concat({"coins/turn/", steps}),
                .label = concat({steps}),
                .look = Look::gold,
                .enabled = enabled,
                .move = concat({"t", steps}),
                .spoken = ui.say(steps == 0 ? "coins.no_turn" : "coins.turn", {{"count", steps}})})) {
      turn = steps;
    }
  }
  return turn;
}

// How many steps clockwise a finger has dragged the table, from 0 up to n.
float dragged_steps(const Drag& drag, Point centre, int n) {
  const Point from = drag.from - centre;
  const Point to = drag.to - centre;
  const float angle = std::atan2(to.y, to.x) - std::atan2(from.y, from.x);
  return std::fmod(angle + 2 * kFullTurn, kFullTurn) / kFullTurn * n;
}

}  // namespace

std::optional<int> show_turning(Ui& ui, Rect room, const Table& table, const Story& story, Film& film,
                                Coins coming, bool enabled) {
  const TurnButtons buttons(room, table.n);
  const TableView view = place_table(ui, room, table);
  const int count = count_of(story.moves);
  Pose pose = film.advance(ui, table, story, count);
  view.describe(story.end(table), enabled);

  std::optional<int> turn;
  if (const auto drag = ui.input.drag(kLyingId); drag && enabled) {
    pose.turn = dragged_steps(*drag, view.centre(), table.n);
    // Letting go where it began takes the turn back. Leaving the table still has its own button.
    const int steps = static_cast<int>(std::round(pose.turn)) % table.n;
    if (drag->released && steps != 0) {
      turn = steps;
      film.cut_to(count + 1);
    }
  }
  view.draw(pose);
  if (film.has_reached(count)) view.mark(coming, false);
  const std::optional<int> pressed = buttons.show(ui, enabled);
  return pressed ? pressed : turn;
}

}  // namespace kavics::coins
