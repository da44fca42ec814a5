#include "play/seating.h"

#include "ui/widgets/label.h"

namespace kavics {
namespace {

std::string say_of(const Ui& ui, std::string_view key, Seating seating, Side side) {
  const std::string_view who = seating.two_people() ? word(side) : side == seating.you ? "you" : "computer";
  return ui.say(concat({key, ".", who}));
}

}  // namespace

Seating read_seating(Fields& fields, const Key& you) {
  // A game's own roles add to first and second; they do not replace them.
  const std::string side = fields.word(you.name);
  const Key& sides = side == kSideWords[0] || side == kSideWords[1] ? kYou : you;
  return {kOpponent.read<Opponent>(fields), sides.read<Side>(fields)};
}

void save_seating(Link& link, Seating seating, uint32_t seed, const Key& you) {
  kOpponent.write(link, seating.opponent);
  if (!seating.two_people()) you.write(link, seating.you);
  kSeed.write(link, seed);
}

void seating_settings(Flow& flow, Seating& seating, std::string_view key, Words roles) {
  flow.choose("setup/opponent", "setup.opponent", kOpponentWords, seating.opponent);
  if (!seating.two_people()) flow.choose("setup/you", key, roles, seating.you);
}

std::string side_name(const Ui& ui, Side side) { return ui.say(concat({"player.", word(side)})); }

std::string winner_name(const Ui& ui, bool is_lost) {
  return side_name(ui, is_lost ? Side::second : Side::first);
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
