// How many cards at most? Too few is met with a larger deck, and too many with a symbol that is overfull.
#include "course/number_answer.h"
#include "games/dobble/course/deck_task.h"
#include "games/dobble/course/flower.h"
#include "games/dobble/model/recipe.h"

namespace kavics::dobble {
namespace {

constexpr int kLargestGuess = 999;

class MostTask final : public DeckTask {
 public:
  explicit MostTask(const Posing& posing) : DeckTask(posing, {3, 4, 5, 6, 8, 9, 10, 12}, kUsualSize) {}

  Actions solution() const override { return {concat({symbols()})}; }
  std::string question(const Ui& ui) const override { return say(ui, "ask", {{"size", size()}}); }

  std::string feedback(const Ui& ui) const override {
    if (said_ == 0) return {};
    if (is_solved()) return answer(ui);
    if (said_ < symbols()) return say(ui, "too_few", {{"cards", larger_count()}});
    return say(ui, "too_many", {{"cards", said_}, {"crowd", 1 + on_twig(0)}, {"size", size()}});
  }

  std::string answer(const Ui& ui) const override {
    return say(ui, "right", {{"size", size()}, {"others", size() - 1}, {"cards", symbols()}});
  }

 private:
  int larger_count() const { return std::max(said_ + 1, kFewestCards); }
  // The other cards, spread as evenly as can be over the symbols of the first.
  int on_twig(int place) const { return (said_ - 1 + size() - 1 - place) / size(); }

  Result<Mark> act(std::string_view action) override {
    const Result<int> number = entry_.read(action);
    if (!number) return number.problem();
    said_ = *number;
    larger_.clear();
    return said_ == symbols() ? Mark::right : Mark::wrong;
  }

  void draw_larger_deck(Ui& ui, Rect area, const Gallery& gallery) {
    if (larger_.empty()) larger_ = spread_subset(*full_deck(size()), larger_count());
    const Tiling tiling(area, count_of(larger_));
    for (int card = 0; card < count_of(larger_); ++card) {
      const Disc tile = tiling.disc(card);
      draw_ring_card(ui, gallery, {tile.centre, tile.radius * 0.88f}, {larger_[card], size()});
    }
  }

  void draw_count(Ui& ui, Rect area, const Gallery& gallery) const {
    const Flower flower(area, size());
    for (int place = 0; place < size(); ++place) {
      const Disc twig = flower.twig(place);
      if (said_ == 0) {
        draw_closed_twig(ui, flower, place);
        continue;
      }
      const bool is_overfull = on_twig(place) >= size();
      ui.paint.line(flower.symbol(place).centre, twig.centre, is_overfull ? ui.theme.second : kGold, 4);
      draw_bunch(ui, gallery, twig, place + 1, std::min(on_twig(place), 2 * size()),
                 is_overfull ? ui.theme.second : ui.theme.line);
    }
    draw_blank(ui, flower.heart(), ui.theme.first);
    for (int place = 0; place < size(); ++place)
      gallery.draw(ui, place + 1, flower.symbol(place).centre, flower.symbol(place).radius * 1.8f);
  }

  std::string show_deck(Ui& ui, Rect area, int /*hint*/) override {
    const Gallery& gallery = pictures(ui);
    std::string action = is_solved() ? "" : entry_.show(ui, area, true);
    said_ > 0 && said_ < symbols() ? draw_larger_deck(ui, area, gallery) : draw_count(ui, area, gallery);
    return action;
  }

  NumberAnswer entry_{1, kLargestGuess};
  // The last answer, or 0.
  int said_ = 0;
  // The deck that beats it, once that has been drawn.
  Deck larger_;
};

}  // namespace

std::unique_ptr<Task> pose_most(const Posing& posing) { return std::make_unique<MostTask>(posing); }

}  // namespace kavics::dobble
