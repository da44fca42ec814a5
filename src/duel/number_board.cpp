#include "duel/number_board.h"

#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"

namespace kavics {
namespace {

// The move that loses, and the reply to it.
void draw_refutation(Ui& ui, const DuelScene& scene, const Clues::Refutation& shown, Side loser) {
  constexpr float kHeight = 32;
  const std::string move = scene.board->move_name(ui, shown.move);
  const std::string reply = shown.reply.empty() ? "" : scene.board->move_name(ui, shown.reply);
  const auto width_of = [&ui](const std::string& text) { return ui.paint.width(text, kCaption) + kPadding; };
  const float width = kHeight + width_of(move) + (reply.empty() ? 0 : kHeight + width_of(reply));
  if (width > scene.stage.w) return;
  Rect row = Rect::around(scene.stage.at(0.5f, 0) + Point{0, kHeight / 2}, width, kHeight);
  ui.paint.fill(row, ui.theme.well, kHeight / 2);
  draw_cross(ui, row.cut_left(kHeight).centre(), 6);
  const auto draw_pill = [&](const std::string& text, Side side) {
    const Rect pill = row.cut_left(width_of(text));
    ui.paint.fill(pill, side == Side::first ? kTeal : kRust, kHeight / 2);
    label(ui, pill, text, kCaption, kWhite);
  };
  draw_pill(move, loser);
  if (reply.empty()) return;
  icon(ui, Icon::forward, row.cut_left(kHeight).centre(), kPadding, ui.theme.ink);
  draw_pill(reply, other(loser));
}

}  // namespace

void draw_written_clues(Ui& ui, const DuelScene& scene) {
  const Clues& clues = scene.clues;
  const AnyMatch& match = scene.board->match();
  if (clues.slip > 0) {
    draw_refutation(
        ui, scene,
        {match.move_text(clues.slip), clues.slip < match.ply() ? match.move_text(clues.slip + 1) : ""},
        mover_at(clues.slip - 1));
  } else if (clues.is_lost) {
    draw_cross(ui, scene.stage.at(0.5f, 0) + Point{0, kPadding}, kGap);
  } else if (!clues.refuted.empty() && clues.step == 0) {
    draw_refutation(ui, scene, clues.refuted.back(), match.mover());
  }
}

std::string show_number_marks(Ui& ui, const DuelScene& scene) {
  card(ui, scene.stage, ui.theme.card);
  const Rect area = inside_stage(scene.stage);
  const NumberGrid grid(ui, area, 1, scene.limit);
  const Ui::Group group(ui, {"stage", Role::board, ui.say("duel.numbers"), area});
  for (int number = 1; number <= scene.limit; ++number)
    grid.chip(number, scene.marks.has(number)         ? Chip::gold
                      : scene.board->is_place(number) ? Chip::plain
                                                      : Chip::faint);
  std::string tapped;
  for (int number = 1; number <= scene.limit; ++number) {
    const Rect cell = grid.cell(number);
    if (scene.known.has(number)) {
      grid.chip(number, Chip::gold);
      continue;
    }
    if (scene.clues.asked.has(number)) grid.ring(number, ui.theme.first);
    if (scene.clues.places.has(number)) ui.paint.ring(cell.centre(), cell.shorter() * 0.46f, kGold, 5);
    if (scene.clues.ruled_out.has(number)) draw_cross(ui, cell.at(0.22f, 0.22f), cell.shorter() * 0.11f);
    if (scene.board->is_place(number) && grid.add("mark", number, scene.marks.has(number)))
      tapped = concat({number});
  }
  return tapped;
}

}  // namespace kavics
