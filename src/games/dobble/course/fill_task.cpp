// Fill a deck's empty places from a tray, from one symbol up to six cards. Each tap is judged at once.
#include "games/dobble/course/deck_task.h"
#include "games/dobble/course/fill_scene.h"

namespace kavics::dobble {
namespace {

constexpr int kWholeTray = 7;
constexpr Key kFilledCards = Key::number("cards", Key::Role::start, 2, 7, 4);
constexpr Key kHoles = Key::number("holes", Key::Role::start, 1, 18, 1);
constexpr Key kChoices = Key::number("choices", Key::Role::start, 2, kWholeTray, kWholeTray).quiet();
constexpr std::string_view kMatchedWords[] = {"either", "no", "yes"};
enum class Matched : uint8_t { either, no, yes };
// Of two cards with one hole: whether they have their match already.
constexpr Key kMatched = Key::choice("matched", Key::Role::start, kMatchedWords).quiet();

class FillTask final : public DeckTask {
 public:
  explicit FillTask(const Posing& posing)
      : DeckTask(posing, {3, 4}, 3),
        count_(kFilledCards.read(posing.fields)),
        holes_(kHoles.within(1, size() == 3 ? (count_ - 1) * size() : 1).read(posing.fields)),
        choices_(kChoices.within(holes_ > 1 ? kWholeTray : kChoices.least, kWholeTray).read(posing.fields)),
        matched_(kMatched.read<Matched>(posing.fields)) {
    const int rounds = (holes_ > size() ? kRounds.within(1, 1).usually(1) : kRounds).read(posing.fields);
    Random random(posing.seed);
    bool is_matched = matched_ == Matched::yes || (matched_ == Matched::either && random.chance(50));
    while (count_of(decks_) < rounds) {
      const Growing deck(size(), count_, holes_, choices_, random);
      if (count_ == 2 && holes_ == 1 && shared(deck.cards[0], deck.cards[1]).empty() == is_matched) continue;
      decks_.push_back(deck);
      if (matched_ == Matched::either) is_matched = !is_matched;
    }
  }

  Actions solution() const override {
    Actions all;
    for (Growing deck : decks_) {
      for (; !deck.is_finished(); deck.put(deck.first_fit())) all.push_back(concat({deck.first_fit()}));
    }
    return all;
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings,
               holes_ == 1        ? "ask"
               : holes_ <= size() ? "ask_card"
                                  : "ask_deck",
               {{"count", count_}});
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved() && holes_ > size()) return say(strings, "built", {{"count", count_}});
    if (is_solved() || is_lingering()) return say(strings, "right");
    if (tried_.empty()) return {};
    const Growing::Flaw flaw = deck().flaw_of(tried_.back());
    return say(strings,
               flaw == Growing::Flaw::two       ? "two"
               : flaw == Growing::Flaw::crowded ? "crowded"
                                                : "no_match",
               {{"size", size()}});
  }

  std::string answer(const Catalogue& strings) const override {
    const int symbol = is_solved() ? deck().cards.back().back() : deck().first_fit();
    return say(strings, "answer", {{"name", picture_name(strings, symbol)}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return picture_name(strings, *read_number(action, 1, symbols()));
  }

 private:
  const Growing& deck() const { return decks_[round_]; }

  void save_more(Link& link) const override {
    kFilledCards.write(link, count_);
    kHoles.write(link, holes_);
    kChoices.write(link, choices_);
    kMatched.write(link, matched_);
    kRounds.write(link, count_of(decks_));
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> symbol = read_number(action, 1, symbols());
    if (!symbol) return symbol.problem();
    const Growing::Flaw flaw = deck().flaw_of(*symbol);
    if (flaw == Growing::Flaw::twice || !holds(deck().tray, *symbol)) return unknown(action);
    if (flaw != Growing::Flaw::none) {
      tried_.push_back(*symbol);
      return Mark::wrong;
    }
    tried_.clear();
    has_put_ = true;
    const int card = deck().open();
    decks_[round_].put(*symbol);
    if (deck().is_finished() && round_ + 1 == count_of(decks_)) return Mark::right;
    // A full card stays in the middle for a moment, with all its threads.
    if (count_of(deck().cards[card]) == size()) linger(kLookTime);
    return Mark::step;
  }

  std::string hint(const Catalogue& strings, int step) const override {
    const int donors = count_of(deck().donors());
    if (step != 2 || donors == 0) return DeckTask::hint(strings, step);
    return say(strings, donors == 1 ? "hint.ringed" : "hint.common", {{"count", donors}});
  }

  void go_on() override {
    Task::go_on();
    has_put_ = false;
    if (deck().is_finished()) ++round_;
  }

  std::string news(const Catalogue& strings) const override {
    const Card& open = deck().cards[deck().open()];
    if (is_solved() || is_lingering() || !tried_.empty() || open.empty()) return {};
    return say_card(strings, open, deck().open()) + ".";
  }

  std::string answer_on_paper(const Catalogue& strings, int round) const override {
    Growing filled = decks_[round];
    while (!filled.is_finished()) filled.put(filled.first_fit());
    const Deck made(filled.cards.begin() + decks_[round].open(), filled.cards.end());
    const Card lettered = holes_ > 1 ? filled.tray : Card();
    return strings.say("dobble.task.finish.answer", {{"cards", card_names(strings, made, lettered)}});
  }
  Printing on_paper() const override { return {{340, count_ < 4 ? 300.f : 400.f}, 0, count_of(decks_)}; }

  Scene scene_on_paper(int round, bool is_key) override {
    if (is_key) solve();
    return FillScene{decks_[round], round, 1, decks_[round].open(), is_key && holes_ > size()};
  }

  Scene scene() const override {
    const bool has_passed_on = is_lingering() && !deck().is_finished();
    return FillScene{deck(),
                     round_,
                     count_of(decks_),
                     deck().open() - (has_passed_on ? 1 : 0),
                     is_solved() && holes_ > size(),
                     is_solved(),
                     tried_,
                     has_put_ && tried_.empty(),
                     hint_step()};
  }

  int count_;
  int holes_;
  int choices_;
  Matched matched_;
  std::vector<Growing> decks_;
  int round_ = 0;
  // The wrong answers for the place that is open.
  Card tried_;
  bool has_put_ = false;
};

}  // namespace

std::unique_ptr<Task> pose_fill(const Posing& posing) { return std::make_unique<FillTask>(posing); }

}  // namespace kavics::dobble
