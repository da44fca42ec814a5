// Find the card that breaks a deck, and then a card that shows it.
#include "games/dobble/course/deck_task.h"
#include "games/dobble/course/marks.h"

namespace kavics::dobble {
namespace {

constexpr Key kExamined = Key::number("cards", Key::Role::start, 5, 13, 7);

struct BreakScene {
  Action show(Ui& ui, Rect area) const {
    const int size = count_of(deck[0]);
    const DeckStage stage(ui, area, "break", size);
    // Threads between many cards would run under the others.
    const bool is_circle = count_of(deck) <= kExamined.usual && !ui.on_paper;
    const std::vector<Disc> discs =
        is_circle ? circle_in(area.inset(kSmallGap), count_of(deck)) : discs_in(area, count_of(deck), 0.86f);
    const Ui::Group group(ui, {"cards", Role::board, ui.say("dobble.task.cards"), area});
    const auto [one, other] = compared;
    const Colour verdict = caught >= 0 && !is_solved ? ui.theme.first : ui.theme.second;
    std::string action;
    for (int card = 0; card < count_of(deck); ++card) {
      const bool is_compared = card == one || card == other;
      const RingCard look{deck[card], size, is_compared ? verdict : Colour(),
                          is_compared               ? shared(deck[one], deck[other])
                          : hint > 0 && caught >= 0 ? deck[caught]
                                                    : Card(),
                          left_out == card ? deck[card] : Card()};
      if (show_ring_card(ui, stage.gallery, discs[card], look, card, is_solved ? Role::image : Role::toggle,
                         card == caught))
        action = concat({card + 1});
    }
    if (hint > 0) {
      draw_hint(ui, stage.gallery, discs);
    } else if (one >= 0) {
      draw_pair(ui, stage.gallery, discs, compared);
    }
    return action;
  }

  void draw_pair(Ui& ui, const Gallery& gallery, const std::vector<Disc>& discs,
                 std::pair<int, int> cards) const {
    const Card both = shared(deck[cards.first], deck[cards.second]);
    draw_thread(ui, gallery, discs[cards.first], discs[cards.second], both,
                both.size() == 1 ? Fit::right : Fit::wrong);
    // These cards have their numbers where a cross would go.
    const Disc bead = bead_between(discs[cards.first], discs[cards.second]);
    if (both.size() != 1) draw_cross(ui, {bead.centre, bead.radius * (both.empty() ? 1 : 0.55f)});
  }

  // Two cards to compare, what is wrong with them, and then every bad pair. Once the misprint is caught, the
  // first two would give its partner away, so there is only its symbols to look for.
  void draw_hint(Ui& ui, const Gallery& gallery, const std::vector<Disc>& discs) const {
    const std::vector<std::pair<int, int>> bad = bad_pairs(deck);
    if (hint == 3) {
      for (const std::pair<int, int>& cards : bad) draw_pair(ui, gallery, discs, cards);
      return draw_halo(ui, "answer", discs[culprit]);
    }
    if (caught >= 0) return;
    for (const int card : {bad[0].first, bad[0].second}) draw_halo(ui, "look", discs[card]);
    if (hint == 2) draw_pair(ui, gallery, discs, bad[0]);
  }

  const Deck& deck;
  // Cards, or -1.
  std::pair<int, int> compared;
  int caught;
  std::optional<int> left_out;
  bool is_solved;
  int culprit;
  int hint;
};

class BreakTask final : public DeckTask {
 public:
  explicit BreakTask(const Posing& posing) : DeckTask(posing, {3, 4, 5}, 3) {
    const int count =
        kExamined.within(kExamined.least, std::min<int64_t>(symbols(), kExamined.most)).read(posing.fields);
    Random random(posing.seed);
    deck_ = broken_deck(size(), count, random);
    while (bad_pair_without(deck_, culprit_)) ++culprit_;
  }

  Actions solution() const override {
    if (is_caught_) return {concat({witness() + 1})};
    return {concat({culprit_ + 1}), concat({witness() + 1})};
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, is_caught_ ? "ask_witness" : "ask", {{"card", culprit_ + 1}});
  }

  std::string feedback(const Catalogue& strings) const override {
    if (!tapped_) return {};
    const std::pair<int, int> cards = compared();
    if (is_solved()) return say_clash(strings, deck_, cards);
    if (!is_caught_)
      return concat({say(strings, "still", {{"card", *tapped_ + 1}}), " ", say_clash(strings, deck_, cards)});
    return say(strings, "fits",
               {{"one", cards.first + 1},
                {"other", cards.second + 1},
                {"name", picture_names(strings, shared(deck_[cards.first], deck_[cards.second]))}});
  }

  std::string answer(const Catalogue& strings) const override {
    return concat({say(strings, "right", {{"card", culprit_ + 1}}), " ",
                   say_clash(strings, deck_, {culprit_, witness()})});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    const int card = *read_number(action, 1, count_of(deck_)) - 1;
    return say_card(strings, deck_[card], card);
  }

 private:
  int witness() const {
    const auto [one, other] = bad_pairs(deck_)[0];
    return one == culprit_ ? other : one;
  }

  // The two cards that the last answer is about.
  std::pair<int, int> compared() const {
    return is_caught_ ? std::pair(culprit_, *tapped_) : *bad_pair_without(deck_, *tapped_);
  }

  int count_hints() const override { return is_caught_ ? 2 : 3; }
  std::string hint(const Catalogue& strings, int step) const override {
    return is_caught_ && step == 1 ? say(strings, "hint.witness") : DeckTask::hint(strings, step);
  }

  void save_more(Link& link) const override { kExamined.write(link, count_of(deck_)); }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> number = read_number(action, 1, count_of(deck_));
    if (!number) return number.problem();
    const int card = *number - 1;
    if (card == culprit_) {
      if (std::exchange(is_caught_, true)) return Phrase("dobble.task.break.same", {{"card", *number}});
      tapped_.reset();
      return Mark::step;
    }
    tapped_ = card;
    return is_caught_ && shared(deck_[card], deck_[culprit_]).size() != 1 ? Mark::right : Mark::wrong;
  }

  Scene scene() const override {
    const bool shows_answer = tapped_ && hint_step() == 0;
    return BreakScene{deck_,
                      shows_answer ? compared() : std::pair(-1, -1),
                      is_caught_ ? culprit_ : -1,
                      shows_answer && !is_caught_ ? tapped_ : std::nullopt,
                      is_solved(),
                      culprit_,
                      hint_step() == count_hints() ? 3 : hint_step()};
  }

  Printing on_paper() const override {
    const float rows = std::ceil(count_of(deck_) / 7.f);
    return {{std::min(count_of(deck_), 7) * 120.f + kPadding, rows * 120 + kPadding}, 0};
  }

  Deck deck_;
  int culprit_ = 0;
  bool is_caught_ = false;
  // The last answer, unless it was the culprit.
  std::optional<int> tapped_;
};

}  // namespace

std::unique_ptr<Task> pose_break(const Posing& posing) { return std::make_unique<BreakTask>(posing); }

}  // namespace kavics::dobble
