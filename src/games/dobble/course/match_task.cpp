// Find the match of one pair of cards after another, at leisure or in a race with Pebble. A pair that Pebble
// takes is an action like any other, so a race is marked again without a clock.
#include "games/dobble/course/deck_task.h"
#include "games/dobble/course/match_scene.h"

namespace kavics::dobble {
namespace {

constexpr Key kHasRival = Key::flag("rival", Key::Role::rule);
constexpr int kMatches = 4;
constexpr int kRaceMatches = 5;

class MatchTask final : public DeckTask {
 public:
  explicit MatchTask(const Posing& posing)
      : DeckTask(posing, {3, 4, 5, 6, 8}, 3), has_rival_(kHasRival.read<bool>(posing.fields)) {
    Random random(posing.seed);
    deck_ = shuffled_deck(size(), random);
    // The same match twice running would be found without looking.
    const auto repeats = [this] {
      for (int pair = 1; pair < wanted(); ++pair) {
        if (match_of(deck_, pair) == match_of(deck_, pair - 1)) return true;
      }
      return false;
    };
    while (repeats()) random.shuffle(deck_);
  }

  Actions solution() const override {
    Actions all;
    for (int more = 0; more < wanted() - (is_lost() ? 0 : mine_); ++more)
      all.push_back(concat({match_of(deck_, pair_ + more)}));
    return all;
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, has_rival_ ? "ask_race" : "ask");
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return has_rival_ ? say(strings, "won") : answer(strings);
    if (missed_ != 0) return say(strings, "wrong", {{"name", picture_name(strings, missed_)}});
    if (pair_ == 0) return {};
    if (!has_rival_) return say(strings, "next", {{"pair", pair_ + 1}, {"pairs", kMatches}});
    if (is_lingering())
      return say(strings, "late", {{"name", picture_name(strings, match_of(deck_, pair_ - 1))}});
    return say(strings, is_lost() || mine_ + pebbles_ == 0 ? "lost" : "score",
               {{"mine", mine_}, {"pebbles", pebbles_}});
  }

  std::string answer(const Catalogue& strings) const override { return answer_on_paper(strings, pair_); }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return action == kPebbleMove ? say(strings, "too_late")
                                 : picture_name(strings, *read_number(action, 1, symbols()));
  }

 private:
  int wanted() const { return has_rival_ ? kRaceMatches : kMatches; }
  bool is_lost() const { return pebbles_ == wanted(); }
  bool has_pebble() const override { return !has_rival_; }
  void save_more(Link& link) const override { kHasRival.write(link, has_rival_); }

  std::string answer_on_paper(const Catalogue& strings, int round) const override {
    return say(strings, "right", {{"name", picture_name(strings, match_of(deck_, round))}});
  }

  // The hints leave four symbols on each card, then two, then the match.
  int count_hints() const override { return size() > 4 ? 3 : 2; }
  std::string hint(const Catalogue& strings, int step) const override {
    return step < count_hints() ? say(strings, "hint") : answer(strings);
  }

  Printing on_paper() const override { return {size() < 5 ? Point{230, 130} : Point{440, 230}, 0, kMatches}; }

  Scene scene_on_paper(int round, bool is_key) override { return MatchScene{deck_, seed(), round, is_key}; }

  Result<Mark> mark(std::string_view action) override {
    const bool is_pebbles = has_rival_ && action == kPebbleMove;
    const Result<int> symbol = read_number(action, 1, symbols());
    if (!is_pebbles && !symbol) return symbol.problem();
    try_again();
    if (is_pebbles) return give_to_pebble(0);
    missed_ = *symbol == match_of(deck_, pair_) ? 0 : *symbol;
    // In a race a wrong tap costs the pair, or tapping everything would win.
    if (missed_ != 0) return has_rival_ ? give_to_pebble(missed_) : Mark::wrong;
    was_pebbles_ = false;
    if (++mine_ == wanted()) return Mark::right;
    ++pair_;
    return Mark::step;
  }

  Mark give_to_pebble(int missed) {
    missed_ = missed;
    was_pebbles_ = true;
    ++pebbles_;
    ++pair_;
    // Pebble shows what it has found.
    linger(kLookTime);
    return missed != 0 || is_lost() ? Mark::wrong : Mark::step;
  }

  void go_on() override {
    Task::go_on();
    missed_ = 0;
  }

  // In the next race Pebble is slower.
  void try_again() override {
    if (!is_lost()) return;
    mine_ = pebbles_ = 0;
    ++races_lost_;
  }

  std::string news(const Catalogue& strings) const override {
    if (is_solved() || missed_ != 0 || is_lingering() || is_lost()) return {};
    const int odd = pair_ % 2;
    return concat(
        {spoken_card(strings, deck_, pair_ + odd), ". ", spoken_card(strings, deck_, pair_ + 1 - odd), "."});
  }

  Scene scene() const override {
    // Pebble waits for the first pair of each race, and while a hint is read.
    const bool is_hopping = mine_ + pebbles_ > 0 && !is_solved() && !is_lingering() && hint_step() == 0;
    return MatchScene{.deck = deck_,
                      .seed = seed(),
                      .pair = pair_ - (is_lingering() ? 1 : 0),
                      .is_over = is_solved(),
                      .is_snatched = is_lingering(),
                      .missed = missed_,
                      .left = hint_step() > 0 ? 1 << (count_hints() - hint_step()) : 0,
                      .wanted = wanted(),
                      .mine = mine_,
                      .pebbles = pebbles_,
                      .was_pebbles = was_pebbles_,
                      .has_rival = has_rival_,
                      .is_lost = is_lost() && !is_lingering(),
                      .hop = is_hopping ? (800.f + 150 * size()) * (1 + races_lost_) : 0};
  }

  bool has_rival_;
  Deck deck_;
  int pair_ = 0;
  // The pairs that each has won in this race.
  int mine_ = 0;
  int pebbles_ = 0;
  int races_lost_ = 0;
  // The last answer if it was wrong, or 0.
  int missed_ = 0;
  bool was_pebbles_ = false;
};

}  // namespace

std::unique_ptr<Task> pose_match(const Posing& posing) { return std::make_unique<MatchTask>(posing); }

}  // namespace kavics::dobble
