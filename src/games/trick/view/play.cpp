#include "games/trick/view/play.h"

#include "games/trick/view/orders.h"
#include "ui/widgets/label.h"
#include "ui/widgets/sheet.h"

namespace kavics::trick {
namespace {

constexpr int kHints = 3;
constexpr int kLongestStreak = 9999;
// Long enough to see the fifth card go face down before the magician names it.
constexpr float kSuspense = 1200;

}  // namespace

Play::Play(const Start& start)
    : seed_(start.seed),
      offers_hints_(start.hints),
      round_(Round::open(start.fields, start.seed)),
      earlier_streak_(static_cast<int>(start.fields.number("streak", 0, kLongestStreak, 0))) {}

void Play::save(Link& link) const {
  round_.save(link);
  if (!round_.is_training()) return;
  link.set("seed", seed_);
  if (earlier_streak_ > 0) link.set("streak", earlier_streak_);
}

void Play::report(Report& report) const {
  for (const Card card : round_.moves()) report.moves.push_back(write_card(card));
  report.over = round_.is_over();
  if (round_.is_training()) report.extras.number("streak", streak());
  if (report.over || round_.part() == Part::magician) {
    std::vector<std::string> shown;
    for (const Card card : round_.shown()) shown.push_back(write_card(card));
    report.extras.raw("shown", Json::texts(shown));
  }
  if (!report.over) return;
  report.extras.text("named", write_card(round_.reading().named));
  if (round_.is_training()) report.finish(round_.is_right() ? Side::first : Side::second);
}

Problem Play::play(std::string_view move) {
  const Result<Card> card = read_card(move);
  return card ? play_card(*card) : card.problem();
}

Problem Play::play_card(Card card) {
  if (Problem problem = round_.play(card)) return problem;
  refusal_.reset();
  in_suspense_ = round_.is_over() && !round_.is_training();
  return std::nullopt;
}

int Play::streak() const {
  if (!round_.is_over()) return earlier_streak_;
  return round_.is_right() ? std::min(earlier_streak_ + 1, kLongestStreak) : 0;
}

// Each seed gives the next, so that a class with one link is dealt the same hands.
void Play::begin(Setup setup) {
  seed_ = Random(seed_, 1).next();
  round_ = Round(setup.method, setup.part, seed_);
  ++deals_;
  earlier_streak_ = hint_ = how_ = 0;
  in_suspense_ = false;
  refusal_.reset();
}

void Play::next_hand() {
  const int so_far = round_.is_training() ? streak() : 0;
  begin({round_.part(), round_.method()});
  earlier_streak_ = so_far;
}

void Play::take_back(Card card) {
  round_.take_back(card);
  how_ = kClosed;
  in_suspense_ = false;
  refusal_.reset();
}

// An assistant may try a hand again, but the mistake has ended the streak.
void Play::undo() {
  if (round_.is_over()) earlier_streak_ = 0;
  take_back(round_.moves().empty() ? round_.given().back() : round_.moves().back());
}

void Play::show(Ui& ui, Rect area) {
  if (in_suspense_ && ui.motion.waited("trick/suspense", kSuspense)) settle();
  Panel panel(ui, area, draft_ || rules_open_);
  show_stage(ui, panel.stage());
  if (draft_) {
    show_setup(ui, panel.whole(), *draft_);
  } else if (rules_open_) {
    rules_open_ = !rules_sheet(ui, panel.whole(), "trick");
  } else {
    panel.status(status(ui));
    show_buttons(ui, panel);
    if (const auto body = panel.body()) show_body(ui, *body);
  }
}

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
    if (how_ != kClosed) flow.note(ui.say(concat({"trick.code.", word(method)})));
    flow.caption(ui.say("trick.your_go"));
    for (const Part part : {Part::magician, Part::assistant, Part::perform}) {
      if (flow.button({concat({"trick/be-", word(part)}), ui.say(concat({"trick.be.", word(part)}))})) {
        begin({part, method});
      }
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
