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

int sum_of(const Terms& terms) { return std::accumulate(terms.begin(), terms.end(), 0); }

std::optional<std::pair<int, int>> neighbours_in(const Terms& terms) {
  for (int i = count_of(terms) - 1; i > 0; --i) {
    // Only a neighbour is at most twice as large.
    if (terms[i - 1] <= 2 * terms[i]) return std::pair(terms[i], terms[i - 1]);
  }
  return std::nullopt;
}

void draw_form(Ui& ui, Rect row, int number, int largest, int cap) {
  const std::vector<int> all = fibonacci_numbers(largest);
  const Terms form = zeckendorf(number);
  const auto cell_of = [&](int term) {
    return row.column(static_cast<int>(all.end() - std::ranges::find(all, term)) - 1, count_of(all), 2);
  };
  const float radius = std::min(row.h / 4, kSmallGap);
  for (const int term : all) ui.paint.fill(cell_of(term), ui.theme.well, radius);
  for (const int term : form) {
    const std::string text = concat({term});
    // Its neighbours are empty, so a long number can spread over them.
    const float width = std::max(cell_of(term).w, ui.paint.width(text, kCaption) + 4);
    const Rect block = Rect::around(cell_of(term).centre(), width, row.h);
    const bool is_gold = term == form.back() && term <= cap;
    ui.paint.fill(block, is_gold ? kGold : kTeal, radius);
    if (is_gold) ui.paint.stroke(block, ui.theme.ink, radius, 2);
    label(ui, block, text, cell_of(term).shorter() < kTinyCell ? kCaption : kHeading,
          is_gold ? kNavy : kWhite);
  }
}

std::optional<int> BlockShelf::show(Ui& ui, Rect area, std::string_view id) const {
  const std::vector<int> terms = fibonacci_numbers(largest);
  const int count = count_of(terms);
  const float widest =
      std::max(ui.paint.width(ui.catalogue.integer(terms.back()), kCaption) + kGap, kTouchSize);
  const int rows = (count - 1) / std::max(static_cast<int>(area.w / widest), 1) + 1;
  const int across = (count + rows - 1) / rows;

  if (const float spare = std::min({area.h * 0.4f, area.h - rows * kTinyCell - kGap, kCramped});
      spare >= kTouchSize) {
    Rect top = area.cut_top(spare, kGap);
    const Rect line = top.cut_top(top.h * 0.45f);
    label(ui, line, heading, line.h >= kDisplay.line_height() ? kDisplay : kHeading, ui.theme.ink);
    const float unit = top.w / std::max(goal, sum_of(chosen));
    ui.paint.fill({top.x, top.y, goal * unit, top.h}, ui.theme.well, kSmallGap);
    ui.paint.fill({top.x, top.y, sum_of(hinted) * unit, top.h}, kGold, kSmallGap);
    draw_bar(ui, top.inset(0, 3), unit, chosen, false);
    ui.paint.line({top.x + goal * unit, top.y - 5}, {top.x + goal * unit, top.bottom() + 5}, ui.theme.ink, 2);
  }

  const Rect shelf = Rect::around(area.centre(), std::min(area.w, across * 84.f), area.h);
  const Ui::Group group(ui, {std::string(id), Role::board, ui.say("fibonacci.task.form.title"), shelf});
  std::optional<int> tapped;
  for (int i = 0; i < count; ++i) {
    const int term = terms[count - 1 - i];
    const std::string name = ui.catalogue.integer(term);
    const bool on = std::ranges::count(chosen, term) > 0;
    const Rect slot = shelf.row(i / across, rows, 0).column(i % across, across, 0);
    if (ui.add({.id = concat({"block/", term}), .role = Role::toggle, .label = name, .rect = slot, .on = on}))
      tapped = term;
    Rect tower = slot.inset(2);
    if (tower.h >= kSmallCell && !ui.on_paper)
      ui.paint.text(tower.cut_bottom(24).centre(), on ? "1" : "0", kStrong,
                    on ? ui.theme.ink : ui.theme.muted);
    tower = tower.cut_bottom(mix(std::min(tower.h, 34.f), tower.h, static_cast<float>(term) / terms.back()));
    ui.paint.fill(tower, on ? kTeal : ui.theme.first.faded(0.14f), kSmallGap);
    if (!on) ui.paint.stroke(tower, ui.theme.first, kSmallGap, 1.5f);
    if (std::ranges::count(hinted, term) > 0) ui.paint.stroke(tower, kGold, kSmallGap, 5);
    label(ui, tower.cut_bottom(std::min(tower.h, 34.f)), name, kStrong, on ? kWhite : ui.theme.ink);
  }
  return tapped;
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

std::optional<std::string> Blocks::show(Ui& ui, Rect area, int goal, int largest) {
  std::erase_if(chosen_, [largest](int term) { return term > largest; });
  const BlockShelf shelf{concat({sum_of(chosen_), " / ", goal}), goal, largest, chosen_};
  if (const std::optional<int> term = shelf.show(ui, area, "blocks"); term && std::erase(chosen_, *term) == 0)
    chosen_.insert(std::ranges::find_if(chosen_, [&](int other) { return other < *term; }), *term);
  const auto clash = neighbours_in(chosen_);
  if (!clash) return std::nullopt;
  return ui.say("fibonacci.blocks.clash", {{"smaller", clash->first}});
}

std::string Blocks::build(Ui& ui, Rect area, int goal) {
  if (const auto clash = show(ui, area, goal, goal)) return *clash;
  const int missing = goal - sum_of(chosen_);
  if (missing == 0) return ui.say("fibonacci.blocks.done", {{"goal", goal}, {"form", form_text(ui, goal)}});
  return ui.say(missing > 0 ? "fibonacci.blocks.short" : "fibonacci.blocks.over",
                {{"count", std::abs(missing)}});
}

std::string Blocks::stack(Ui& ui, Rect area, int next) {
  if (const auto clash = show(ui, area, next, next - 1)) return *clash;
  return ui.say(sum_of(chosen_) == next - 1 ? "fibonacci.blocks.highest" : "fibonacci.blocks.higher",
                {{"next", next}});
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
