// The panel of Play: the status, the hints and the sheets so far.
#include "games/triangle/view/desk.h"
#include "games/triangle/view/play.h"

namespace kavics::triangle {
namespace {

constexpr int kDesignerHints = 3;
constexpr int kOfficeHints = 2;

std::string best_text(const Ui& ui, const Sides& sides) {
  return ui.say("triangle.best_keeps",
                {{"sides", sides_text(ui, sides)}, {"share", share_text(ui, sides, best_fold(sides))}});
}

void show_thumbnail(Ui& ui, Flow& flow, const Sides& sides) {
  constexpr float kHeight = 76;
  flow.caption(ui.say("triangle.best_sheet"));
  draw_folded(ui, fitted(corners_of(sides), flow.row(kHeight, kSmallGap).inset(kSmallGap, 4)),
              best_fold(sides), 1, 1);
  flow.note(best_text(ui, sides));
}

std::string_view role_in(const Round& round) { return round.handed_in ? "office" : "designer"; }

}  // namespace

Status TriangleStage::status(const Ui& ui, const PlayContext& play) const {
  if (const std::optional<Sides> record = shows_best_ ? best(play.record.storage()) : std::nullopt) {
    return {Tone::calm, ui.say("triangle.best_sheet"), best_text(ui, *record)};
  }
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
  const Standing standing = round_.standing();
  const std::string_view comment = standing == Standing::could_be_less   ? "triangle.could_be_less"
                                   : !is_designer()                      ? "triangle.best_fold"
                                   : is_record_                          ? "triangle.record"
                                   : standing == Standing::short_of_goal ? "triangle.short_of_goal"
                                   : standing == Standing::go_further    ? "triangle.go_further"
                                                                         : "triangle.go_closer";
  return concat({say_of_fold(ui, "triangle.fold_leaves", round_.sides, fold), " ",
                 say_of_fold(ui, comment, round_.sides, best_fold(round_.sides))});
}

std::vector<Button> TriangleStage::buttons(const Ui& ui, const PlayContext& play) const {
  if (!best(play.record.storage())) return {};
  return {{.id = "best", .label = ui.say("triangle.my_best"), .on = shows_best_}};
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
  const std::optional<Sides> record = best(play.record.storage());
  if (record) show_thumbnail(ui, flow, *record);
  if (tries.empty()) {
    if (!record && rect.h >= kCramped) {
      flow.note(ui.say("triangle.story"));
      if (rect.h >= kTight) show_example(ui, flow);
    }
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
    list_sheet(ui, flow, tried, seating_.is_person(tried.winner()));
  }
}

}  // namespace kavics::triangle
