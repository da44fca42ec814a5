// Where do two lines of the square cross? Only their first step is drawn.
#include "games/dobble/course/deck_task.h"
#include "games/dobble/view/plane.h"

namespace kavics::dobble {
namespace {

constexpr Key kParallel = Key::number("parallel", Key::Role::start, 0, 1, 0);
constexpr int kGivenColumns = 2;
// A pair that crosses comes between two parallel ones, so that the pupil has to look.
constexpr int kMixedPairs = 3;

struct CrossScene {
  Action show(Ui& ui, Rect area) const {
    const DeckStage stage(ui, area, "cross", count_of(deck[0]));
    const int symbol = show_grid(ui, area, stage.gallery, deck, marks, true, has_directions);
    return symbol == 0 || !is_open ? "" : concat({symbol});
  }

  const Deck& deck;
  Marks marks;
  bool has_directions;
  bool is_open = false;
};

class CrossTask final : public DeckTask {
 public:
  explicit CrossTask(const Posing& posing)
      : DeckTask(posing, {6, 8}, 6),
        has_parallels_(kParallel.read<bool>(posing.fields)),
        deck_(*full_deck(size())) {
    Random random(posing.seed);
    pairs_.push_back(draw_pair(random, has_parallels_));
    while (count_of(pairs_) < (has_parallels_ ? kMixedPairs : 2)) {
      const std::vector<int> pair = draw_pair(random, count_of(pairs_) == kMixedPairs - 1);
      if (pair != pairs_[0]) pairs_.push_back(pair);
    }
  }

  Actions solution() const override {
    Actions all;
    for (int pair = pair_; pair < count_of(pairs_); ++pair) all.push_back(concat({crossing(pairs_[pair])}));
    return all;
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, has_parallels_ ? "ask_parallel" : "ask");
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return answer(strings);
    if (missed_ == 0)
      return pair_ == 0 ? "" : say(strings, "next", {{"pair", pair_ + 1}, {"pairs", count_of(pairs_)}});
    if (missed_ == 1) return say(strings, "upright");
    if (missed_ <= size()) return say(strings, "other_slope", {{"slope", missed_ - slope_symbol(0)}});
    const Card both = in_missed_column();
    if (both.empty()) return say(strings, "neither", {{"name", picture_name(strings, missed_)}});
    return say(strings, "apart",
               {{"solid", picture_name(strings, both[0])}, {"dashed", picture_name(strings, both[1])}});
  }

  std::string answer(const Catalogue& strings) const override { return answer_on_paper(strings, pair_); }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return picture_name(strings, *read_number(action, 1, symbols()));
  }

 private:
  int order() const { return size() - 1; }
  int crossing(const std::vector<int>& pair) const { return shared(deck_[pair[0]], deck_[pair[1]])[0]; }

  std::string answer_on_paper(const Catalogue& strings, int round) const override {
    const int symbol = crossing(pairs_[round]);
    return say(strings, symbol > size() ? "right" : "right_parallel",
               {{"name", picture_name(strings, symbol)}});
  }

  Printing on_paper() const override { return {{size() * 52.f, size() * 44.f}, 0, count_of(pairs_)}; }

  Scene scene_on_paper(int round, bool is_key) override {
    return CrossScene{deck_, {pairs_[round], {}, is_key ? 0 : kGivenColumns}, has_parallels_};
  }

  // Lines whose first step stays inside the square, and which have not met by its end.
  std::vector<int> draw_pair(Random& random, bool is_parallel) const {
    const int steepest = order() / 2;
    while (true) {
      std::vector<int> pair;
      while (pair.size() < 2) {
        const int rise = random.between(is_parallel ? 1 : -1, steepest);
        const int start = random.between(std::max(-rise, 0), order() - 1 - std::max(rise, 0));
        pair.push_back(line_card(order(), (rise + order()) % order(), start));
      }
      if (pair[0] == pair[1]) continue;
      const int symbol = crossing(pair);
      if (is_parallel ? symbol <= size() : symbol >= grid_symbol(order(), kGivenColumns, 0)) return pair;
    }
  }

  // Where the two lines pass the column of the last answer, unless that would give the crossing away.
  Card in_missed_column() const {
    if (missed_ <= size()) return {};
    const int place = 1 + (missed_ - grid_symbol(order(), 0, 0)) / order();
    const Card both{deck_[pairs_[pair_][0]][place], deck_[pairs_[pair_][1]][place]};
    return both[0] == both[1] ? Card() : both;
  }

  void save_more(Link& link) const override { kParallel.write(link, has_parallels_); }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> symbol = read_number(action, 1, symbols());
    if (!symbol) return symbol.problem();
    if (*symbol <= size() && !has_parallels_) return unknown(action);
    missed_ = *symbol == crossing(pairs_[pair_]) ? 0 : *symbol;
    if (missed_ != 0) return Mark::wrong;
    if (pair_ + 1 == count_of(pairs_)) return Mark::right;
    ++pair_;
    // The two whole lines stay for a moment after their crossing is found.
    linger(kLookTime);
    return Mark::step;
  }

  Scene scene() const override {
    const bool is_whole = is_solved() || is_lingering();
    return CrossScene{
        deck_,
        {pairs_[pair_ - (is_lingering() ? 1 : 0)], hint_step() > 0 ? hinted() : in_missed_column(),
         is_whole || hint_step() == 3 ? 0 : kGivenColumns},
        has_parallels_,
        !is_whole};
  }

  // The first step of both lines, and then the whole of the solid one.
  Card hinted() const {
    const Card& solid = deck_[pairs_[pair_][0]];
    const Card& dashed = deck_[pairs_[pair_][1]];
    if (hint_step() == 1) return {solid[1], solid[2], dashed[1], dashed[2]};
    return hint_step() == 2 ? Card(solid.begin() + 1, solid.end()) : Card();
  }

  bool has_parallels_;
  Deck deck_;
  std::vector<std::vector<int>> pairs_;
  int pair_ = 0;
  // The last answer if it was wrong, or 0.
  int missed_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_cross(const Posing& posing) { return std::make_unique<CrossTask>(posing); }

}  // namespace kavics::dobble
