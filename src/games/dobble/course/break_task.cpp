// Find the card that breaks a deck, and then a card that shows it.
#include "games/dobble/course/deck_task.h"

namespace kavics::dobble {
namespace {

constexpr Key kExamined = Key::number("cards", Key::Role::start, 5, 13, 7);

struct BreakScene {
  Action show(Ui& ui, Rect rect) const {
    const int size = count_of(deck[0]);
    const DeckStage stage(ui, rect, "break", size);
    const Tiling tiling(stage.area, count_of(deck));
    const Ui::Group group(ui, {"cards", Role::board, ui.say("dobble.task.cards"), stage.area});
    const auto [one, other] = compared;
    const Colour verdict = caught >= 0 && !is_solved ? ui.theme.first : ui.theme.second;
    if (one >= 0) ui.paint.dashes(tiling.disc(one).centre, tiling.disc(other).centre, verdict, 4);
    std::string action;
    for (int card = 0; card < count_of(deck); ++card) {
      const bool is_compared = card == one || card == other;
      const RingCard look{deck[card], size, is_compared ? verdict : Colour(),
                          is_compared ? shared(deck[one], deck[other]) : Card(),
                          left_out == card ? deck[card] : Card()};
      const Disc tile = tiling.disc(card);
      if (show_ring_card(ui, stage.gallery, {tile.centre, tile.radius * 0.86f}, look, card,
                         is_solved ? Role::image : Role::toggle, card == caught))
        action = concat({card + 1});
    }
    return action;
  }

  const Deck& deck;
  // Cards, or -1.
  std::pair<int, int> compared;
  int caught;
  std::optional<int> left_out;
  bool is_solved;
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
    const int number = *read_number(action, 1, count_of(deck_));
    return strings.say("dobble.card",
                       {{"number", number}, {"symbols", picture_names(strings, deck_[number - 1])}});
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
    return BreakScene{deck_, tapped_ ? compared() : std::pair(-1, -1), is_caught_ ? culprit_ : -1,
                      is_caught_ ? std::nullopt : tapped_, is_solved()};
  }

  Printing on_paper(const Catalogue& strings) const override {
    const float rows = std::ceil(count_of(deck_) / 7.f);
    return {answer(strings), {std::min(count_of(deck_), 7) * 120.f + kPadding, rows * 120 + kPadding}, 0};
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
