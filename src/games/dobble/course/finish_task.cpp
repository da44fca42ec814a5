// Finish a deck of 7 or 13. Any cards that fit are right, whether or not they are those that were taken away.
#include "games/dobble/course/builder.h"
#include "games/dobble/course/deck_task.h"
#include "games/dobble/course/marks.h"

namespace kavics::dobble {
namespace {

constexpr Key kGiven = Key::number("given", Key::Role::start, 0, 12, 0);
constexpr int kUsuallyLeft = 4;

Deck posed_deck(const Posing& posing, int size) {
  Random random(posing.seed);
  return shuffled_deck(size, random);
}

struct BuildScene {
  Action show(Ui& ui, Rect area) const {
    const DeckStage stage(ui, area, "finish", size);
    show_clue(ui, area, stage.gallery, builder.cards(), lost, hint);
    return builder.show(ui, area, stage.gallery, is_open);
  }

  const Builder& builder;
  int size;
  bool is_open;
  Deck lost;
  int hint;
};

class FinishTask final : public DeckTask {
 public:
  explicit FinishTask(const Posing& posing)
      : DeckTask(posing, {3, 4}, 3),
        given_(kGiven.within(0, symbols() - 1).usually(symbols() - kUsuallyLeft).read(posing.fields)),
        whole_(posed_deck(posing, size())),
        builder_(size(), Deck(whole_.begin(), whole_.begin() + given_)) {}

  Actions solution() const override {
    std::vector<int> places;
    for (int card = given_; card < symbols(); ++card)
      places.insert(places.end(), whole_[card].begin(), whole_[card].end());
    return {write_list(places)};
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, "ask", {{"count", symbols() - given_}, {"size", size()}});
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return say(strings, "right", {{"pairs", builder_.count_fitting()}});
    const auto clash = builder_.clash();
    return clash ? say_clash(strings, builder_.cards(), *clash) : "";
  }

  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"cards", name_of(strings, solution()[0])}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    Builder made = builder_;
    made.set_places(*read_list(action, 1, symbols()));
    return card_names(strings, {made.cards().begin() + given_, made.cards().end()});
  }

  Offers offers(const Catalogue& strings) const override {
    return {check_offer(strings, builder_.is_full() ? draft() : "")};
  }

  // Deleting every symbol after a wrong answer must not bring that answer back.
  std::string draft() const override {
    return builder_.places().empty() && !actions().empty() ? "0" : write_list(builder_.places());
  }

 private:
  // The cards that were taken away, those first that the pupil has not made yet.
  Deck lost() const {
    Deck cards(whole_.begin() + given_, whole_.end());
    for (Card& card : cards) {
      if (card_with(builder_.cards(), card[0], card[1]) >= 0) continue;
      std::swap(card, cards[0]);
      break;
    }
    return cards;
  }

  std::string hint(const Catalogue& strings, int step) const override {
    return step < count_hints() ? say_clue(strings, lost(), step) : answer(strings);
  }

  void save_more(Link& link) const override { kGiven.write(link, given_); }

  std::optional<std::vector<int>> read_places(std::string_view text, int least) const {
    auto places = read_list(text, least, symbols());
    if (places && count_of(*places) > (symbols() - given_) * size()) places.reset();
    return places;
  }

  Result<Mark> mark(std::string_view action) override {
    const auto places = read_places(action, 1);
    if (!places) return unknown(action);
    Builder made = builder_;
    made.set_places(*places);
    if (!made.is_full()) return unknown(action);
    builder_ = made;
    return made.clash() ? Mark::wrong : Mark::right;
  }

  bool restore_draft(std::string_view text) override {
    const auto places = read_places(text, 0);
    if (places) builder_.set_places(*places);
    return places.has_value();
  }

  std::string answer_on_paper(const Catalogue& strings, int /*round*/) const override {
    const Deck made(whole_.begin() + given_, whole_.end());
    return say(strings, "answer", {{"cards", card_names(strings, made, palette())}});
  }
  Printing on_paper() const override { return {size() == 3 ? Point{480, 320} : Point{900, 350}, 0}; }

  void change(std::string_view text) override { builder_.take_edit(text); }
  Scene scene() const override { return BuildScene{builder_, size(), !is_solved(), lost(), hint_step()}; }

  int given_;
  Deck whole_;
  Builder builder_;
};

}  // namespace

std::unique_ptr<Task> pose_finish(const Posing& posing) { return std::make_unique<FinishTask>(posing); }

}  // namespace kavics::dobble
