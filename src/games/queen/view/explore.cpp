#include "games/queen/view/explore.h"

#include "games/queen/view/board.h"
#include "ui/widgets/panel.h"

namespace kavics::queen {
namespace {

enum Tool : uint8_t { kSieve, kMap, kValues, kTable };
constexpr std::string_view kToolWords[] = {"sieve", "map", "values", "table", "guess"};
constexpr int64_t kLargestN = 1000000000000000000;
constexpr int kSpans[] = {10, 100, 1000, MapFigure::kSide};

}  // namespace

QueenExplore::QueenExplore(const Start& start)
    : DuelExplorer(start, kToolWords, QueenBoard::open), n_(start.fields.number("n", 1, kLargestN, 1)) {
  sieve_.found = static_cast<int>(start.fields.number("found", 1, SieveFigure::kMostFound, 1));
}

// The table is the standard rule's formula, and Grundy values say nothing where the last move loses.
bool QueenExplore::offers(int tool) const {
  return tool == kTable ? variant().is_standard() : tool != kValues || rule<Last>(kLast) == Last::wins;
}

void QueenExplore::save_own(Link& link) const {
  if (sieve_.found > 1) link.set("found", sieve_.found);
  if (n_ > 1) link.set("n", n_);
}

std::string QueenExplore::own_figure(Ui& ui, Rect stage) {
  const Rect area = inside_stage(stage);
  Fields fields(variant().link());
  const Movement movement = read_movement(fields);
  const auto last = rule<Last>(kLast);
  if (tool() == kSieve) return sieve_.show(ui, area, movement, last);
  if (tool() == kMap)
    return variant().is_standard() ? map_.show(ui, area) : rule_map_.show(ui, area, movement, last);
  return tool() == kValues ? values_.show(ui, area, movement) : show_table(ui, area, n_);
}

void QueenExplore::own_controls(Ui& ui, Flow& flow) {
  if (tool() == kTable) n_ = flow.stepper({"table/n", "n", n_, 1, kLargestN}).value_or(n_);
  if (tool() != kMap || !variant().is_standard()) return;
  Choice spans{.id = "map/span", .label = ui.say("queen.map.span"), .chosen = -1};
  for (const int span : kSpans) {
    if (span == std::lround(map_.span())) spans.chosen = count_of(spans.options);
    spans.options.push_back({concat({span}), ui.catalogue.integer(span)});
  }
  if (const auto picked = flow.choice(spans)) map_.go_to(map_.pair(), kSpans[*picked]);
  if (const auto n = flow.stepper({"map/n", "n", map_.pair(), 1, MapFigure::kLastPair}))
    map_.go_to(*n, map_.span());
}

}  // namespace kavics::queen
