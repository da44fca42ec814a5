#include "games/trick/view/play.h"

#include "ui/widgets/sheet.h"

namespace kavics::trick {
namespace {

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

}  // namespace kavics::trick
