// The panel of Play: the status, the hints and the agreed code.
#include "games/trick/view/play.h"
#include "ui/widgets/label.h"

namespace kavics::trick {
namespace {

constexpr int kHintSteps = 3;
constexpr Part kOtherParts[] = {Part::magician, Part::assistant, Part::perform};

}  // namespace

std::string TrickStage::say_of_solution(const Ui& ui, std::string_view topic, int step) const {
  const Method method = round_.method();
  return say_reading(ui, concat({topic, ".", word(method), ".", step}), method,
                     read_shown(method, round_.solution()));
}

Status TrickStage::status(const Ui& ui, const PlayContext& /*play*/) const {
  if (how_ != kClosed) {
    const bool is_corrected = round_.solution() != round_.shown();
    return {Tone::calm,
            ui.say(is_corrected ? "trick.how.corrected" : "trick.how.title",
                   {{"step", how_}, {"steps", int{kCount}}}),
            say_of_solution(ui, "trick.how", how_)};
  }
  if (round_.is_over()) return ending(ui);
  const std::string_view part = word(round_.part());
  Status status{Tone::first, ui.say(concat({"trick.turn.", part}))};
  if (!round_.moves().empty()) status.news = concat({card_name(ui, round_.moves().back()), "."});
  const int left = (round_.part() == Part::audience ? 5 : 4) - count_of(round_.moves());
  status.text = ui.say(concat({"trick.prompt.", part}), {{"count", left}});
  return status;
}

Status TrickStage::ending(const Ui& ui) const {
  const std::string_view part = word(round_.part());
  if (in_suspense_) return {Tone::calm, ui.say("trick.suspense"), ui.say(concat({"trick.suspense.", part}))};
  const auto say = [&](std::string_view key) {
    return say_reading(ui, key, round_.method(), round_.reading());
  };
  if (!round_.is_right()) return {Tone::calm, ui.say("trick.wrong"), say(concat({"trick.wrong.", part}))};
  return {Tone::win, ui.say(round_.is_training() ? "trick.right" : "trick.magic"),
          say(concat({"trick.right.", part}))};
}

std::string TrickStage::explain(const Ui& ui, const Phrase& refusal) const {
  return say_problem(ui, refusal);
}

int TrickStage::hint_steps() const { return has_hints() && !round_.is_over() ? kHintSteps : 0; }

std::string TrickStage::hint(const Ui& ui, int step) const {
  return say_of_solution(ui, concat({"trick.hint.", word(round_.part())}), step);
}

void TrickStage::show_notes(Ui& ui, Rect rect, PlayContext& play) {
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
    } else if (rect.h >= kTight) {
      flow.note(ui.say("trick.rules.1"));
    }
    flow.caption(ui.say("trick.your_go"));
    std::vector<Button> buttons;
    for (const Part part : kOtherParts) {
      buttons.push_back({concat({"trick/be-", word(part)}), ui.say(concat({"trick.be.", word(part)}))});
    }
    const std::string pressed = flow.buttons(buttons);
    for (int i = 0; i < count_of(buttons); ++i) {
      if (pressed == buttons[i].id) play.next_game = next_hand(kOtherParts[i]);
    }
    return;
  }
  flow.row(0, round_.is_training() ? kSmallGap : 0);
  flow.note(ui.say(concat({"trick.code.", word(method)})));
}

}  // namespace kavics::trick
