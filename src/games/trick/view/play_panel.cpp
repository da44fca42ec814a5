// The panel of Play: the status, the buttons, the agreed code and New game.
#include "games/trick/view/orders.h"
#include "games/trick/view/play.h"
#include "ui/widgets/label.h"
#include "ui/widgets/sheet.h"

namespace kavics::trick {
namespace {

constexpr int kHints = 3;
constexpr Part kOtherParts[] = {Part::magician, Part::assistant, Part::perform};

}  // namespace

std::string Play::say_of_solution(const Ui& ui, std::string_view topic, int step) const {
  const Method method = round_.method();
  return say_reading(ui, concat({topic, ".", word(method), ".", step}), method,
                     read_shown(method, round_.solution()));
}

Status Play::status(const Ui& ui) const {
  if (how_ != kClosed) {
    const bool is_corrected = round_.solution() != round_.shown();
    return {Tone::calm,
            ui.say(is_corrected ? "trick.how.corrected" : "trick.how.title",
                   {{"step", how_}, {"steps", int{kCount}}}),
            say_of_solution(ui, "trick.how", how_)};
  }
  if (round_.is_over()) return outcome(ui);
  const std::string_view part = word(round_.part());
  Status status{Tone::first, ui.say(concat({"trick.turn.", part}))};
  if (!round_.moves().empty()) status.news = concat({card_name(ui, round_.moves().back()), "."});
  status.is_alert = refusal_.has_value();
  const int left = (round_.part() == Part::audience ? 5 : 4) - count_of(round_.moves());
  status.text = refusal_    ? say_problem(ui, *refusal_)
                : hint_ > 0 ? say_of_solution(ui, concat({"trick.hint.", part}), hint_)
                            : ui.say(concat({"trick.prompt.", part}), {{"count", left}});
  return status;
}

Status Play::outcome(const Ui& ui) const {
  const std::string_view part = word(round_.part());
  if (in_suspense_) return {Tone::calm, ui.say("trick.suspense"), ui.say(concat({"trick.suspense.", part}))};
  const auto say = [&](std::string_view key) {
    return say_reading(ui, key, round_.method(), round_.reading());
  };
  if (!round_.is_right()) return {Tone::calm, ui.say("trick.wrong"), say(concat({"trick.wrong.", part}))};
  return {Tone::win, ui.say(round_.is_training() ? "trick.right" : "trick.magic"),
          say(concat({"trick.right.", part}))};
}

void Play::show_buttons(Ui& ui, Panel& panel) {
  const bool is_final = round_.is_over() && round_.is_training() && round_.is_right();
  std::vector<Button> buttons;
  if (round_.part() != Part::magician) {
    buttons.push_back(undo_button(ui, !is_final && (round_.is_over() || !round_.moves().empty())));
  }
  if (offers_hints_ && round_.is_training()) {
    buttons.push_back({.id = "hint", .label = ui.say("play.hint"), .enabled = !round_.is_over()});
  }
  buttons.push_back(rules_button(ui));
  buttons.push_back(new_game_button(ui));
  const std::string pressed = panel.buttons(buttons);
  if (pressed == "undo") undo();
  if (pressed == "hint") {
    hint_ = refusal_ ? std::max(hint_, 1) : hint_ % kHints + 1;
    refusal_.reset();
  }
  if (pressed == "rules") rules_open_ = true;
  if (pressed == "new-game") draft_ = Setup{round_.part(), round_.method()};
}

void Play::show_body(Ui& ui, Rect rect) {
  const Method method = round_.method();
  Flow flow(ui, "notes", ui.say("trick.notes"), rect);
  if (round_.is_training()) {
    const std::string count = ui.say("trick.streak", {{"count", streak()}});
    Rect row = flow.item(count, 26);
    star(ui, row.cut_left(20, kSmallGap).centre(), 10, streak() > 0 ? kGold : ui.theme.line);
    label(ui, row, count, kStrong, ui.theme.ink, kLeft);
  }
  if (round_.part() == Part::audience) {
    if (how_ != kClosed) {
      flow.note(ui.say(concat({"trick.code.", word(method)})));
    } else if (rect.h > 300) {
      flow.note(ui.say("trick.rules.1"));
    }
    flow.caption(ui.say("trick.your_go"));
    std::vector<Button> buttons;
    for (const Part part : kOtherParts) {
      buttons.push_back({concat({"trick/be-", word(part)}), ui.say(concat({"trick.be.", word(part)}))});
    }
    const std::string pressed = flow.buttons(buttons);
    for (int i = 0; i < count_of(buttons); ++i) {
      if (pressed == buttons[i].id) begin({kOtherParts[i], method});
    }
    return;
  }
  // The code that the two have agreed on is the rule of the game, so it stays even without hints.
  const int rows = method == Method::suit ? 1 : 4;
  flow.row(0, round_.is_training() ? kSmallGap : 0);
  show_orders(ui, flow.row(rows * (flow.width() / 6 + (rows == 1 ? 12 : 4))), {ordered_by(method), 0, false});
  flow.note(ui.say(concat({"trick.code.", word(method)})));
}

void Play::show_setup(Ui& ui, Rect rect, Setup& draft) {
  const SheetAnswer answer = new_game_sheet(ui, rect, [&](Flow& flow) {
    flow.choose("setup/you", "trick.part", kPartWords, draft.part);
    flow.choose("setup/method", "trick.method", kMethodWords, draft.method);
    flow.note(ui.say(concat({"trick.part.", word(draft.part), ".about"})));
  });
  if (answer == SheetAnswer::confirmed) begin(draft);
  if (answer != SheetAnswer::open) draft_.reset();
}

}  // namespace kavics::trick
