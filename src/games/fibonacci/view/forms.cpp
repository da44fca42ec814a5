#include <numeric>

#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/figures.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/label.h"

namespace kavics::fibonacci {
namespace {

// Blocks end to end, `unit` wide for each pebble. The last one is gold if it is the one to look at.
void draw_bar(Ui& ui, Rect rect, float unit, const std::vector<int>& terms, bool marks_last) {
  for (size_t i = 0; i < terms.size(); ++i) {
    const Rect block = rect.cut_left(terms[i] * unit).inset(std::min(unit * terms[i] / 4, 1.f), 0);
    const bool gold = marks_last && i + 1 == terms.size();
    ui.paint.fill(block, gold ? kGold : kTeal, std::min(block.w / 2, kSmallGap));
    const std::string text = concat({terms[i]});
    if (ui.paint.width(text, kCaption) <= block.w) label(ui, block, text, kHeading, gold ? kNavy : kWhite);
  }
}

}  // namespace

int Blocks::sum() const { return std::accumulate(chosen_.begin(), chosen_.end(), 0); }

std::optional<int> Blocks::clash() const {
  for (size_t i = 1; i < chosen_.size(); ++i) {
    // Only a neighbour is at most twice as large.
    if (chosen_[i - 1] <= 2 * chosen_[i]) return chosen_[i];
  }
  return std::nullopt;
}

// The last digit is the block of 1.
void Blocks::restore(Fields& fields, int largest) {
  const std::vector<int> terms = fibonacci_numbers(largest);
  const std::string digits = fields.word("blocks");
  if (digits.size() > terms.size() || digits.find_first_not_of("01") != digits.npos) {
    fields.refuse(Phrase("fibonacci.bad_blocks", {{"value", excerpt(digits)}, {"count", count_of(terms)}}));
    return;
  }
  for (size_t i = 0; i < digits.size(); ++i) {
    if (digits[i] == '1') chosen_.push_back(terms[digits.size() - 1 - i]);
  }
}

void Blocks::keep(Dials& dials, int largest) {
  dials.keep("blocks", chosen_, 1, largest);
  std::erase_if(chosen_, [](int block) { return smallest_zeckendorf_term(block) != block; });
}

void Blocks::save(Link& link) const {
  if (chosen_.empty()) return;
  std::string digits;
  for (const int term : fibonacci_numbers(chosen_.front())) {
    digits.insert(0, std::ranges::count(chosen_, term) > 0 ? "1" : "0");
  }
  link.set("blocks", digits);
}

void Blocks::show(Ui& ui, Rect area, int goal, int largest) {
  std::erase_if(chosen_, [largest](int term) { return term > largest; });
  const std::vector<int> terms = fibonacci_numbers(largest);
  const int count = count_of(terms);

  Rect top = area.cut_top(std::min(area.h * 0.4f, kCramped), kGap);
  const Rect line = top.cut_top(top.h * 0.45f);
  label(ui, line, concat({sum(), " / ", goal}), line.h >= kDisplay.line_height() ? kDisplay : kHeading,
        ui.theme.ink);
  const float unit = top.w / std::max(goal, sum());
  ui.paint.fill({top.x, top.y, goal * unit, top.h}, ui.theme.well, kSmallGap);
  draw_bar(ui, top, unit, chosen_, false);
  ui.paint.line({top.x + goal * unit, top.y - 5}, {top.x + goal * unit, top.bottom() + 5}, ui.theme.ink, 2);

  const int rows = area.w / count < kTouchSize ? 2 : 1;
  const int across = (count + rows - 1) / rows;
  const Rect shelf = Rect::around(area.centre(), std::min(area.w, across * 84.f), area.h);
  const Ui::Group group(ui, {"blocks", Role::board, ui.say("fibonacci.tool.blocks"), shelf});
  for (int i = 0; i < count; ++i) {
    const int term = terms[count - 1 - i];
    const auto place =
        std::find_if(chosen_.begin(), chosen_.end(), [term](int other) { return other <= term; });
    const bool on = place != chosen_.end() && *place == term;
    const Rect slot = shelf.row(i / across, rows, 4).column(i % across, across, 4);
    Rect tower = slot;
    ui.paint.text(tower.cut_bottom(24).centre(), on ? "1" : "0", kStrong, on ? ui.theme.ink : ui.theme.muted);
    tower = tower.cut_bottom(mix(std::min(tower.h, 34.f), tower.h, static_cast<float>(term) / terms.back()));
    ui.paint.fill(tower, on ? kTeal : ui.theme.first.faded(0.14f), kSmallGap);
    if (!on) ui.paint.stroke(tower, ui.theme.first, kSmallGap, 1.5f);
    label(ui, tower.cut_bottom(std::min(tower.h, 34.f)), concat({term}), kStrong, on ? kWhite : ui.theme.ink);
    if (!ui.add({.id = concat({"block/", term}),
                 .role = Role::toggle,
                 .label = concat({term}),
                 .rect = slot,
                 .on = on}))
      continue;
    on ? chosen_.erase(place) : chosen_.insert(place, term);
  }
}

std::string Blocks::build(Ui& ui, Rect area, int goal) {
  show(ui, area, goal, goal);
  if (const auto smaller = clash()) return ui.say("fibonacci.blocks.clash", {{"smaller", *smaller}});
  if (sum() == goal) return ui.say("fibonacci.blocks.done", {{"goal", goal}, {"form", form_text(ui, goal)}});
  return ui.say(sum() < goal ? "fibonacci.blocks.short" : "fibonacci.blocks.over",
                {{"count", std::abs(goal - sum())}});
}

std::string Blocks::stack(Ui& ui, Rect area, int next) {
  show(ui, area, next, next - 1);
  if (const auto smaller = clash()) return ui.say("fibonacci.blocks.clash", {{"smaller", *smaller}});
  return ui.say(sum() == next - 1 ? "fibonacci.blocks.highest" : "fibonacci.blocks.higher", {{"next", next}});
}

void show_take(Ui& ui, Rect area, int pebbles, int take) {
  const int left = pebbles - take;
  const float unit = area.w / pebbles;
  area = Rect::around(area.centre(), area.w, std::min(area.h, kCompact));
  for (const int number : {pebbles, left}) {
    Rect row = area.row(number == pebbles ? 0 : 1, 2, kGap);
    const std::string text = concat({number, " = ", form_text(ui, number)});
    ui.describe(number == pebbles ? "form/before" : "form/after", Role::text, text, row);
    label(ui, row.cut_top(row.h * 0.4f), text, area.h < kCompact ? kHeading : kDisplay, ui.theme.ink, kLeft);
    Rect reach = row.cut_bottom(kGap, 4);
    draw_bar(ui, row, unit, zeckendorf(number), true);
    if (number == pebbles) continue;
    ui.paint.stroke(row.cut_right(take * unit), ui.theme.line, kSmallGap, 2);
    // How far the other player can reach into what is left.
    reach.cut_right(take * unit);
    ui.paint.fill(reach.cut_right(std::min(2 * take, left) * unit).inset(0, 3), ui.theme.second, 4);
  }
}

}  // namespace kavics::fibonacci
