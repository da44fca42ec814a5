// The panel of Play: the status, the buttons, the sheets so far and New game.
#include "games/triangle/view/play.h"
#include "ui/widgets/label.h"
#include "ui/widgets/seating.h"
#include "ui/widgets/sheet.h"

namespace kavics::triangle {
namespace {

constexpr std::string_view kSeatWords[] = {"designer", "office", "friend"};
constexpr std::string_view kLevelWords[] = {"easy", "fair", "perfect"};
constexpr int kDesignerHints = 3;
constexpr int kOfficeHints = 2;

}  // namespace

Status Play::status(const Ui& ui) const {
  if (round_.fold) {
    Status status = end_status(ui, seating_, round_.winner());
    status.text = verdict(ui, *round_.fold);
    return status;
  }
  Status status = turn_status(ui, seating_, round_.handed_in ? Side::second : Side::first);
  const std::string_view role = kSeatWords[round_.handed_in ? 1 : 0];
  status.text = ui.say(is_computer_due() ? "triangle.thinking"
                       : hint_ > 0       ? concat({"triangle.hint.", role, ".", hint_})
                                         : concat({"triangle.prompt.", role}));
  return status;
}

std::string Play::verdict(const Ui& ui, int fold) const {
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

void Play::show_buttons(Ui& ui, Panel& panel) {
  std::vector<Button> buttons{undo_button(ui, round_.fold || (round_.handed_in && is_designer()))};
  if (offers_hints_) {
    buttons.push_back(
        {.id = "hint", .label = ui.say("play.hint"), .enabled = !round_.fold && !is_computer_due()});
  }
  buttons.push_back(rules_button(ui));
  buttons.push_back(new_game_button(ui));
  const std::string pressed = panel.buttons(buttons);
  if (pressed == "undo") undo();
  if (pressed == "hint") hint_ = (hint_ + 1) % ((round_.handed_in ? kOfficeHints : kDesignerHints) + 1);
  if (pressed == "rules") rules_open_ = true;
  if (pressed == "new-game") draft_ = seating_;
}

void Play::show_tries(Ui& ui, Rect rect) {
  Flow flow(ui, "tries", ui.say("triangle.tries"), rect);
  if (tries_.empty()) {
    if (rect.h > 150) flow.note(ui.say("triangle.story"));
    if (!seating_.two_people() &&
        flow.button({"swap-roles", ui.say(is_designer() ? "triangle.be_office" : "triangle.be_designer")})) {
      seating_.you = other(seating_.you);
      begin_another();
    }
    return;
  }
  flow.follow_end();
  flow.caption(ui.say("triangle.tries"));
  for (const Round& tried : tries_) {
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

void Play::show_setup(Ui& ui, Rect rect, Seating& draft) {
  const SheetAnswer answer = new_game_sheet(ui, rect, [&](Flow& flow) {
    int seat = draft.two_people() ? 2 : static_cast<int>(draft.you);
    if (flow.choose("setup/you", "triangle.seat", kSeatWords, seat)) {
      draft = {seat == 2 ? Opponent::human : Opponent::fair, seat == 1 ? Side::second : Side::first};
    }
    flow.note(ui.say(concat({"triangle.seat.", kSeatWords[seat], ".about"})));
    if (seat == 1) flow.choose("setup/opponent", "triangle.level", kLevelWords, draft.opponent);
  });
  if (answer == SheetAnswer::confirmed) {
    seating_ = draft;
    tries_.clear();
    begin_another();
  }
  if (answer != SheetAnswer::open) draft_.reset();
}

}  // namespace kavics::triangle
