// Finish a deck of 7 or 13. Any cards that fit are right, whether or not they are those that were taken away.
#include "games/dobble/course/deck_task.h"
#include "games/dobble/view/builder.h"

namespace kavics::dobble {
namespace {

constexpr Key kGiven = Key::number("given", Key::Role::start, 0, 12, 0);
constexpr int kUsuallyLeft = 4;

Deck posed_deck(const Posing& posing, int size) {
  Random random(posing.seed);
  return shuffled_deck(size, random);
}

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

  std::string question(const Ui& ui) const override {
    return say(ui, "ask", {{"count", symbols() - given_}, {"size", size()}});
  }

  std::string feedback(const Ui& ui) const override {
    if (is_solved()) return say(ui, "right", {{"pairs", builder_.count_fitting()}});
    const auto clash = builder_.clash();
    return clash ? say_clash(ui, builder_.cards(), *clash) : "";
  }

  std::string answer(const Ui& ui) const override {
    return say(ui, "answer", {{"cards", name_of(ui, solution()[0])}});
  }

  std::string name_of(const Ui& ui, std::string_view action) const override {
    const std::vector<int> places = *read_list(action, 1, symbols());
    std::vector<std::string> cards;
    for (auto first = places.begin(); first != places.end(); first += size())
      cards.push_back(picture_names(ui, Card(first, first + size())));
    return join(cards, " · ");
  }

  std::vector<Button> buttons(const Ui& ui) const override {
    if (is_solved()) return {};
    return {check_button(ui, builder_.is_full())};
  }

  std::string press(Ui& /*ui*/, std::string_view /*id*/) override { return draft(); }
  // Deleting every symbol after a wrong answer must not bring that answer back.
  std::string draft() const override {
    return builder_.places().empty() && !actions().empty() ? "0" : write_list(builder_.places());
  }

 private:
  void save_more(Link& link) const override { kGiven.write(link, given_); }

  std::optional<std::vector<int>> read_places(std::string_view text, int least) const {
    auto places = read_list(text, least, symbols());
    if (places && count_of(*places) > (symbols() - given_) * size()) places.reset();
    return places;
  }

  Result<Mark> act(std::string_view action) override {
    const auto places = read_places(action, 1);
    if (!places) return unknown(action);
    const std::vector<int> before = builder_.places();
    builder_.set_places(*places);
    if (builder_.is_full()) return builder_.clash() ? Mark::wrong : Mark::right;
    builder_.set_places(before);
    return unknown(action);
  }

  bool restore_draft(std::string_view text) override {
    const auto places = read_places(text, 0);
    if (places) builder_.set_places(*places);
    return places.has_value();
  }

  std::string show_deck(Ui& ui, Rect area, int /*hint*/) override {
    builder_.show(ui, area, !is_solved());
    return {};
  }

  int given_;
  Deck whole_;
  Builder builder_;
};

}  // namespace

std::unique_ptr<Task> pose_finish(const Posing& posing) { return std::make_unique<FinishTask>(posing); }

}  // namespace kavics::dobble
