// The panel of Play: the status, the hints and the sheets so far.
#include "games/triangle/view/play.h"
#include "ui/widgets/label.h"

namespace kavics::triangle {
namespace {

constexpr int kDesignerHints = 3;
constexpr int kOfficeHints = 2;

std::string_view role_in(const Round& round) { return round.handed_in ? "office" : "designer"; }

}  // namespace

Status TriangleStage::status(const Ui& ui, const PlayContext& /*play*/) const {
  if (round_.fold) {
    Status status = end_status(ui, seating_, round_.winner());
    status.text = verdict(ui, *round_.fold);
    return status;
  }
  Status status = turn_status(ui, seating_, round_.handed_in ? Side::second : Side::first);
  status.text =
      ui.say(is_computer_due() ? "triangle.thinking" : concat({"triangle.prompt.", role_in(round_)}));
  return status;
}

std::string TriangleStage::verdict(const Ui& ui, int fold) const {
  const auto of_fold = [&](std::string_view key, int which) {
    return ui.say(key, {{"side", kSideNames[which]}, {"share", share_text(ui, kept(round_.sides, which))}});
  };
  const bool could_be_less = round_.share() > least_kept(round_.sides);
  const std::string comment = could_be_less    ? of_fold("triangle.could_be_less", best_fold(round_.sides))
                              : !is_designer() ? ui.say("triangle.best_fold")
                              : is_record_     ? ui.say("triangle.record")
                              : round_.winner() == Side::first ? ui.say("triangle.go_further")
                                                               : ui.say("triangle.short_of_goal");
  return concat({of_fold("triangle.fold_leaves", fold), " ", comment});
}

int TriangleStage::hint_steps() const {
  if (round_.fold || is_computer_due()) return 0;
  return round_.handed_in ? kOfficeHints : kDesignerHints;
}

std::string TriangleStage::hint(const Ui& ui, int step) const {
  return ui.say(concat({"triangle.hint.", role_in(round_), ".", step}));
}

void TriangleStage::show_notes(Ui& ui, Rect rect, PlayContext& play) {
  const std::vector<Round> tries = tries_so_far();
  Flow flow(ui, "tries", ui.say("triangle.tries"), rect);
  if (tries.empty()) {
    if (rect.h >= kCramped) flow.note(ui.say("triangle.story"));
    if (!seating_.two_people() &&
        flow.button({"swap-roles", ui.say(is_designer() ? "triangle.be_office" : "triangle.be_designer")})) {
      const Seating swapped{seating_.opponent, other(seating_.you)};
      play.next_game = std::make_unique<TriangleStage>(swapped, ui.host.fresh_seed());
    }
    return;
  }
  flow.follow_end();
  flow.caption(ui.say("triangle.tries"));
  for (const Round& tried : tries) {
    const std::string sides = sides_text(ui, tried.sides);
    const std::string share = share_text(ui, tried.share());
    Rect row = flow.item(concat({sides, ": ", share}), 32);
    const Rect right = row.cut_right(ui.paint.width(share, kStrong), kSmallGap);
    label(ui, right, share, kStrong, ui.theme.ink, kRight);
    if (seating_.is_person(tried.winner())) star(ui, row.cut_right(18, 4).centre(), 8, kGold);
    // Typed sides can be longer than any row.
    const Painter::Clip clip(ui.paint, row);
    ui.paint.text(row.at(0, 0.5f), sides, kSmall, ui.theme.muted, kLeft);
  }
}

}  // namespace kavics::triangle
