#include "games/trick/view/play.h"

namespace kavics::trick {
namespace {

// Long enough to see the fifth card go face down before the magician names it.
constexpr float kSuspense = 1200;

std::vector<std::string> names_of(std::span<const Card> cards) {
  std::vector<std::string> names;
  for (const Card card : cards) names.push_back(write_card(card));
  return names;
}

}  // namespace

TrickStage::TrickStage(const Opening& opening)
    : seed_(opening.seed),
      round_(Round::open(opening.fields, opening.seed)),
      earlier_streak_(kStreak.read(opening.fields)) {}

void TrickStage::save(Link& link) const {
  round_.save(link);
  if (!round_.is_training()) return;
  kSeed.write(link, seed_);
  kStreak.write(link, earlier_streak_);
}

Playable::Moves TrickStage::moves() const { return names_of(round_.moves()); }

// In training the pupil is First, and a mistake wins for Second.
Outcome TrickStage::outcome() const {
  if (!round_.is_training()) return {round_.is_over()};
  if (!round_.is_over()) return Outcome::between({}, std::nullopt);
  return Outcome::between({}, round_.is_right() ? Side::first : Side::second);
}

void TrickStage::report(Json& state) const {
  if (round_.is_training()) state.number("streak", streak());
  if (round_.is_over() || round_.part() == Part::magician)
    state.raw("shown", Json::texts(names_of(round_.shown())));
  if (round_.is_over()) state.text("named", write_card(round_.reading().named));
}

Problem TrickStage::play(std::string_view move) {
  const Result<Card> card = read_card(move);
  if (!card) return card.problem();
  if (Problem problem = round_.play(*card)) return problem;
  in_suspense_ = round_.is_over() && !round_.is_training();
  return std::nullopt;
}

float TrickStage::pause() const { return in_suspense_ ? kSuspense : 0; }

int TrickStage::streak() const {
  if (!round_.is_over()) return earlier_streak_;
  return round_.is_right() ? std::min(earlier_streak_ + 1, static_cast<int>(kStreak.most)) : 0;
}

// Each seed gives the next, so that a class with one link is dealt the same hands.
std::unique_ptr<TrickStage> TrickStage::next_hand(Part part) const {
  return std::make_unique<TrickStage>(round_.method(), part, Random(seed_, 1).next());
}

void TrickStage::pick_up(Card card) {
  round_.take_back(card);
  how_ = kClosed;
  in_suspense_ = false;
}

void TrickStage::touch(Card card, bool is_laid, PlayContext& play) {
  if (!is_laid) return play.play(write_card(card));
  pick_up(card);
  play.record.note_change();
  play.next_turn();
}

bool TrickStage::can_take_back() const {
  if (!round_.is_over()) return !round_.moves().empty();
  return !round_.is_training() || !round_.is_right();
}

// An assistant may try a hand again, but the mistake has ended the streak.
Playable::Moves TrickStage::take_back() {
  if (round_.is_over()) earlier_streak_ = 0;
  const Card last = round_.moves().empty() ? round_.given().back() : round_.moves().back();
  pick_up(last);
  return {write_card(last)};
}

void TrickStage::settings(Ui& ui, Flow& flow) {
  Part part = round_.part();
  Method method = round_.method();
  const bool has_new_part = flow.choose("setup/you", "trick.part", kPartWords, part);
  if (flow.choose("setup/method", "trick.method", kMethodWords, method) || has_new_part)
    round_ = Round(method, part, seed_);
  flow.note(ui.say(concat({"trick.part.", word(part), ".about"})));
}

}  // namespace kavics::trick
