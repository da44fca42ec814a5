// How many cards at most? Too few is met with a larger deck, and too many with a symbol that is overfull.
#include "course/number_answer.h"
#include "games/dobble/course/deck_task.h"
#include "games/dobble/course/flower.h"
#include "games/dobble/model/recipe.h"

namespace kavics::dobble {
namespace {

constexpr int kLargestGuess = 999;

int larger_count(int said) { return std::max(said + 1, kFewestCards); }
// The other cards, spread as evenly as can be over the symbols of the first.
int on_twig(int said, int size, int place) { return (said - 1 + size - 1 - place) / size; }

struct MostScene {
  Action show(Ui& ui, Rect area) const {
    const DeckStage stage(ui, area, "most", size);
    const NumberAnswer entry(ui, area, kLargestGuess, said != full_count(size));
    hint == 0 && said > 0 && said < full_count(size) ? draw_larger_deck(ui, area, stage.gallery)
                                                     : draw_count(ui, area, stage.gallery);
    return entry.action;
  }

  void draw_larger_deck(Ui& ui, Rect area, const Gallery& gallery) const {
    const Deck& larger = ui.motion.object(
        concat({"dobble/", said}), [this] { return spread_subset(*full_deck(size), larger_count(said)); });
    const std::vector<Disc> discs = discs_in(area, count_of(larger), 0.88f);
    for (int card = 0; card < count_of(larger); ++card)
      draw_ring_card(ui, gallery, discs[card], {larger[card], size});
  }

  void draw_count(Ui& ui, Rect area, const Gallery& gallery) const {
    const Flower flower{area, size};
    for (int place = 0; place < size; ++place) {
      const Disc twig = flower.twig(place);
      // The hints open one twig, then fill it, and then all.
      if (hint == 3 || (hint > 0 && place == 0)) {
        ui.paint.line(flower.symbol(place).centre, twig.centre, kGold, 4);
        draw_bunch(ui, gallery, twig, place + 1, hint == 1 ? 1 : size - 1, kGold);
        continue;
      }
      if (said == 0 || hint > 0) {
        draw_closed_twig(ui, flower, place);
        continue;
      }
      const bool is_overfull = on_twig(said, size, place) >= size;
      ui.paint.line(flower.symbol(place).centre, twig.centre, is_overfull ? ui.theme.second : kGold, 4);
      draw_bunch(ui, gallery, twig, place + 1, std::min(on_twig(said, size, place), 2 * size),
                 is_overfull ? ui.theme.second : ui.theme.line);
    }
    draw_blank(ui, flower.heart(), ui.theme.first);
    for (int place = 0; place < size; ++place)
      gallery.draw(ui, place + 1, flower.symbol(place).centre, flower.symbol(place).radius * 1.8f);
  }

  int size;
  // The last answer, or 0.
  int said;
  int hint;
};

class MostTask final : public DeckTask {
 public:
  explicit MostTask(const Posing& posing) : DeckTask(posing, {3, 4, 5, 6, 8, 9, 10, 12}, kUsualSize) {}

  Actions solution() const override { return {concat({symbols()})}; }
  std::string question(const Catalogue& strings) const override {
    return say(strings, "ask", {{"size", size()}});
  }

  std::string feedback(const Catalogue& strings) const override {
    if (said_ == 0) return {};
    if (is_solved()) return answer(strings);
    if (said_ < symbols()) return say(strings, "too_few", {{"cards", larger_count(said_)}});
    return say(strings, "too_many",
               {{"cards", said_}, {"crowd", 1 + on_twig(said_, size(), 0)}, {"size", size()}});
  }

  std::string answer(const Catalogue& strings) const override {
    return say(strings, "right", {{"size", size()}, {"others", size() - 1}, {"cards", symbols()}});
  }

 private:
  Result<Mark> mark(std::string_view action) override {
    const Result<int> number = read_number(action, 1, kLargestGuess);
    if (!number) return number.problem();
    said_ = *number;
    return said_ == symbols() ? Mark::right : Mark::wrong;
  }

  Printing on_paper() const override { return {{280, 280}, 2}; }
  Scene scene() const override { return MostScene{size(), said_, hint_step()}; }

  // The last answer, or 0.
  int said_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_most(const Posing& posing) { return std::make_unique<MostTask>(posing); }

}  // namespace kavics::dobble
