#include "ui/widgets/seating.h"

#include "ui/widgets/label.h"

namespace kavics {
namespace {

std::string say_of(const Ui& ui, std::string_view key, Seating seating, Side side) {
  const std::string_view who = seating.two_people() ? word(side) : side == seating.you ? "you" : "computer";
  return ui.say(concat({key, ".", who}));
}

}  // namespace

void save_seating(Link& link, Seating seating, uint32_t seed, Words roles) {
  link.set("opponent", word(seating.opponent));
  if (!seating.two_people()) link.set("you", roles[static_cast<int>(seating.you)]);
  link.set("seed", seed);
}

void seating_settings(Flow& flow, Seating& seating, std::string_view key, Words roles) {
  flow.choose("setup/opponent", "setup.opponent", kOpponentWords, seating.opponent);
  if (!seating.two_people()) flow.choose("setup/you", key, roles, seating.you);
}

std::string player_name(const Ui& ui, Seating seating, Side side) {
  return say_of(ui, "player", seating, side);
}

Status turn_status(const Ui& ui, Seating seating, Side mover) {
  return {tone_of(mover), say_of(ui, "turn", seating, mover)};
}

Status end_status(const Ui& ui, Seating seating, Side winner) {
  return {seating.is_person(winner) ? Tone::win : Tone::calm, say_of(ui, "winner", seating, winner)};
}

void move_row(Ui& ui, Flow& flow, Side side, std::string_view name, std::string_view move, bool is_slip) {
  constexpr Font kName{16, true};
  Rect rest = flow.item(concat({name, ": ", move, is_slip ? ". " + ui.say("review.slip") : ""}), 34);
  if (rest.clipped(ui.paint.clip()).empty()) return;
  if (is_slip) {
    ui.paint.fill(rest.inset(-6, 2), kGold.faded(0.24f), kSmallGap);
    label(ui, rest.cut_right(kGap), "?", kStrong, ui.theme.ink, kRight);
  }
  player_mark(ui, side, rest.cut_left(16, kSmallGap).centre(), 7, ui.theme.of(side));
  // The mark alone must do where the move needs the whole row.
  if (ui.paint.width(name, kName) + ui.paint.width(move, kSmall) + kSmallGap <= rest.w) {
    label(ui, rest.cut_left(ui.paint.width(name, kName), kSmallGap), name, kName, ui.theme.ink, kLeft);
  }
  label(ui, rest, move, kNote, ui.theme.muted, kRight);
}

}  // namespace kavics
