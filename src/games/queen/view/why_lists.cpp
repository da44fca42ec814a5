// The figures of the proof that the lists a and b are the golden ones.
#include "games/queen/view/figures.h"
#include "maths/golden.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"

namespace kavics::queen {
namespace {

// Which of the first numbers are in list a, in list b, in both or in neither.
class Lists {
 public:
  void add(int64_t a, int64_t b) {
    if (a <= kListedNumbers) hits_[a] |= 1;
    if (b <= kListedNumbers) hits_[b] |= 2;
  }
  int count(int hits) const { return static_cast<int>(std::count(hits_ + 1, std::end(hits_), hits)); }

  // The entries of list a (1) or of list b (2) that are below `bound`.
  int64_t below(int bound, int list) const {
    return std::count_if(hits_ + 1, hits_ + bound, [list](int hits) { return (hits & list) != 0; });
  }
  void draw(Ui& ui, Rect area, int bound = kListedNumbers + 1) const {
    constexpr Chip kLooks[] = {Chip::faint, Chip::first, Chip::second, Chip::gold};
    const NumberGrid grid(ui, area, 1, kListedNumbers);
    std::vector<std::string> lists[2];
    for (int number = 1; number <= kListedNumbers; ++number) {
      const int hits = number < bound ? hits_[number] : 0;
      grid.chip(number, kLooks[hits]);
      if (hits & 1) lists[0].push_back(concat({number}));
      if (hits & 2) lists[1].push_back(concat({number}));
    }
    ui.describe("lists", Role::image,
                concat({"a: ", join(lists[0], ", "), ". b: ", join(lists[1], ", "), "."}), area);
  }

 private:
  int hits_[kListedNumbers + 1] = {};
};

Lists golden_lists(int pairs) {
  Lists lists;
  for (int n = 1; n <= pairs; ++n) lists.add(floor_times_phi(n), floor_times_phi(n) + n);
  return lists;
}

}  // namespace

std::string show_lists(Ui& ui, Rect stage, int pairs, bool by_formula) {
  golden_lists(pairs).draw(ui, stage);
  const int64_t a = floor_times_phi(pairs);
  return ui.say(by_formula ? "queen.why.formula" : "queen.why.rule",
                {{"n", pairs},
                 {"a", a},
                 {"b", a + pairs},
                 {"exact_a", ui.catalogue.decimal(pairs * kPhi, 2)},
                 {"exact_b", ui.catalogue.decimal(pairs * (kPhi + 1), 2)}});
}

std::string show_densities(Ui& ui, Rect stage, int stride, bool is_golden) {
  const double u = static_cast<double>(stride) / kStrideParts;
  Lists lists = is_golden ? golden_lists(kListedNumbers) : Lists();
  for (int n = 1; n <= kListedNumbers && !is_golden; ++n)
    lists.add(stride * n / kStrideParts, stride * n / kStrideParts + n);
  lists.draw(ui, stage);
  return ui.say("queen.why.shares", {{"sum", ui.catalogue.decimal(1 / u + 1 / (u + 1), 3)},
                                     {"twice", lists.count(3)},
                                     {"missed", lists.count(0)}});
}

std::string show_counts(Ui& ui, Rect stage, int bound, bool adds_up) {
  const Lists lists = golden_lists(kListedNumbers);
  lists.draw(ui, stage, bound);
  return ui.say(adds_up ? "queen.why.count" : "queen.why.below",
                {{"bound", bound},
                 {"exact_a", ui.catalogue.decimal(bound / kPhi, 2)},
                 {"exact_b", ui.catalogue.decimal(bound / (kPhi + 1), 2)},
                 {"a", lists.below(bound, 1)},
                 {"b", lists.below(bound, 2)},
                 {"sum", lists.below(bound, 1) + lists.below(bound, 2)}});
}

std::string show_shares(Ui& ui, Rect stage, int bound, bool are_joined, bool are_rounded) {
  const double shares[] = {bound / kPhi, bound / (kPhi + 1)};
  const auto text_of = [&](double share) {
    return are_rounded ? concat({static_cast<int>(share)}) : ui.catalogue.decimal(share, 2);
  };
  const std::string total = !are_joined ? "?" : concat({are_rounded ? bound - 1 : bound});
  const std::string sum =
      are_joined ? concat({text_of(shares[0]), " + ", text_of(shares[1]), " = ", total}) : "N/φ + N/φ² = ?";
  ui.describe("shares", Role::image, sum, stage);
  const Font font = stage.h < kTight ? kHeading : kDisplay;
  label(ui, stage.cut_top(stage.h * 0.3f), sum, font, ui.theme.ink);
  const Rect names = stage.cut_bottom(stage.h * 0.3f);
  const float unit = stage.w / bound;
  for (const int side : {0, 1}) {
    Rect row = are_joined ? stage : stage.row(side, 2, kSmallGap);
    const auto width = static_cast<float>(shares[side]) * unit;
    const Rect bar = side == 1 && are_joined ? row.cut_right(width) : row.cut_left(width);
    ui.paint.fill(bar, side == 0 ? kTeal : kRust);
    if (!are_joined) label(ui, bar, side == 0 ? "N/φ" : "N/φ²", font, kWhite);
    if (are_joined)
      label(ui, names.column(side, 2, 0), side == 0 ? "N/φ" : "N/φ²", font, ui.theme.of(mover_at(side)),
            side);
  }
  if (!are_joined) return {};
  for (int gap = 1; gap < bound; ++gap)
    ui.paint.fill({stage.x + gap * unit - 1, stage.y, 2, stage.h}, ui.theme.card);
  if (!are_rounded) return {};
  // The one unit that the two share is what rounding loses.
  const Rect lost{stage.x + std::floor(static_cast<float>(shares[0])) * unit, stage.y, unit, stage.h};
  ui.paint.fill(lost, ui.theme.card.faded(0.7f));
  ui.paint.stroke(lost, kGold, 2, 3);
  return ui.say("queen.why.rounded", {{"bound", bound},
                                      {"exact_a", ui.catalogue.decimal(shares[0], 2)},
                                      {"exact_b", ui.catalogue.decimal(shares[1], 2)}});
}

}  // namespace kavics::queen
